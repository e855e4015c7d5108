import { expect, test } from "vitest";
import { play, stageOf } from "../../../test/support/pictures.js";
import { boardView } from "../../app/play/board-view.js";
import { worldOf } from "../../engine/game.js";
import { glidingSnake } from "./glide.js";

const STAGE = stageOf(`
  XXXXXX
  G<oo.X
  G+...X
  X....X
  XXXXXX`);

const pathAt = (moves, part) =>
  glidingSnake(
    boardView(worldOf(play(STAGE, moves)), worldOf(play(STAGE, moves.slice(0, -1)))).snakes[0],
    part,
  ).map(({ from, to }) => `${from} ${to}`);

test("it slides into one gate and out of the other, even where the two cells touch", () => {
  expect(pathAt(".", 0)).toEqual(["1,1 2,1", "2,1 3,1"]);
  expect(pathAt(".", 0.25)).toEqual(["0.5,1 1,1", "1,1 2,1", "2,1 3,1"]);
  expect(pathAt(".", 0.75)).toEqual(["0.5,2 0,2", "0,1 1,1", "1,1 2,1", "2,1 3,1"]);
});

test("head and tail move together, and a crash moves nothing", () => {
  expect(pathAt("..", 0.5)).toEqual(["1.5,2 1,2", "1,2 0,2", "0,1 1,1", "1,1 2,1", "2,1 2.5,1"]);
  expect(pathAt(".L", 0.5)).toEqual(pathAt(".", 1));
});
