import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { dice, randomMove, randomStage, SOAK } from "../../test/support/chance.js";
import { stateJson } from "../formats/wire/game-lines.js";
import { directionTo } from "./grid.js";
import { terrainAt } from "./stage/board.js";
import { exitSides } from "./stage/gate-sites.js";
import { newGame, step } from "./step.js";

function checkState({ stage, snake, items, gates, score, tick, status }) {
  const cells = [...snake, ...items.map(({ at }) => at), ...(gates?.at ?? [])];
  assert.equal(new Set(cells.map(String)).size, cells.length, "nothing overlaps");
  assert.ok(items.length <= 3, "at most 3 items");
  for (const cell of cells.slice(0, snake.length + items.length)) assert.equal(terrainAt(stage, cell), ".");
  for (const gate of gates?.at ?? [])
    assert.ok(terrainAt(stage, gate) === "#" && exitSides(stage, gate).length > 0);
  assert.equal(snake.length, stage.start.snake.length + score.growth - score.poison);
  assert.ok(score.length === snake.length && score.bestLength >= score.length);
  const broken = snake.some((cell, index) => index > 0 && !directionTo(cell, snake[index - 1]));
  assert.ok(!broken || gates.inUse, "only a pair in use parts the snake");
  if (status === "playing") for (const { expires } of items) assert.ok(expires === null || expires > tick);
}

function checkTick(before, after) {
  assert.equal(after.tick, before.tick + 1);
  if (after.gates?.inUse) assert.deepEqual(after.gates.at, before.gates.at, "a pair in use never moves");
  if (before.gates) assert.ok(after.gates, "a pair never vanishes");
  for (const count of ["bestLength", "growth", "poison", "gates"])
    assert.ok(after.score[count] >= before.score[count]);
}

test("random games on random stages keep the invariants, and repeat from their seeds", {
  timeout: 600_000,
}, () => {
  const chance = dice(1);
  const seen = new Set();
  for (let ticks = 0; ticks < 20_000 * SOAK; ) {
    const stage = randomStage(chance);
    const seed = chance.below(2 ** 32);
    let [game, twin] = [newGame(stage, seed), newGame(stage, seed)];
    checkState(game);
    for (; game.status === "playing" && game.tick < 400; ticks++) {
      const move = randomMove(chance, game);
      const next = step(game, move);
      // The twin is stepped once a tick, so this also shows that looking ahead changed nothing.
      assert.equal(JSON.stringify(stateJson(game)), JSON.stringify(stateJson(twin)));
      checkState(next);
      checkTick(game, next);
      [game, twin] = [next, step(twin, move)];
      seen.add(game.cause ?? (game.gates?.inUse ? "in a gate" : game.status));
    }
  }
  expect([...seen].sort()).toEqual([
    "body",
    "cleared",
    "in a gate",
    "playing",
    "poisoned",
    "reversed",
    "wall",
  ]);
});
