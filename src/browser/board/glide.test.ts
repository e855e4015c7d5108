import { expect, test } from "vitest";
import { play, stageOf } from "../../../test/support/pictures.js";
import { boardView } from "../../app/game/board-view.js";
import { worldOf } from "../../engine/game.js";
import { seatPlayers } from "../../engine/stage/seating.js";
import { newWorld, stepWorld } from "../../engine/step.js";
import { beadsOf, glidingHead, glidingSnake } from "./glide.js";
import { inRange } from "./scenery.js";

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

test("each cell behind the head has one bead, which travels with it, also through a gate", () => {
  const beadsAt = (moves, part) =>
    beadsOf(glidingSnake(snakeAfter(STAGE, moves), part)).map(({ at }) => String(at));
  expect(beadsAt(".", 0)).toEqual(["2,1", "3,1"]);
  expect(beadsAt(".", 0.25)).toEqual(["1.75,1", "2.75,1", "3,1"]);
  expect(beadsAt(".", 1)).toEqual(["1,1", "2,1", "3,1"]);
  expect(beadsAt("..", 0.25)).toEqual(["0.5,1", "1.75,1", "2.75,1"]);
  expect(beadsAt("..", 1)).toEqual(["1,2", "1,1", "2,1"]);
});

const stretchesOf = (snake, part, range) =>
  glidingSnake(snake, part, range).map(({ from, to }) => `${from} ${to}`);
const snakeAfter = (stage, moves) =>
  boardView(worldOf(play(stage, moves)), worldOf(play(stage, moves.slice(0, -1)))).snakes[0];

test("across an edge it keeps its pace, and is on both sides at once", () => {
  const stage = stageOf(
    `
    .....
    .....
    ..oo>
    .....
    .....`,
    { edges: "wrap" },
  );
  expect(stretchesOf(snakeAfter(stage, "."), 0.25)).toEqual([
    "-0.75,2 -1,2",
    "4.25,2 4,2",
    "4,2 3,2",
    "3,2 2.25,2",
  ]);
  expect(stretchesOf(snakeAfter(stage, "..."), 0.5)).toEqual([
    "1.5,2 1,2",
    "1,2 0,2",
    "0,2 -0.5,2",
    "5,2 4.5,2",
  ]);
  expect(glidingHead(snakeAfter(stage, ".."), 0.5)).toEqual([0.5, 2]);
});

test("a gate that is entered across an edge draws no line over the board", () => {
  const stage = stageOf(
    `
    ..G..
    .....
    G.oo>
    .....
    .....`,
    { edges: "wrap" },
  );
  expect([...snakeAfter(stage, ".").crossings]).toEqual([[0, { entry: [5, 2], exit: [2, 0], wraps: false }]]);
  expect(stretchesOf(snakeAfter(stage, "."), 0.25)[0]).toBe("4.5,2 4,2");
});

test("a snake that dies in a gate stays in it, though the pair moves on", () => {
  const stage = stageOf(
    `
    XXXXXGX#X
    G<oo....#
    X.......#
    X.oo>...#
    X.oo>...#
    XXXXXXXXX`,
    { snakes: 3, gates: { life: 1 } },
  );
  const before = stepWorld(newWorld(seatPlayers(stage, 3), 1), [null, null, null]);
  const world = stepWorld(before, ["up", null, null]);
  const [snake] = boardView(world, before).snakes;
  expect(snake.fatalCell).not.toBeNull();
  expect(world.gates.at).not.toEqual(before.gates.at);
  expect([...snake.crossings.values()]).toEqual([{ entry: [0, 1], exit: [5, 0], wraps: false }]);
});

test("of a very long snake, all that is in view is given, and little else is even read", () => {
  const rows = Array.from({ length: 200 * 200 }, (_, index) => {
    const y = Math.floor(index / 200);
    return [y % 2 ? 199 - (index % 200) : index % 200, y];
  });
  let reads = 0;
  const cells = new Proxy(rows, {
    get: (target, key) => {
      reads++;
      return target[key];
    },
  });
  const snake = { cells, trail: null, crossings: new Map() };
  const range = { left: 90, top: 90, right: 109, bottom: 109 };
  const inView = (stretches) =>
    stretches.filter(({ from, to }) => inRange(range, from) || inRange(range, to));
  const near = glidingSnake(snake, 1, range);
  expect(reads).toBeLessThan(3000);
  expect(near.length).toBeLessThan(600);
  expect(inView(near)).toEqual(inView(glidingSnake(snake, 1)));
});
