import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { formatShareCode, parseShareCode } from "../../src/formats/share/share-code.js";
import { BROWSER } from "../support/browser.js";
import { run, scratch } from "../support/command.js";
import { FROZEN } from "../support/frozen.js";
import { fingersOn, PHONE, sees, servedPage, steer } from "../support/page.js";
import { stageOf } from "../support/pictures.js";
import { KEYS, launch } from "../support/terminal.js";

const NOOK = "XXXXXXX XXXX+XX Xoo>..X XXX.X.X XXX.+.X XXXXXXX";
const stage = stageOf(NOOK, { mission: { growth: 2 }, gates: "none", pace: "turns", par: 8 });
const CODE = formatShareCode({ stage });
const arrows = (ways) =>
  ways
    .split(" ")
    .map((way) => KEYS[way])
    .join("");

test("in a terminal, keys that come in one burst are each a move, an undo or a redo", async () => {
  const terminal = launch(["play", CODE, "--ascii"]);
  await terminal.sees("Your move");
  await terminal.press(arrows("right up"), "No move is left");
  await terminal.press("?", "Undo 1 move");
  await terminal.press(`zz${arrows("down down right right up")}zzzzyyyrz`, "M: 4 / par 8");
  await terminal.press(arrows("up up left up"), /Solved[\s\S]*\* \* \*[\s\S]*8 moves \(par 8\)/);
});

test("a daily puzzle is opened by its date, and its result is shared without the moves unless they are asked for", async () => {
  const env = { SNAKEGAME_HOME: scratch() };
  cpSync(`${FROZEN}/home-puzzles-1`, env.SNAKEGAME_HOME, { recursive: true });
  const terminal = launch(["play", "daily-puzzle/2027-02-02", "--ascii"], { env });
  await terminal.sees(/Daily puzzle 2027-02-02[\s\S]*M: 2 \/ par 16/);
  await terminal.press("z", "M: 1 / par 16");
  await terminal.press("q");
  await terminal.exited;
  const holdsMoves = (...args) => "replay" in parseShareCode(run(["share", ...args], { env }).stdout.trim());
  const record = join(
    env.SNAKEGAME_HOME,
    readdirSync(env.SNAKEGAME_HOME).find((name) => /^record/.test(name)),
  );
  expect([holdsMoves("last"), holdsMoves(record), holdsMoves("last", "--solution")]).toEqual([
    false,
    false,
    true,
  ]);
  expect(run(["convert", "daily-puzzle/2027-02-08"]).stdout).toContain("Daily puzzle 2027-02-08");
  expect(run(["play", "daily-puzzle/2027-02-30"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("is not a valid date"),
  });
});

describe.skipIf(!BROWSER)("by turns in the page", () => {
  const { visit } = servedPage();

  test("a puzzle is played by the pad and its tools, is read out, and outlasts a reload", async () => {
    const page = await visit(`#${CODE}`, PHONE);
    for (const way of ["down", "down", "right"]) await page.tap(`.pad .${way}`);
    await sees(page, /^Move 3: right\. Ate growth, length 4\. Up: wall\./, ".spoken[role=status]");
    for (const tool of ["undo", "restart", "undo", "hint"]) await page.tap(`.turn-tools .${tool}`);
    await sees(page, /2 \/ par 8[\s\S]*Go right\. 6 moves to go\./);
    await page.reload();
    await sees(page, /2 \/ par 8/);
    await steer(page, "Control+z");
    await sees(page, /1 \/ par 8/);
  });

  test("a finger that stays on Undo stops at move 0, and a hint's count outlasts a reload", async () => {
    const page = await visit("#play/puzzles/1", PHONE);
    await steer(page, "?", "ArrowRight", "ArrowDown", "ArrowDown", "r", "ArrowRight", "ArrowDown");
    const { x, y } = await page.locator(".turn-tools .undo").boundingBox();
    const touch = await fingersOn(page);
    await touch("Start", [x + 10, y + 10]);
    await page.clock.runFor(3000);
    await touch("End");
    await sees(page, /0 \/ par 9/);
    await page.reload();
    await sees(page, "There is no backing out.");
    await steer(page, ..."dssaawwdw");
    await page.clock.runFor(1000);
    await sees(page, "9 moves (par 9), 1 hint");
  });

  test("a new puzzle is made, and a reload gives the same one", async () => {
    const page = await visit("#puzzles", { realTime: true });
    await page.click("[data-id=new] .choice");
    await sees(page, /grade 1/, "h1");
    const surroundings = await page.locator(".spoken[role=status]").innerText();
    await page.reload();
    await sees(page, surroundings, ".spoken[role=status]");
  });
});
