import { cellAt, indexOf } from "../engine/board.js";
import { type ItemKind, MIN_LENGTH, NO_GOALS } from "../engine/design.js";
import type { Item, Score } from "../engine/game.js";
import type { Cell } from "../engine/grid.js";
import { missionMet } from "../engine/mission.js";
import type { Stage } from "../engine/stage.js";
import { scored } from "../engine/step.js";
import { NONE } from "./marks.js";
import type { Reach } from "./reach.js";
import { cellOf, type Pose, type Roads } from "./roads.js";

/** A trip to an item or through a gate. */
export interface Errand {
  /** The item's cell, or the cell before the gate. */
  readonly cell: number;
  /** The move from there into the gate. */
  readonly entrance: Pose | null;
  /** It meets the mission, so nothing after it matters. */
  readonly wins: boolean;
  /** The ticks that it is expected to save. */
  readonly merit: number;
}

/** What finding one more of each usually takes, in widths of the floor. */
const EFFORT = { growth: 0.8, poison: 1, gates: 0.8 };
/** The share of a later errand's merit that counts now: something better may turn up first. */
const LATER = 0.7;

/** The errands that help the mission and can be run in time, best first. */
export function chooseErrands(roads: Roads, reach: Reach): Errand[] {
  const { stage, game } = roads;
  const work = workLeft(stage, game.score);
  const errands: Errand[] = [];
  const add = (
    cell: number,
    entrance: Pose | null,
    end: Cell,
    steps: number,
    score: Score,
    rest: readonly Item[],
  ): void => {
    const merit = work - workLeft(stage, score) - steps + LATER * sequel(roads, end, steps, score, rest);
    errands.push({ cell, entrance, wins: missionMet(stage, score, game.tick + steps), merit });
  };

  for (const item of game.items) {
    const score = scored(game.score, item.kind, false);
    if (workLeft(stage, score) >= work) continue;
    const cell = indexOf(stage, item.at);
    const steps = reach.stepsTo(cell, roads.stepsLeft(item));
    if (steps !== NONE) add(cell, null, item.at, steps, score, without(game.items, item));
  }

  const passed = scored(game.score, null, true);
  for (const entrance of workLeft(stage, passed) < work ? roads.entrances : []) {
    const steps = reach.stepsTo(cellOf(entrance), roads.gateSteps - 1);
    if (steps === NONE) continue;
    add(
      cellOf(entrance),
      entrance,
      cellAt(stage, cellOf(roads.after(entrance, 1))),
      steps + 1,
      passed,
      game.items,
    );
  }
  return errands.sort((a, b) => b.merit - a.merit);
}

/** The merit of the best run of further items, judged as the crow flies. */
function sequel(roads: Roads, from: Cell, elapsed: number, score: Score, items: readonly Item[]): number {
  const work = workLeft(roads.stage, score);
  let best = 0;
  for (const item of items) {
    const steps = Math.abs(item.at[0] - from[0]) + Math.abs(item.at[1] - from[1]);
    if (elapsed + steps > roads.stepsLeft(item)) continue;
    const next = scored(score, item.kind, false);
    const saved = work - workLeft(roads.stage, next);
    if (saved <= 0) continue;
    best = Math.max(
      best,
      saved - steps + LATER * sequel(roads, item.at, elapsed + steps, next, without(items, item)),
    );
  }
  return best;
}

/** A guess at the ticks that the mission still takes. Poison eaten early has to be grown back, which this counts. */
function workLeft(stage: Stage, score: Score): number {
  if (score.length < MIN_LENGTH) return Number.POSITIVE_INFINITY;
  const { mission, gates, floor } = stage;
  const goals = mission === "endless" ? NO_GOALS : mission;
  const passes = Math.max(goals.gates - score.gates, 0);
  const poison = Math.max(goals.poison - score.poison, 0);
  const length =
    mission === "endless"
      ? floor.indexes.length
      : Math.max(goals.length, passes > 0 && gates !== "none" ? gates.length : 0);
  const growth = Math.max(
    goals.growth - score.growth,
    score.bestLength < length ? length - score.length : 0,
    MIN_LENGTH + poison - score.length,
    0,
  );
  const effort =
    growth * effortFor(stage, "growth") + poison * effortFor(stage, "poison") + passes * EFFORT.gates;
  return effort * Math.sqrt(floor.indexes.length);
}

/** The more of a kind there are, the nearer the nearest. One that is never replaced must not be missed. */
function effortFor(stage: Stage, kind: ItemKind): number {
  return EFFORT[kind] / Math.sqrt(stage.items[kind] || 0.01);
}

function without(items: readonly Item[], item: Item): Item[] {
  return items.filter((other) => other !== item);
}
