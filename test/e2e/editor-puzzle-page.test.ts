import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseShareCode } from "../../src/formats/share/share-code.js";
import { BROWSER } from "../support/browser.js";
import { sees, servedPage, steer } from "../support/page.js";
import { storedDesigns } from "../support/stored-designs.js";

describe.skipIf(!BROWSER)("puzzles in the page's editor", () => {
  const served = servedPage();

  test("a generated puzzle outlasts a reload, is solved, its solution is played, and its par goes when it is spoilt", async () => {
    const page = await served.visit("#edit", { realTime: true, viewport: { width: 1280, height: 720 } });
    const click = (name) => page.getByRole("button", { name, exact: true }).click();
    await click("New");
    await click("A generated puzzle of grade 1");
    await sees(page, /grade 1/, "h1");
    const name = await page.innerText("h1");
    await page.reload();
    await sees(page, name, "h1");
    await sees(page, `Solvable in ${await page.inputValue("#ed-par")} moves`, ".ed-status");
    await click("Check");
    await click("Play the solution");
    await page.waitForSelector(".watched");
    await page.goBack();
    await click("Settings");
    await page.fill("#ed-growth", "99");
    await page.keyboard.press("Enter");
    await sees(page, /impossible/, ".ed-status");
    expect(await page.inputValue("#ed-par")).toBe("0");
  });

  /** Draws a wall between the snake and its item, which makes par 4. The clock stands still, so no pause follows. */
  async function justAfterStroke() {
    const page = await served.visit("#edit", { permissions: ["clipboard-read", "clipboard-write"] });
    await page.keyboard.press("o");
    await page.getByText("An empty puzzle").click();
    await steer(
      page,
      "PageUp",
      "Home",
      ...Array(5).fill("ArrowRight"),
      ...Array(4).fill("ArrowDown"),
      "Space",
    );
    expect((await storedDesigns(page))[0]).toMatchObject({ par: null, rows: { 4: "X.oo>#+.X" } });
    return page;
  }

  test.for([
    ["left by its button", (page) => page.keyboard.press("q")],
    ["left by Back", (page) => page.goBack()],
    ["reloaded", (page) => page.reload()],
    ["test-played", (page) => page.keyboard.press("p")],
  ])("a puzzle that is %s straight after a stroke has its par", async ([, act]) => {
    const page = await justAfterStroke();
    await act(page);
    await expect.poll(async () => (await storedDesigns(page))[0].par).toBe(4);
  });

  test("a puzzle that is sent or downloaded straight after a stroke has its par", async () => {
    const page = await justAfterStroke();
    await page.keyboard.press("s");
    await page.getByText("Send this stage").click();
    await page.getByRole("button", { name: "Copy the link" }).press("Enter");
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).toContain("#snake");
    expect(parseShareCode((await copied()).split("#")[1]).stage.par).toBe(4);

    const other = await justAfterStroke();
    await other.keyboard.press("s");
    const [file] = await Promise.all([
      other.waitForEvent("download"),
      other.getByText("Download the").click(),
    ]);
    expect(readFileSync(await file.path(), "utf8")).toMatch(/^par = 4$/m);
  });

  test("the offer to send a puzzle as a challenge says that it includes the solution", async () => {
    const page = await served.visit("#edit", { realTime: true });
    await page.keyboard.press("o");
    await page.getByText("An empty puzzle").click();
    await sees(page, /Solvable in 2 moves/, ".ed-status");
    await page.keyboard.press("p");
    await page.waitForSelector(".by-turns");
    await steer(page, "ArrowRight", "ArrowRight");
    await sees(page, /Solved/);
    await page.goBack();
    await page.getByRole("button", { name: "Share", exact: true }).click();
    await sees(page, /Send as a challenge\s+It includes your solution/);
  });

  test("a puzzle that was saved without its par gets it when it is opened again", async () => {
    const page = await justAfterStroke();
    const second = await page.context().newPage();
    const files = await page.evaluate(() => ({ ...localStorage }));
    const address = page.url();
    await page.goto("about:blank");
    await second.goto(served.address());
    await second.evaluate((old) => void Object.assign(localStorage, old), files);
    await second.goto(address);
    await sees(second, /My puzzle/, "h1");
    await second.clock.runFor(1000);
    expect((await storedDesigns(second))[0].par).toBe(4);
  });
});
