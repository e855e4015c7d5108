import assert from "node:assert/strict";
import { describe, expect, test } from "vitest";
import * as released from "../../test/fixtures/frozen/engine-1.js";
import { dice, randomMove, randomStage, SOAK } from "../../test/support/chance.js";
import { rowsOf, stageOf } from "../../test/support/pictures.js";
import { recordedMoves } from "../formats/replay/moves.js";
import { stateJson } from "../formats/wire/game-lines.js";
import { gameOf } from "./game.js";
import { Play } from "./play.js";
import { terrainAt } from "./stage/board.js";
import { DesignProblem } from "./stage/design.js";
import { seatPlayers } from "./stage/seating.js";
import { newGame, newWorld, step, stepWorld } from "./step.js";
import { isOver, isPlaying, winnersOf } from "./world.js";

function match(picture, moves, settings) {
  const stage = seatPlayers(stageOf(picture, { snakes: moves.length, ...settings }), moves.length);
  return new Play(newWorld(stage, 1), moves.map(recordedMoves)).runTo(moves[0].length);
}
const outcome = (world) => [world.snakes.map(({ cause, status }) => cause ?? status), winnersOf(world)];

describe("a tick of a match", () => {
  test.each([
    ["equals die head-on", "oo>.<oo", ["head-on", "head-on"], []],
    ["the longer survives", "oo>.<ooo", ["head-on", "playing"], [1]],
    ["heads that touch cannot swap", "oo><oo", ["snake", "snake"], []],
    ["a tail's cell is free", "oo>oo>.", ["playing", "playing"], []],
    ["unless it stays for growth", "oo>oo>+", ["snake", "playing"], [1]],
  ])("%s", (_, row, ends, winners) => {
    const bare = ".".repeat(row.length);
    expect(outcome(match([bare, bare, row, bare, bare].join(" "), [".", "."]))).toEqual([ends, winners]);
  });

  const RACE = `
    oo>+..
    ......
    oo>.+.
    ......
    ......`;

  test("the first to meet the mission wins, though time is up", () => {
    const world = match(RACE, ["..", ".."], { mission: { growth: 1 }, limit: 1 });
    expect(outcome(world)).toEqual([["cleared", "playing"], [0]]);
    expect(world.events.map(({ type }) => type)).toEqual(["ate", "goal-met", "cleared"]);
  });

  test("the limit leaves no winner", () => {
    expect(outcome(match(RACE, ["..", ".."], { limit: 2 }))).toEqual([["timeout", "timeout"], []]);
  });
});

describe("seats", () => {
  const seated = (picture, players, settings) => seatPlayers(stageOf(picture, settings), players).design.rows;

  test("missing snakes are the first one's images", () => {
    const corner = "oo>.......... ............. ............. ............. .............";
    expect(seated(corner, 4)).toEqual(
      rowsOf("oo>.......<oo ............. ............. ............. oo>.......<oo"),
    );
  });

  test("snakes beyond the players are left out", () => {
    expect(seated("oo>.. ..... oo>.. ..... oo>..", 2, { snakes: 3 })).toEqual(
      rowsOf("oo>.. ..... oo>.. ..... ....."),
    );
  });

  test("bodies that touch are told apart where only one way fits", () => {
    const { seats } = seatPlayers(stageOf("<oooo> ...... ...... ...... ......", { snakes: 2 }), 2);
    expect(seats.map(({ snake }) => snake.length)).toEqual([3, 3]);
    expect(() => stageOf("<ooooo> ....... ....... ....... .......", { snakes: 2 })).toThrow(
      "more than one way",
    );
  });

  test("no room is said", () => {
    expect(() => seated("XXXXX oo>.X XXXXX XXXXX XXXXX", 2)).toThrow("no room for snake 2");
  });
});

test("one snake alone follows the released rules, as a game and as a world", () => {
  const chance = dice(2);
  for (let ticks = 0; ticks < 10_000 * SOAK; ) {
    const stage = randomStage(chance);
    const seed = chance.below(2 ** 32);
    let [then, game, world] = [
      released.newGame(released.buildStage(stage.design), seed),
      newGame(stage, seed),
      newWorld(stage, seed),
    ];
    for (; then.status === "playing" && then.tick < 300; ticks++) {
      const move = randomMove(chance, game);
      [then, game, world] = [released.step(then, move), step(game, move), stepWorld(world, [move])];
      const line = JSON.stringify(released.gameState(then));
      assert.equal(JSON.stringify(stateJson(game)), line);
      assert.equal(JSON.stringify(stateJson(gameOf(world))), line);
    }
  }
});

test("in random matches nothing shares a cell, and the order of seats changes nothing", () => {
  const chance = dice(3);
  const causes = new Set();
  for (let ticks = 0; ticks < 10_000 * SOAK; ) {
    let world = null;
    try {
      world = newWorld(seatPlayers(randomStage(chance, true), 2 + chance.below(3)), chance.below(2 ** 32));
    } catch (error) {
      if (error instanceof DesignProblem && error.message.includes("no room")) continue;
      throw error;
    }
    for (; !isOver(world) && world.tick < 200; ticks++) {
      const moves = world.snakes.map((_, seat) => randomMove(chance, gameOf(world, seat)));
      const mirrored = stepWorld({ ...world, snakes: world.snakes.toReversed() }, moves.toReversed());
      world = stepWorld(world, moves);
      assert.deepEqual(
        { ...mirrored, snakes: mirrored.snakes.toReversed(), events: [] },
        { ...world, events: [] },
      );
      const living = world.snakes.filter(({ status }) => status !== "dead");
      const cells = [...living.flatMap(({ snake }) => snake), ...world.items.map(({ at }) => at)];
      assert.equal(new Set(cells.map(String)).size, cells.length);
      assert.ok(world.items.length <= world.stage.mostItems);
      for (const { at } of world.items) assert.equal(terrainAt(world.stage, at), ".");
      assert.ok(isOver(world) || world.snakes.filter(isPlaying).length > 1);
      for (const { cause } of world.snakes) causes.add(cause);
    }
  }
  expect([...causes]).toEqual(expect.arrayContaining(["snake", "head-on", "timeout", "wall", "poisoned"]));
});
