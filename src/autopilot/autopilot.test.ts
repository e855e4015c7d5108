import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { stageOf } from "../../test/support/pictures.js";
import { playOut } from "../analysis/trial.js";
import { newGame, step } from "../engine/step.js";
import { parseStage } from "../formats/stage/stage-file.js";
import { stateJson } from "../formats/wire/game-lines.js";
import { autopilot } from "./autopilot.js";

const builtIn = (id) => parseStage(readFileSync(`stages/${id}.toml`, "utf8"));

function playFor(ticks, stage, seed = 1) {
  let game = newGame(stage, seed);
  while (game.status === "playing" && game.tick < ticks) game = step(game, autopilot(game));
  return game;
}

test("a move depends on what a player sees: not on the generator, nor on earlier moves", () => {
  const stage = builtIn("course/12");
  const seen = [];
  for (let game = newGame(stage, 3); game.status === "playing"; game = step(game, seen.at(-1).move)) {
    seen.push({ state: stateJson(game), move: autopilot(game) });
  }
  const fresh = builtIn("course/12");
  expect(seen.length).toBeGreaterThan(100);
  for (const { state, move } of seen.reverse()) {
    expect(autopilot({ ...newGame(fresh, 99), ...state })).toBe(move);
  }
});

test("it answers null to keep its heading", () => {
  const stage = stageOf("XXXXXXXX X......X X+.<oo.X X......X XXXXXXXX", { mission: { growth: 1 } });
  expect(autopilot(newGame(stage, 1))).toBeNull();
});

test("it grows before poison that would kill it", () => {
  const picture = `
    XXXXXXXXX
    X......+X
    X.-<oo..X
    X.......X
    XXXXXXXXX`;
  expect(playOut(stageOf(picture, { mission: { poison: 1 } }), 1)).toMatchObject({
    status: "cleared",
    score: { growth: 1 },
  });
});

test("it reaches the length before it spends any on poison", () => {
  const picture = `
    XXXXXXXXX
    X......+X
    X.-<ooo.X
    X.......X
    XXXXXXXXX`;
  expect(playOut(stageOf(picture, { mission: { length: 5, poison: 1 } }), 1).status).toBe("cleared");
});

test("it takes a gate as a short cut", () => {
  const picture = `
    XXXXXXXXXXXXX
    X...........X
    G.<oo......+G
    X...........X
    XXXXXXXXXXXXX`;
  expect(playOut(stageOf(picture, { mission: { growth: 1 } }), 1)).toMatchObject({
    status: "cleared",
    tick: 2,
  });
});

test("it goes for a gate only if the gate will still be there", () => {
  const picture = `
    XXXXXXXXXXXXX
    G...........X
    X...<oo.....X
    X...........G
    XXXXXXXXXXXXX`;
  const after = (life) => playFor(5, stageOf(picture, { mission: { gates: 1 }, gates: { life } }));
  expect(after(5).status).toBe("cleared");
  expect(after(4).status).toBe("playing");
});

test("it enters a dead end only for the item that wins", () => {
  const picture = `
    XXXXXXXXXXX
    XXXXX.....X
    X+....<oo.X
    XXXXX.....X
    XXXXXXXXXXX`;
  expect(playFor(50, stageOf(picture, { mission: { growth: 1 } })).status).toBe("cleared");
  expect(playFor(50, stageOf(picture, { mission: { growth: 2 } }))).toMatchObject({
    status: "playing",
    score: { growth: 0 },
  });
});

test("it follows its tail when there is no other room", () => {
  const picture = `
    XXXXX
    X<ooX
    XoXoX
    XoooX
    XXXXX`;
  expect(playOut(stageOf(picture, { mission: { ticks: 40 } }), 1).status).toBe("cleared");
});

test("it eats lasting poison that bars the way", () => {
  const picture = `
    XXXXXXXXXXXXX
    X+..X.......X
    X...-.<ooo..X
    X...X.......X
    XXXXXXXXXXXXX`;
  const stage = stageOf(picture, { mission: { growth: 1 }, items: { growth: 1 } });
  expect(playFor(50, stage)).toMatchObject({ status: "cleared", score: { poison: 1 } });
});

test("it fills the endless stage", () => {
  const stage = builtIn("endless");
  expect(playOut(stage, 1).score.bestLength).toBe(stage.floor.indexes.length);
});
