import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { plainSearch } from "../../../test/support/plain-search.js";
import { player } from "../../../test/support/player.js";
import { inspect } from "../../analysis/inspect.js";
import { hasRandomness } from "../../engine/stage/randomness.js";
import { newGame } from "../../engine/step.js";
import { parseReplay } from "../../formats/replay/replay.js";
import { measureDepth } from "../../solver/depth.js";
import { greedyClearProbability } from "../../solver/greedy-player.js";
import { areDoorsNeeded, areGatesNeeded } from "../../solver/needed.js";
import { Solver } from "../../solver/solver.js";
import { finish, Task } from "../../solver/work.js";
import { textWidth } from "../../terminal/tty/width.js";
import { levelsOf, PUZZLES, stageOf } from "./campaign.js";
import { CHAPTERS } from "./puzzle-chapters.js";

const FOLDER = new URL("../../../stages/puzzles/", import.meta.url);
const FROZEN_WINS = new URL("../../../test/fixtures/frozen/puzzles-3/", import.meta.url);
const STAGES = levelsOf(PUZZLES).map(stageOf);

test("the chapters hold every file, in the order of their numbers", () => {
  const files = readdirSync(FOLDER).map((_, index) =>
    readFileSync(new URL(`${index + 1}.toml`, FOLDER), "utf8"),
  );
  expect(CHAPTERS.flatMap((chapter) => chapter.files)).toEqual(files);
});

test("there are at least 40, and each file begins by stating its idea", () => {
  expect(PUZZLES.size).toBeGreaterThanOrEqual(40);
  for (const file of CHAPTERS.flatMap(({ files }) => files)) expect(file).toMatch(/^# .+\.\nformat/);
});

test.each(STAGES)("$name is small, has no chance and no warning, and its par is proved", (stage) => {
  const { name, hint } = stage.design;
  expect([stage.pace, hasRandomness(stage), stage.items.life]).toEqual(["turns", false, 0]);
  expect(Math.max(stage.width, stage.height)).toBeLessThanOrEqual(13);
  expect(inspect(stage)).toEqual({ warnings: [], impossible: [] });
  for (const { ko } of [name, hint]) expect(ko).toMatch(/[가-힣]/);
  expect(Math.max(textWidth(name.en), textWidth(name.ko))).toBeLessThanOrEqual(20);
  expect(Math.max(textWidth(hint.en), textWidth(hint.ko))).toBeLessThanOrEqual(76);
  const { solution } = new Solver(newGame(stage, 1)).runUpTo(5_000_000);
  expect(solution).toMatchObject({ ticks: stage.par, shortest: true });
  expect(plainSearch(newGame(stage, 1), 500_000).ticks).toBe(stage.par);
});

test.each([
  [43, 8.41, 7.41],
  [44, 9.07, 8.97],
  [45, 9, 9],
  [46, 8.81, 8.39],
  [47, 9.36, 9.36],
  [48, 9.68, 9],
  [49, 9.83, 9.83],
  [50, 10.8, 10.78],
  [51, 12.05, 12.05],
  [52, 10.17, 9.17],
  [53, 11.16, 9.18],
  [54, 12.73, 11.25],
])("puzzle %i has depth %f, or %f at a sight of ten, and needs its gates and doors", (number, ...depths) => {
  const stage = STAGES[number - 1];
  expect([6, 10].map((sight) => finish(measureDepth(stage, sight)).depth)).toEqual(depths);
  if (stage.gates !== "none") expect(finish(areGatesNeeded(stage))).toBe(true);
  if (stage.doors) expect(finish(areDoorsNeeded(stage))).toBe(true);
});

test("someone who has solved the first five chapters goes on at 43", () => {
  const me = player();
  for (const level of levelsOf(PUZZLES).slice(0, 42)) {
    const win = readFileSync(new URL(`puzzles-${level.index + 1}.json`, FROZEN_WINS), "utf8");
    me.app.records.submit(level, parseReplay(win), "2026-12-30T12:00:00.000Z");
  }
  me.go("puzzles", "main");
  expect(me.game.stage.design.name.en).toBe("Waiting room");
});

/** The same text for a map however it is turned or mirrored. */
function shapeOf(map) {
  const across = [...map[0]].map((_, x) => map.map((row) => row[x]).join(""));
  return [map, across]
    .flatMap((rows) => [rows, rows.toReversed()])
    .flatMap((rows) => [rows, rows.map((row) => [...row].reverse().join(""))])
    .map(String)
    .sort()[0];
}

test("no two share a name, a hint or the shape of their walls", () => {
  const marks = STAGES.flatMap(({ design: { name, hint }, map }) => [
    ...Object.values(name),
    ...Object.values(hint),
    shapeOf(map),
  ]);
  expect(marks.filter((mark, index) => marks.indexOf(mark) !== index)).toEqual([]);
});

test("at least 70% defeat the greedy player, who clears them under 1 try in 4", () => {
  const chances = STAGES.map(
    (stage) => new Task(greedyClearProbability(newGame(stage, 1))).runUpTo(Infinity).result,
  );
  expect(chances.filter((chance) => chance < 0.25).length / STAGES.length).toBeGreaterThanOrEqual(0.7);
});
