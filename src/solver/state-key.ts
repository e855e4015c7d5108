import { goalsOf } from "../autopilot/needs.js";
import type { Game } from "../engine/game.js";
import { type Cell, DIRECTIONS } from "../engine/grid.js";
import { indexOf } from "../engine/stage/board.js";
import { ITEM_KINDS, itemKindsOf } from "../engine/stage/design.js";
import { hasRandomness } from "../engine/stage/randomness.js";
import type { Stage } from "../engine/stage/stage.js";

/**
 * Makes a function that gives two games of a stage the same key only if the same moves have the same effect on both.
 * The key holds everything that can matter later except the tick, so under a time limit the earlier of two equal
 * games is the better. With `bodyCells`, the key covers only that much of the snake, which merges different games on
 * purpose.
 */
export function stateKeys(stage: Stage, bodyCells = Number.POSITIVE_INFINITY): (game: Game) => string {
  const goals = goalsOf(stage);
  const kinds = itemKindsOf(stage.design);
  const isRandom = hasRandomness(stage);
  const doorCycle = stage.doors && stage.plates.length === 0 ? 2 * stage.doors.period : 1;
  const codes: number[] = [];
  /** Appends a number in groups of 7 bits (a varint), so that most numbers take one byte of the key. */
  const put = (number: number): void => {
    let rest = number;
    for (; rest > 127; rest >>>= 7) codes.push(128 | (rest & 127));
    codes.push(rest);
  };

  return ({ tick, heading, snake, items, gates, score, passedAt, randomState }) => {
    codes.length = 0;
    put(DIRECTIONS.indexOf(heading) + 4 * Number(score.bestLength >= goals.length));
    for (const kind of kinds) put(Math.min(score[kind], goals[kind]));
    put(Math.min(score.gates, goals.gates));
    put(Math.min(tick, goals.ticks));
    put(tick % doorCycle);
    put(items.length);
    for (const { kind, at, expires } of items) {
      codes.push(indexOf(stage, at));
      // Without randomness, a cell can only hold the item that was drawn there, so the key needs no kind.
      if (isRandom) put(ITEM_KINDS.indexOf(kind));
      if (expires !== null) put(expires - tick);
    }
    if (isRandom) {
      for (const word of randomState) put(word >>> 0);
      put(Number(gates !== null));
      if (gates) {
        codes.push(indexOf(stage, gates.at[0]), indexOf(stage, gates.at[1]));
        if (gates.expires !== null) {
          put(Math.max(gates.expires - tick, 0));
          put(gates.inUse ? tick - (passedAt as number) + 1 : 0);
        }
      } else if (stage.gates !== "none") {
        put(Math.min(tick, stage.gates.after));
        put(Number(score.bestLength >= stage.gates.length));
      }
    }
    put(snake.length);
    const cells = Math.min(snake.length, bodyCells);
    for (let at = 0; at < cells; at++) codes.push(indexOf(stage, snake[at] as Cell));
    return String.fromCharCode(...codes);
  };
}
