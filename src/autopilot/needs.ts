import type { Game, GameState } from "../engine/game.js";
import { countOf } from "../engine/items.js";
import {
  type Goals,
  ITEM_KINDS,
  ITEM_RULES,
  type ItemKind,
  MIN_LENGTH,
  NO_GOALS,
  totalItems,
} from "../engine/stage/design.js";
import type { Stage } from "../engine/stage/stage.js";

/** What the mission still asks for. A count that is met is 0 or less. */
export interface Needs extends Readonly<Record<ItemKind, number>> {
  readonly gates: number;
  /** The length to reach, or 0 once it has been reached. */
  readonly targetLength: number;
  readonly length: number;
}

/**
 * The usual number of ticks to find one more item or gate, in widths of the floor. It was tuned on the built-in
 * stages.
 */
const EFFORT = { growth: 1.1, poison: 1.1, gates: 0.95 };

/** A game is allowed at least this many ticks for each item or gate before it is overdue, even on a small floor. */
const LEAST_PATIENCE = 100;

/** An endless stage asks for a snake as long as its floor. */
export function goalsOf({ mission, floor }: Stage): Goals {
  return mission === "endless" ? { ...NO_GOALS, length: floor.indexes.length } : mission;
}

export function needsOf(stage: Stage, game: Pick<GameState, "score" | "gates">): Needs {
  const { gates } = stage;
  const { score } = game;
  const goals = goalsOf(stage);
  const waitsForGates = goals.gates > 0 && gates !== "none" && !game.gates;
  const targetLength = Math.max(goals.length, waitsForGates ? gates.length : 0);
  return {
    growth: goals.growth - score.growth,
    poison: goals.poison - score.poison,
    gates: goals.gates - score.gates,
    targetLength: score.bestLength < targetLength ? targetLength : 0,
    length: score.length,
  };
}

/** Whether the game has taken far longer than its score explains, so that waiting for better luck has failed. */
export function isOverdue(stage: Stage, { tick, score }: GameState): boolean {
  const goals = goalsOf(stage);
  const deeds = totalItems(score) + Math.min(score.gates, goals.gates);
  return tick > goals.ticks + (deeds + 1) * Math.max(stage.floor.indexes.length, LEAST_PATIENCE);
}

export function needsAfter(needs: Needs, deed: ItemKind | "gates"): Needs {
  const length = needs.length + (deed === "gates" ? 0 : ITEM_RULES[deed].length);
  return {
    growth: needs.growth - Number(deed === "growth"),
    poison: needs.poison - Number(deed === "poison"),
    gates: needs.gates - Number(deed === "gates"),
    targetLength: length < needs.targetLength ? needs.targetLength : 0,
    length,
  };
}

/** The kinds of item that would bring the mission nearer. */
export function wantedKinds(stage: Stage, needs: Needs): ItemKind[] {
  const work = workLeft(stage, needs);
  return ITEM_KINDS.filter((kind) => workLeft(stage, needsAfter(needs, kind)) < work);
}

/**
 * The fewest items of each kind that must still be eaten. Growth items are needed for their own goal, to reach the
 * target length, and to survive the poison.
 */
export function itemsNeeded(needs: Needs): Record<ItemKind, number> {
  const poison = Math.max(needs.poison, 0);
  const growth = Math.max(needs.growth, Math.max(needs.targetLength, MIN_LENGTH + poison) - needs.length, 0);
  return { growth, poison };
}

/** What counting alone shows of a mission: the fewest moves that it needs, and a kind of item of which too few are left. */
export function countNeeds(game: Game, needs: Needs): { moves: number; lacking: ItemKind | undefined } {
  const { stage } = game;
  const needed = itemsNeeded(needs);
  return {
    // A move eats one item at most, and passes one gate at most.
    moves: Math.max(totalItems(needed), needs.gates, goalsOf(stage).ticks - game.tick),
    lacking: ITEM_KINDS.find((kind) => stage.items[kind] === 0 && countOf(game.items, kind) < needed[kind]),
  };
}

/** Estimates the ticks needed to finish the mission, allowing for the length that poison takes away. */
export function workLeft(stage: Stage, needs: Needs): number {
  if (needs.length < MIN_LENGTH) return Number.POSITIVE_INFINITY;
  const needed = itemsNeeded(needs);
  const items = ITEM_KINDS.reduce((sum, kind) => sum + needed[kind] * effortFor(stage, kind), 0);
  return (items + Math.max(needs.gates, 0) * EFFORT.gates) * Math.sqrt(stage.floor.indexes.length);
}

/**
 * The more items of a kind there are, the closer the nearest one is. A kind that is never replaced gets a very high
 * cost, so that eating it comes first.
 */
function effortFor(stage: Stage, kind: ItemKind): number {
  return EFFORT[kind] / Math.sqrt(stage.items[kind] || 0.01);
}
