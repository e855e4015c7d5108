import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { plainDesign } from "../../src/engine/stage/design.js";
import { formatKeptStages } from "../../src/formats/wire/my-stage-1.js";
import { BROWSER } from "../support/browser.js";
import { choose, linkTo, sees, servedPage } from "../support/page.js";

const SNACK = ["XXXXXXX X.....X X+<oo.X X.....X XXXXXXX", "growth = 1"];
const LARGE = formatKeptStages({
  campaignName: null,
  designs: [plainDesign("Large", Array(80).fill(".".repeat(80)))],
  origin: "drawn",
  order: 0,
  removed: null,
});

const stored = (page, prefix) =>
  page.evaluate(
    (start) => Object.keys(localStorage).filter((key) => key.includes(`/${start}`)).length,
    prefix,
  );

/** Fills the storage to its last character. */
const fill = (page) =>
  page.evaluate(() => {
    let text = localStorage.getItem("filler") ?? "";
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", text + "x".repeat(size));
        text += "x".repeat(size);
      } catch {
        // Half as much is tried next.
      }
    }
  });

describe.skipIf(!BROWSER)("a page whose storage is full", () => {
  const { visit } = servedPage();

  test("saves a record in place of its throwaway files, and is left without a question", async () => {
    const page = await visit(linkTo(...SNACK));
    for (let lost = 0; lost < 3; lost++) {
      await page.keyboard.press("ArrowUp");
      await page.clock.runFor(3000);
      await sees(page, /Game over/);
      await page.keyboard.press("Enter");
    }
    await fill(page);
    await page.keyboard.press("Space");
    await page.clock.runFor(3000);
    await sees(page, /New record/);
    expect([await stored(page, "record"), await page.locator(".unsaved").textContent()]).toEqual([1, ""]);
    const questions = [];
    page.on("dialog", (dialog) => questions.push(dialog.type()) && dialog.accept());
    await page.reload();
    expect(questions).toEqual([]);
  });

  test("offers the export, asks before it is left, loses no deleted stage, and has room once they are emptied", async () => {
    const page = await visit("#stages");
    await page.evaluate((text) => localStorage.setItem("snakegame/stage-0123456789abcdef.json", text), LARGE);
    await fill(page);
    const deleteStage = async () => {
      await page.locator(".choice", { hasText: "Large" }).focus();
      await page.keyboard.press("v");
      await page.clock.runFor(450);
      await choose(page, "delete");
    };
    await page.reload();
    await deleteStage();
    const questions = [];
    page.on("dialog", (dialog) => questions.push(dialog.type()) && dialog.accept());
    await page.reload();
    expect([await stored(page, "stage"), questions]).toEqual([1, ["beforeunload"]]);

    await deleteStage();
    await page.keyboard.press("m");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText("Export my data").click(),
    ]);
    expect(readFileSync(await download.path(), "utf8")).toContain(String.raw`\"muted\": true`);
    await choose(page, "deleted", "empty", "erase");
    await sees(page, /has been emptied/);
    expect([await stored(page, "stage"), await stored(page, "settings")]).toEqual([0, 1]);
    expect(await page.locator("body").innerText()).not.toMatch(/Not saved|Cannot save/);
  });
});
