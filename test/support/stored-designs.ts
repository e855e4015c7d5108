import { parseKeptStages } from "../../src/formats/wire/my-stage-1.js";

/** The designs in a page's My stages, as its storage holds them now. */
export async function storedDesigns(page) {
  const files = await page.evaluate(() => Object.entries(localStorage));
  return files
    .filter(([name]) => name.includes("stage-"))
    .flatMap(([, text]) => parseKeptStages(text).designs);
}
