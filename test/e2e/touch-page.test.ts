import { describe, expect, test } from "vitest";
import { BROWSER } from "../support/browser.js";
import {
  CORNER,
  choose,
  fingersOn,
  linkTo,
  middleOf,
  PHONE,
  sees,
  servedPage,
  steer,
} from "../support/page.js";

/** Won by going up, and up again after the gate has turned the snake to the left. */
const GATE = ["X#G###X #....+# #.....G #.<oo.# X#####X", "growth = 1"];
/** Won by going up and no other way. */
const ABOVE = ["XXXXXXX X.+...X X.....X X.<oo.X XXXXXXX", "growth = 1"];

describe.skipIf(!BROWSER)("the pad and swipes", () => {
  const { visit } = servedPage();

  async function phoneAt(address) {
    const page = await visit(address, PHONE);
    return { page, touch: await fingersOn(page), arrow: (way) => middleOf(page, `.pad .${way}`) };
  }

  test("a U-turn by two thumbs counts in the order pressed, whichever lifts first", async () => {
    const { page, touch, arrow } = await phoneAt(linkTo(...CORNER));
    const [up, right] = [await arrow("up"), await arrow("right")];
    await page.tap("[data-key=space]");
    await touch("Start", up);
    await touch("Start", up, right);
    await touch("End", [...right, 1]);
    await touch("End");
    await page.clock.runFor(1100);
    await sees(page, "Stage cleared");
  });

  test("the arrow straight back is dimmed and does nothing, but while a turn waits", async () => {
    const { page, arrow } = await phoneAt(linkTo(...ABOVE));
    const dimmed = () => page.$$eval(".pad [aria-disabled=true]", (all) => all.map((each) => each.ariaLabel));
    await page.tap("[data-key=space]");
    await page.touchscreen.tap(...(await arrow("right")));
    expect(await dimmed()).toEqual(["Right"]);
    await page.tap(".pad .up");
    expect(await dimmed()).toEqual([]);
    await page.clock.runFor(600);
    expect(await dimmed()).toEqual(["Down"]);
    await page.touchscreen.tap(...(await arrow("down")));
    await page.clock.runFor(500);
    await sees(page, "Stage cleared");
  });

  test("a finger that slides from an arrow has pressed it, and does not swipe", async () => {
    const { page, touch, arrow } = await phoneAt(linkTo(...ABOVE));
    const [x, y] = await arrow("up");
    await touch("Start", [x, y]);
    await touch("Move", [x - 60, y]);
    await touch("End");
    await page.clock.runFor(1100);
    await sees(page, "Stage cleared");
  });

  test("one tap puts the pad away and pauses, swipes start where it was, and one tap brings it back", async () => {
    const { page, touch, arrow } = await phoneAt(linkTo(...ABOVE));
    const [x, y] = await arrow("down");
    await page.tap("[data-key=space]");
    await page.tap("text=Hide pad", { timeout: 2000 });
    await sees(page, /Paused\s+Swipe anywhere/);
    await page.reload();
    await sees(page, "Show pad");
    await touch("Start", [x, y]);
    await touch("Move", [x, y - 40]);
    await touch("End");
    await page.clock.runFor(600);
    await page.tap("text=Show pad");
    await page.tap(".pad .up");
    await page.clock.runFor(600);
    await sees(page, "Stage cleared");
  });

  test("a thumb that stays down swipes the same way again after a gate", async () => {
    const { page, touch } = await phoneAt(linkTo(...GATE));
    await touch("Start", [150, 350]);
    await touch("Move", [150, 310]);
    await page.clock.runFor(1600);
    await touch("Move", [150, 270]);
    await page.clock.runFor(500);
    await sees(page, "Stage cleared");
  });

  test("a thumb that rests and is drawn back does not turn the snake back", async () => {
    const { page, touch } = await phoneAt(linkTo(...ABOVE));
    await touch("Start", [150, 350]);
    for (const y of [310, 350, 390]) {
      await touch("Move", [150, y]);
      await page.clock.runFor(350);
    }
    await sees(page, "Stage cleared");
  });

  test("a curved swipe turns once", async () => {
    const { page, touch } = await phoneAt(linkTo(...ABOVE));
    await touch("Start", [100, 350]);
    for (let angle = 0.2; angle < 1.9; angle += 0.2)
      await touch("Move", [170 - 70 * Math.cos(angle), 350 - 70 * Math.sin(angle)]);
    await touch("End");
    await page.clock.runFor(1100);
    await sees(page, "Stage cleared");
  });

  test("two people's thumbs stay down into the next round, and a swipe ends a pause", async () => {
    const { page, touch } = await phoneAt("#versus");
    await page.click("[data-id=player2] .left");
    await choose(page, "main");
    await page.tap("[data-key=p]");
    await touch("Start", [100, 400], [220, 400]);
    await touch("Move", [100, 360], [260, 400]);
    await page.clock.runFor(5000);
    await sees(page, /A tie[\s\S]*Player 1, Player 2 hit a wall/);
    await page.keyboard.press("Enter");
    // They have changed seats, so now Player 2 has the wall above.
    await touch("Move", [100, 320], [260, 400]);
    await page.clock.runFor(200);
    await touch("Move", [140, 320], [260, 360]);
    await page.clock.runFor(4000);
    await sees(page, /Round 2[\s\S]*A tie[\s\S]*hit a wall/);
  });

  test("with two saved games, Continue's arrows leave its middle free", async () => {
    const { page } = await phoneAt("");
    for (const stage of [1, 2]) {
      await page.evaluate(`location.assign("#play/course/${stage}")`);
      await sees(page, "Ready");
      await steer(page, "Space");
      await page.clock.runFor(600);
      await steer(page, "q");
      await page.waitForSelector(".title");
    }
    for (const [width, height] of [
      [320, 454],
      [1024, 768],
    ]) {
      await page.setViewportSize({ width, height });
      const [middle] = await middleOf(page, "[data-id=continue]");
      for (const side of ["left", "right"]) {
        const [arrow] = await middleOf(page, `[data-id=continue] .${side}`);
        expect(Math.abs(arrow - middle)).toBeGreaterThan(55);
      }
    }
  });

  test("by turns, a thumb that stays down makes one move after each rest", async () => {
    const { page, touch } = await phoneAt(linkTo(...ABOVE));
    await page.tap("[data-key=t]");
    await touch("Start", [150, 350]);
    for (const y of [320, 290, 260]) await touch("Move", [150, y]);
    await sees(page, /moves\s+1\b/i, ".score");
    await page.clock.runFor(200);
    await touch("Move", [150, 220]);
    await sees(page, /moves\s+2\b/i, ".score");
  });
});
