import { describe, expect, test } from "vitest";
import { BROWSER } from "../support/browser.js";
import { SOAK } from "../support/chance.js";
import { layoutFaults, PHONES, WINDOWS } from "../support/layout.js";
import { linkTo, PHONE, servedPage, steer } from "../support/page.js";

const NAME = "A stage whose name goes on and on and on";
/** Square, and won by going straight on. */
const STRAIGHT = [
  `XXXXXXXXX ${"X.......X ".repeat(3)}X..+<oo.X ${"X.......X ".repeat(3)}XXXXXXXXX`,
  "growth = 1",
  NAME,
];

describe.skipIf(!BROWSER)("screens are whole at every size", () => {
  const { visit } = servedPage();

  test.each([
    ["en", "phones"],
    ["ko", "phones"],
    // Windows have room to spare, so only a soak tries them in the second language.
    ["en", "windows"],
    ...(SOAK > 1 ? [["ko", "windows"]] : []),
  ])(
    "in %s, on %s",
    async (locale, device) => {
      const sizes = device === "phones" ? PHONES : WINDOWS;
      const page = await visit(linkTo(...STRAIGHT), {
        ...(device === "phones" && { ...PHONE, deviceScaleFactor: 1 }),
        locale,
      });
      const faults = [];
      const measure = async (screen, selector) => {
        await page.waitForSelector(selector);
        for (const [width, height] of sizes) {
          await page.setViewportSize({ width, height });
          const found = await page.evaluate(layoutFaults);
          faults.push(...found.map((fault) => `${screen} at ${width} x ${height}: ${fault}`));
        }
      };
      const go = async (address, selector) => {
        await page.evaluate((hash) => location.assign(`#${hash}`), address);
        await measure(address || "title", selector);
      };
      const play = async (ms, ...keys) => {
        await steer(page, ...keys);
        await page.clock.runFor(ms);
      };

      await page.waitForSelector(".steered");
      await play(1500, "Space");
      await measure("a clear", ".cleared [data-key=c]");
      await play(1000, "v");
      await measure("a replay", ".watched");
      await go("play/course/11", ".steered");
      await play(500, "Space");
      await steer(page, "p");
      await measure("a pause", "[data-key=r]");
      await go("", "[data-id=continue]");
      await go("play/classic/4", ".steered");
      await play(12_000, "Space");
      await measure("a death", ".fatal [data-key=c]");
      await go("stages", ".classic-rows");
      await go("stage/course/11", "[data-id=watch]");
      await go("daily", ".today-rows");
      await go("records", "[data-id^=record]");
      await go("settings", "[data-id=sound]");
      await go("versus", "[data-id=arena]");
      await steer(page, "s", "a", "s", "d", "s", "d");
      await measure("four players", "[data-id=player4] canvas");
      await steer(page, "Enter", "p");
      await measure("a match", ".for-two");
      await play(200_000, "Space");
      await measure("a round's end", ".carded [data-key=c]");
      expect(faults).toEqual([]);
    },
    120_000,
  );
});
