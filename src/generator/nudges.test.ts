import { expect, test } from "vitest";
import { stageOf } from "../../test/support/pictures.js";
import { positionGraph } from "../solver/position-graph.js";
import { finish } from "../solver/work.js";
import { bestNudge } from "./nudges.js";

function nudgeOn(picture, mission, grade) {
  const stage = stageOf(picture, { mission, gates: "none", items: { most: 9 } });
  return finish(bestNudge(stage, finish(positionGraph(stage)), grade));
}

test("the hint names the item that must be eaten before the one in the dead end", () => {
  expect(nudgeOn("XXXXX XX+XX Xo>.X XoX.X X.+.X XXXXX", { growth: 2 }, 1)).toEqual({
    en: "Begin with the food that starts nearest the bottom.",
    ko: "시작할 때 맨 아래에 있는 먹이를 가장 먼저 먹어야 합니다.",
  });
});

const CELLARS = "XXXXXXXXX X..P....X X..+<oo.X XXAXXXBXX XX..X..XX XX+.X.+XX XXXXXXXXX";

test("the hint names the item that only a short snake can fetch", () => {
  expect(nudgeOn(CELLARS, { growth: 3 }, 3).en).toBe("Begin with the food that starts furthest left.");
});

test("a board with nothing to find, or with one idea at a high grade, gets no hint and so is not given out", () => {
  expect(nudgeOn("XXXXXXX X+...+X X.XXX.X Xoo>..X XXXXXXX", { growth: 2 }, 2)).toBeNull();
  expect(nudgeOn(CELLARS, { growth: 3 }, 5)).toBeNull();
});
