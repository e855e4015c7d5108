import { describe, expect, test } from "vitest";
import { formatShareCode } from "../../src/formats/share/share-code.js";
import { parseStage } from "../../src/formats/stage/stage-file.js";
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
import { LOOP, stageText } from "../support/stages.js";

const AZERTY = { z: "KeyW", q: "KeyA", s: "KeyS", d: "KeyD", a: "KeyQ" };

const typeOnAzerty = (page, key) =>
  page.evaluate((init) => dispatchEvent(new KeyboardEvent("keydown", init)), { key, code: AZERTY[key] });

const BY_TURNS = `#${formatShareCode({ stage: parseStage(`format = 3\npace = "turns"\n${stageText(...LOOP)}`) })}`;

describe.skipIf(!BROWSER)("input in the page", () => {
  const { visit } = servedPage();

  /** Two people, just after the countdown. Each snake is three cells from a wall: the one above, and the one to the right. */
  async function matchForTwo(options = {}) {
    const page = await visit("#versus", options);
    await page.click("[data-id=player2] .left");
    await choose(page, "main");
    await page.clock.runFor(1500);
    return page;
  }

  test("on AZERTY the key marked q leaves, as the hint says", async () => {
    const page = await visit(linkTo(...CORNER));
    await sees(page, "Ready");
    await typeOnAzerty(page, "q");
    await sees(page, /How to play/i);
  });

  test("the left of two people steers by the keys where WASD lies, and Esc leaves", async () => {
    const page = await matchForTwo({ before: "delete Navigator.prototype.keyboard" });
    // Before the first move the opposite key costs nothing.
    await page.clock.runFor(500);
    await typeOnAzerty(page, "q");
    await page.clock.runFor(1000);
    await sees(page, "Player 1 turned straight back");
    for (const key of "zqsd") await typeOnAzerty(page, key);
    await sees(page, /ZQSD[\s\S]*Next round/i);
    await sees(page, "Esc", ".back");
    await steer(page, "Escape");
    await sees(page, "Versus", "h1");
  });

  test("two fingers at once steer two people, each from their own half", async () => {
    const page = await matchForTwo(PHONE);
    expect(await page.locator(".pad").count()).toBe(0);
    const touch = await fingersOn(page);
    await touch("Start", [150, 400], [220, 400]);
    await touch("Move", [150, 350], [270, 400]);
    await touch("End");
    await page.clock.runFor(2000);
    await sees(page, /A tie[\s\S]*Player 1, Player 2 hit a wall/);
  });

  test("sideways, a swipe counts from the screen's edge, from a button, and straight after Play again", async () => {
    const page = await visit(linkTo(...CORNER), { ...PHONE, viewport: { width: 915, height: 356 } });
    const touch = await fingersOn(page);
    const swipe = async ([x, y], dx, dy) => {
      await touch("Start", [x, y]);
      await touch("Move", [x + dx, y + dy]);
      await touch("End");
    };
    await swipe([10, 200], 0, -40);
    await swipe(await middleOf(page, "[data-key=f]"), 40, 0);
    await page.clock.runFor(900);
    await sees(page, /^hurry$/i, "[data-key=f] span");
    await page.clock.runFor(700);
    await sees(page, "Stage cleared");
    const again = await middleOf(page, "[data-key=enter]");
    await page.touchscreen.tap(...again);
    await sees(page, "Ready");
    // The pad now lies where the button was, and the second half of a double tap must not press it.
    await page.touchscreen.tap(...again);
    await sees(page, "Ready");
    await swipe([200, 200], 0, -40);
    await page.waitForSelector("[data-key=p]");
  });

  test("Pause is heard once after a quick swipe from words that have gone, and beside a resting thumb", async () => {
    const page = await visit(linkTo(...LOOP), PHONE);
    const touch = await fingersOn(page);
    const [x, y] = await middleOf(page, ".status h2");
    const pause = await middleOf(page, "[data-key=space]");
    await touch("Start", [x, y]);
    for (const rise of [40, 90, 160]) await touch("Move", [x, y - rise]);
    await touch("End");
    await page.touchscreen.tap(...pause);
    await sees(page, "Paused");
    await page.clock.runFor(450);
    await touch("Start", pause, [40, 300]);
    await touch("End", pause);
    await page.waitForSelector("[data-key=p]");
  });

  test("a slanting drag moves a replay's slider", async () => {
    const page = await visit(linkTo(...LOOP), PHONE);
    await steer(page, "Space");
    await page.clock.runFor(5000);
    await steer(page, "ArrowRight", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown");
    await page.clock.runFor(5000);
    await page.tap("[data-key=v]");
    await page.clock.runFor(450);
    const touch = await fingersOn(page);
    const { x, y, width } = await page.locator("[type=range]").boundingBox();
    await touch("Start", [x + 8, y + 20]);
    await touch("Move", [x + 14, y - 10]);
    await touch("Move", [x + width / 2, y - 60]);
    await sees(page, /Tick [56] of 1\d/);
  });

  test("on a phone, restart shows only in a pause, far from the pad, and asks first", async () => {
    const page = await visit(linkTo(...LOOP), PHONE);
    await page.tap("[data-key=space]");
    await page.tap("[data-key=f]");
    await page.clock.runFor(15_000);
    expect(await page.locator("[data-key=r]").count()).toBe(0);
    await page.tap("[data-key=p]");
    const [[, restart], [, pad]] = [await middleOf(page, "[data-key=r]"), await middleOf(page, ".pad .up")];
    expect(pad - restart).toBeGreaterThan(300);
    await page.tap("[data-key=r]");
    await sees(page, "Restart?");
    await page.tap("[data-key=enter]");
    await sees(page, "Ready");
    await page.tap("[aria-label=mute]");
    await page.waitForSelector('[aria-label="sound on"]');
  });

  test("the theme and the hidden pad outlast a reload, and the system's theme is followed", async () => {
    const page = await visit("#settings", { ...PHONE, colorScheme: "light" });
    const background = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
    const light = await background();
    await page.emulateMedia({ colorScheme: "dark" });
    await expect.poll(background).not.toBe(light);
    await choose(page, "theme", "pad");
    await page.evaluate(() => location.assign("#play/course/1"));
    await page.reload();
    await sees(page, "Ready");
    expect([await background(), await page.locator(".pad").count()]).toEqual([light, 0]);
  });

  test("sound is suspended soon after a pause, and woken by play", async () => {
    const before =
      "AudioContext = class extends AudioContext { constructor() { super(); window.audio = this; } }";
    const page = await visit(linkTo(...LOOP), { before });
    const hasState = (state) => expect.poll(() => page.evaluate("audio.state")).toBe(state);
    await steer(page, "Space");
    await page.clock.runFor(4000);
    await hasState("running");
    await steer(page, "p");
    await page.clock.runFor(3000);
    await hasState("suspended");
    await steer(page, "p");
    await hasState("running");
  });

  test("by turns, every quick swipe and tap is one move, and a held arrow repeats", async () => {
    const page = await visit(BY_TURNS, PHONE);
    const touch = await fingersOn(page);
    const hasMoved = (moves) => sees(page, new RegExp(`moves\\s+${moves}\\b`, "i"), ".score");
    await touch("Start", [200, 300]);
    await touch("Move", [160, 300]);
    await touch("Move", [160, 260]);
    await touch("End");
    await hasMoved(1);
    const left = await middleOf(page, ".pad .left");
    for (let taps = 0; taps < 4; taps++) await page.touchscreen.tap(...left);
    await hasMoved(5);
    await touch("Start", left);
    await page.clock.runFor(700);
    await touch("End");
    await hasMoved(8);
    const undo = await middleOf(page, ".undo");
    for (let taps = 0; taps < 3; taps++) await page.touchscreen.tap(...undo);
    await hasMoved(5);
  });

  test("a held p pauses once, and the keys screen shows what is bound", async () => {
    const page = await visit(linkTo(...LOOP));
    await sees(page, "Ready");
    await steer(page, "Space");
    for (let times = 0; times < 2; times++) await page.keyboard.down("p");
    await sees(page, "Paused");
    await steer(page, "q");
    await choose(page, "settings", "keys", "up");
    await steer(page, "d");
    await sees(page, /^Up\s+d\s+w\s+k$/, "[data-id=up]");
    await sees(page, /^Right\s+l$/, "[data-id=right]");
  });
});
