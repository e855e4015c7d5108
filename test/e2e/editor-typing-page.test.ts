import { describe, expect, test } from "vitest";
import { BROWSER } from "../support/browser.js";
import { choose, drop, sees, servedPage } from "../support/page.js";
import { storedDesigns } from "../support/stored-designs.js";

describe.skipIf(!BROWSER)("a value that is typed in the page, and not yet entered", () => {
  const served = servedPage();

  /** Opens the editor on a saved stage of 21 x 21 with one wall drawn, and types in a field. */
  async function typing(field, text) {
    const page = await served.visit("#edit", { viewport: { width: 1024, height: 768 } });
    await page.keyboard.press("Space");
    await page.fill(`#ed-${field}`, text);
    return page;
  }

  async function saved(page) {
    const [{ name, rows }] = await storedDesigns(page);
    return `${name.en}, ${rows[0].length} wide`;
  }

  const UNCHANGED = "My stage 1, 21 wide";

  test.for([
    ["name", "Maze", "Maze, 21 wide"],
    ["width", "30", "My stage 1, 30 wide"],
  ])("in %s is left alone by turning a tablet, and Ctrl-S applies it", async ([field, text, applied]) => {
    const page = await typing(field, text.slice(0, -1));
    await page.setViewportSize({ width: 768, height: 1024 });
    await page.evaluate(() => dispatchEvent(new Event("resize")));
    expect(await saved(page)).toBe(UNCHANGED);
    await page.keyboard.type(text.at(-1));
    await page.keyboard.press("Control+s");
    await sees(page, /Send this stage/);
    expect(await saved(page)).toBe(applied);
    await page.keyboard.press("u");
    await sees(page, /My stage 1\s+21 × 21/, "h1");
  });

  test("is applied by Enter, Tab, Ctrl-S and a click elsewhere, and dropped by Esc", async () => {
    const page = await typing("width", "3");
    await page.keyboard.press("Escape");
    expect([await page.inputValue("#ed-width"), await saved(page)]).toEqual(["21", UNCHANGED]);
    const keys = ["Enter", "Tab", "Control+s"].map((key) => () => page.keyboard.press(key));
    for (const [index, apply] of [() => page.click(".ed-status"), ...keys].entries()) {
      await page.fill("#ed-width", String(30 + index));
      await apply();
      await sees(page, `${30 + index} × 21`, "h1");
    }
  });

  test.for([
    ["name", "Ma"],
    ["width", "3"],
  ])("in %s is dropped by the browser's Back, which leaves one screen", async ([field, text]) => {
    const page = await typing(field, text);
    await page.goBack();
    await page.getByText("Make a stage").waitFor();
    expect([await page.locator("main").count(), await saved(page)]).toEqual([1, UNCHANGED]);
    await page.goForward();
    expect(await page.inputValue(`#ed-${field}`)).not.toBe(text);
  });

  test("is dropped by Back in the middle of a Korean syllable", async () => {
    const page = await typing("name", "");
    const session = await page.context().newCDPSession(page);
    await session.send("Input.imeSetComposition", { text: "배", selectionStart: 1, selectionEnd: 1 });
    await page.goBack();
    await page.getByText("Make a stage").waitFor();
    await page.goForward();
    expect([await page.locator("main").count(), await page.inputValue("#ed-name")]).toEqual([
      1,
      "My stage 1",
    ]);
  });

  test.for([
    ["a dropped file", (page) => drop(page, "room.txt", "#####\n#...#\n#...#\n#...#\n#####"), /room/],
    ["the editor's Back button", (page) => page.click(".ed-head [data-icon=back]"), /^snakegame$/i],
    ["a reload", (page) => page.reload(), / · /],
  ])("is kept through %s if it is a text, but half a number never cuts the map", async ([, leave, next]) => {
    for (const [field, text, name] of [
      ["name", "Maze", "Maze"],
      ["width", "3", "My stage 1"],
    ]) {
      const page = await typing(field, text);
      await leave(page);
      await expect.poll(() => page.title()).toMatch(next);
      const drawn = (await storedDesigns(page)).find((design) => design.name.en === name);
      expect([await page.locator("main").count(), drawn?.rows[0].length]).toEqual([1, 21]);
    }
  });

  test("that resizes the map uses up the click that applies it, and any other lets it paint", async () => {
    const page = await typing("width", "40");
    const walls = async () =>
      (await storedDesigns(page))[0].rows.slice(1, -1).flatMap((row) => row.slice(1, -1).match(/#/g) ?? []);
    await page.click(".ed-map", { position: { x: 100, y: 280 } });
    await sees(page, /40 × 21/, "h1");
    expect(await walls()).toHaveLength(1);
    await page.fill("#ed-name", "Maze");
    await page.click(".ed-map", { position: { x: 100, y: 280 } });
    expect([await saved(page), (await walls()).length]).toEqual(["Maze, 40 wide", 2]);
  });

  test("as a campaign's name outlasts a resize, is dropped by Back, and once entered outlasts a reload", async () => {
    const name = "뱀 @ 100% + a/b?";
    const page = await served.visit("#send");
    await choose(page, "name");
    await page.fill("dialog input", name);
    await page.setViewportSize({ width: 600, height: 800 });
    await page.keyboard.press("Enter");
    await sees(page, name, "[data-id=name]");
    await page.reload();
    await sees(page, name, "[data-id=name]");
    await choose(page, "name");
    await page.fill("dialog input", "half");
    await page.goBack();
    await page.getByText("Make a stage").waitFor();
    await page.goForward();
    await sees(page, name, "[data-id=name]");
    expect(await page.locator("dialog").count()).toBe(0);
  });
});
