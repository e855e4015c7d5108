import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { stageOf } from "../../test/support/pictures.js";
import { parseStoredStage } from "../formats/stage/stored-stage.js";
import { gradeOf, measureDepth } from "./depth.js";
import { areDoorsNeeded, areGatesNeeded } from "./needed.js";
import { positionGraph } from "./position-graph.js";
import { finish } from "./work.js";

const puzzle = (number) =>
  parseStoredStage(readFileSync(new URL(`../../stages/puzzles/${number}.toml`, import.meta.url), "utf8"));

test.each([
  [1, 0, 1],
  [3, 2.58, 3],
  [9, 4.17, 4],
  [13, 7.65, 5],
  [25, 6.39, 4],
  [30, 2, 3],
  [32, 3, 3],
  [41, 10.28, 5],
  [42, 10.58, 5],
])("puzzle %i has depth %d and grade %i, and its graph gives its par", (number, depth, grade) => {
  const stage = puzzle(number);
  expect(finish(measureDepth(stage))).toEqual({ depth, grade });
  expect(finish(positionGraph(stage)).movesToClear[0]).toBe(stage.par);
});

test("a chance on the edge of a grade gets the higher one, whichever way it was rounded", () => {
  expect([1, 0.51, 0.5, 0.5 + 1e-12, 0.25, 1 / 15, 1 / 16, 1 / 127, 1 / 128].map(gradeOf)).toEqual([
    1, 1, 2, 2, 3, 3, 4, 4, 5,
  ]);
});

test("a dead end fools only a wanderer that cannot see to the end of it", () => {
  const fork = stageOf(
    `XXXXXXXXXXXXXXXXXXXX
     X.......X..........X
     XXXXXXX...XXXXXXXX+X
     XXXXXXXX^XXXXXXXXXXX
     XXXXXXXXooXXXXXXXXXX`,
    { mission: { growth: 1 }, gates: "none" },
  );
  expect([6, 8, 9].map((sight) => finish(measureDepth(fork, sight)).depth)).toEqual([1, 1, 0]);
});

test("there is no depth with chance, a time limit, no clear or too many positions", () => {
  const room = "XXXXXXX Xoo>.+X X.....X X.....X XXXXXXX";
  const depthWith = (options) =>
    finish(measureDepth(stageOf(room, { mission: { growth: 1 }, gates: "none", ...options })));
  expect(depthWith({})).toEqual({ depth: 0, grade: 1 });
  expect(depthWith({ items: { growth: 1 } })).toBeNull();
  expect(depthWith({ limit: 50 })).toBeNull();
  expect(depthWith({ mission: { growth: 2 } })).toBeNull();
  const { size } = finish(positionGraph(puzzle(42)));
  expect(finish(positionGraph(puzzle(42), size)).size).toBe(size);
  expect(finish(positionGraph(puzzle(42), size - 1))).toBeNull();
});

test("gates are needed only if no way is left without them, whatever the mission says of gates", () => {
  const needed = (middle, mission) =>
    finish(areGatesNeeded(stageOf(`XXXXXXXXX Xoo>.GXXX ${middle} XXXG..+XX XXXXXXXXX`, { mission })));
  expect(needed("XXXXXXXXX", { growth: 1 })).toBe(true);
  expect(needed("XXXX.XXXX", { growth: 1 })).toBe(false);
  expect(needed("XXXX.XXXX", { growth: 1, gates: 1 })).toBe(false);
  expect(needed("XXXXXXXXX", { gates: 1 })).toBe(false);
});

test("doors are needed only if no way is left with all of them walled up", () => {
  const needed = (middle) =>
    finish(areDoorsNeeded(stageOf(`XXXXXXX Xoo>..X ${middle} XXX+..X XXXXXXX`, { mission: { growth: 1 } })));
  expect(needed("XXXAXBX")).toBe(true);
  expect(needed("XXXAX.X")).toBe(false);
});
