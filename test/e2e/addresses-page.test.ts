import { describe, test } from "vitest";
import { BROWSER } from "../support/browser.js";
import { sees, servedPage } from "../support/page.js";

describe.skipIf(!BROWSER)("an address", () => {
  const { visit } = servedPage();

  test("that names a game from another browser says so, even on a path that begins with two slashes", async () => {
    const page = await visit("/#match@0123456789abcdef");
    await sees(page, /not stored in this browser/);
    await sees(page, /Next puzzle/);
  });
});
