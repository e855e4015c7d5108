import { expect, test } from "vitest";
import { play, stageOf } from "../../../test/support/pictures.js";
import { endlessRoom } from "../../../test/support/rooms.js";
import { playOut } from "../../analysis/trial.js";
import { newGame, step } from "../../engine/step.js";
import { stateJson } from "../../formats/wire/game-lines.js";
import { autopilot } from "../autopilot.js";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const ENDLESS = { mission: "endless", items: { growth: 1 }, gates: "none" };

test("it fills 8 x 8 every time, in a median of 718 ticks at most", () => {
  const stage = endlessRoom(8, 8);
  const games = seeds(21).map((seed) => playOut(stage, seed));
  expect(games.map(({ score }) => score.length)).toEqual(Array(21).fill(64));
  expect(games.map(({ tick }) => tick).sort((a, b) => a - b)[10]).toBeLessThanOrEqual(718);
});

test.each([
  [13, 10],
  [6, 7],
  [7, 7],
  [5, 5],
  [9, 3],
])("it fills %i x %i, though a side is odd", (width, height) => {
  const stage = endlessRoom(width, height);
  for (const seed of seeds(5)) expect(playOut(stage, seed).score.length).toBe(width * height);
});

test("it fills a room whose items vanish, with poison among them", () => {
  const stage = endlessRoom(8, 8, { growth: 2, poison: 1, life: 20 });
  for (const seed of seeds(5)) expect(playOut(stage, seed).status).toBe("cleared");
});

test("it fills a floor round a block, from a start that lies across its lanes", () => {
  const picture = `
    XXXXXXXX
    X.<ooo.X
    X....o.X
    X..XXo.X
    X..XXo.X
    X......X
    X......X
    XXXXXXXX`;
  for (const seed of seeds(5)) expect(playOut(stageOf(picture, ENDLESS), seed).status).toBe("cleared");
});

test("it takes over a game that somebody else began", () => {
  let game = play(endlessRoom(8, 8), "UR.D.");
  while (game.status === "playing" && game.tick < 2000) game = step(game, autopilot(game));
  expect(game.status).toBe("cleared");
});

test("its moves depend on what a player sees, and on nothing else", () => {
  const seen = [];
  for (
    let game = newGame(endlessRoom(7, 7), 3);
    game.status === "playing";
    game = step(game, seen.at(-1).move)
  )
    seen.push({ state: stateJson(game), move: autopilot(game) });
  const fresh = newGame(endlessRoom(7, 7), 99);
  expect(seen.length).toBeGreaterThan(200);
  for (const { state, move } of seen.reverse()) expect(autopilot({ ...fresh, ...state })).toBe(move);
});

test("on a floor that cannot be filled it takes what it can, and does not circle for ever", () => {
  const picture = `
    XXXXXXXX
    X......X
    X.X....X
    X..X...X
    X......X
    X.<oo..X
    XXXXXXXX`;
  for (const seed of seeds(5)) {
    const { status, score } = playOut(stageOf(picture, ENDLESS), seed);
    expect(status).toBe("dead");
    expect(score.length).toBeGreaterThan(20);
  }
});

test("it eats what it does not need when that keeps what it needs off the board", () => {
  const stage = stageOf("XXXXXXXX X+....+X X..<oooX X.....+X XXXXXXXX", {
    mission: { poison: 1 },
    items: { poison: 1 },
  });
  expect(playOut(stage, 1).status).toBe("cleared");
});
