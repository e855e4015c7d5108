import type { Game } from "../engine/game.js";
import { type Cell, DIRECTIONS, type Direction } from "../engine/grid.js";
import { itemAt } from "../engine/items.js";
import { symbolAt } from "../engine/stage/design.js";
import type { Stage } from "../engine/stage/stage.js";
import { newGame, step } from "../engine/step.js";
import { headOf, type Item } from "../engine/world.js";
import type { Grade } from "../formats/grade.js";
import { CLEAR, canBeCleared, DEATH, MOVES, type PositionGraph } from "../solver/position-graph.js";
import { clearProbability, ROUGH_PRECISION, SIGHT } from "../solver/wanderer.js";
import type { Work } from "../solver/work.js";
import { type Deed, itemName, nudgeText, type Place } from "../text/generator.js";
import type { Text } from "../text/text.js";
import { isDoor } from "./layout.js";
import { RECIPES } from "./recipes.js";
import { shortestTrail } from "./trail.js";

/** A nudge must make the wanderer at least this many times as likely to clear the puzzle. */
const LEAST_HELP = 1.5;
/** A later nudge, which is harder to put into words, must help this many times as much as an earlier one. */
const BETTER = 1.25;

/** A legal move that eats, passes a gate or enters a door. */
interface Step {
  /** The move's index in the graph's `next`. */
  readonly move: number;
  readonly before: Game;
  readonly ate: Item | null;
  readonly deeds: readonly Deed[];
  /** The puzzle can still be cleared after it, or has been. */
  readonly isSound: boolean;
}

/** A piece of advice. It is true if it forbids no sound move. */
interface Nudge {
  readonly text: Text;
  forbids(step: Step): boolean;
}

/**
 * Chooses the puzzle's hint: of the statements that hold for every solution, the one that most helps the wanderer.
 * Returns null if none helps much, since the puzzle is then only a series of guesses. It also returns null if one
 * helps too much for the grade, since the depth then comes from many opportunities to make one and the same mistake.
 */
export function* bestNudge(stage: Stage, graph: PositionGraph, grade: Grade): Work<Text | null> {
  const steps = yield* stepsOf(stage, graph);
  const sound = steps.filter(({ isSound }) => isSound);
  const sight = grade === 1 ? 1 : SIGHT;
  let toBeat = LEAST_HELP * ((yield* clearProbability(graph, sight, ROUGH_PRECISION)) ?? 1);
  let best: Text | null = null;
  for (const { text, forbids } of [...orderNudges(stage, sound), ...lengthNudges(sound)]) {
    yield steps.length / 20;
    if (sound.some(forbids) || !steps.some(forbids)) continue;
    const next = graph.next.slice();
    for (const { move } of steps.filter(forbids)) next[move] = DEATH;
    const chance = (yield* clearProbability({ ...graph, next }, sight, ROUGH_PRECISION)) ?? 0;
    if (chance > RECIPES[grade].afterHint) return null;
    if (chance >= toBeat) [best, toBeat] = [text, BETTER * chance];
  }
  return best ?? (stage.start.items.length === 1 ? detourNudge(stage, graph) : null);
}

/** With one item there is no order to find, so the idea is a detour. Null if the way is plain. */
function detourNudge(stage: Stage, graph: PositionGraph): Text | null {
  const { gates, hasLoop } = shortestTrail(newGame(stage, 0), graph);
  if (gates > 1) return nudgeText.passes(gates);
  return hasLoop ? nudgeText.loop : null;
}

function* stepsOf(stage: Stage, graph: PositionGraph): Work<Step[]> {
  const games = [newGame(stage, 0)];
  const steps: Step[] = [];
  for (const [move, target] of graph.next.entries()) {
    if (target === DEATH) continue;
    const before = games[Math.floor(move / MOVES)] as Game;
    const after = step(before, DIRECTIONS[move % MOVES] as Direction);
    if (target === games.length) games.push(after);
    const ate = itemAt(before.items, headOf(after));
    const deeds: Deed[] = [];
    if (after.score.gates > before.score.gates) deeds.push("gate");
    if (isDoor(symbolAt(stage.design.rows, headOf(after)))) deeds.push("door");
    if (ate?.kind === "poison") deeds.push("poison");
    if (ate || deeds.length > 0)
      steps.push({ move, before, ate, deeds, isSound: target === CLEAR || canBeCleared(graph, target) });
    yield 1;
  }
  return steps;
}

/** When an item must be eaten: first, last, early or late. */
function orderNudges(stage: Stage, sound: readonly Step[]): Nudge[] {
  const { length } = stage.start.items;
  const eatenBefore = ({ before }: Step): number => length - before.items.length;
  const named = namedItems(stage).map(({ at, name }) => {
    const isLeft = ({ before }: Step): boolean => itemAt(before.items, at) !== null;
    const isEaten = ({ ate }: Step): boolean => ate?.at === at;
    const turns = sound.filter(isEaten).map(eatenBefore);
    return { name, isLeft, isEaten, earliest: Math.min(...turns), latest: Math.max(...turns) };
  });
  // Poison that no solution eats has no place in the order.
  const eaten = named.filter(({ earliest, latest }) => earliest <= latest);
  return [
    ...eaten.map(({ name, isLeft, isEaten, latest }) => ({
      text: latest === 0 ? nudgeText.first(name) : nudgeText.early(name, latest + 1),
      forbids: (step: Step) =>
        step.ate !== null && isLeft(step) && !isEaten(step) && eatenBefore(step) >= latest,
    })),
    ...eaten.map(({ name, isEaten, earliest }) => ({
      text: earliest === length - 1 ? nudgeText.last(name) : nudgeText.late(name, earliest),
      forbids: (step: Step) => isEaten(step) && eatenBefore(step) < earliest,
    })),
  ];
}

/** How long the snake must be when it passes a gate, enters a door or takes poison. */
function lengthNudges(sound: readonly Step[]): Nudge[] {
  return [...new Set(sound.flatMap(({ deeds }) => deeds))].flatMap((deed) => {
    const lengthAt = ({ before }: Step): number => before.snake.length;
    const lengths = sound.filter(({ deeds }) => deeds.includes(deed)).map(lengthAt);
    const [least, most] = [Math.min(...lengths), Math.max(...lengths)];
    const unless = (text: Text, fits: (length: number) => boolean): Nudge => ({
      text,
      forbids: (step) => step.deeds.includes(deed) && !fits(lengthAt(step)),
    });
    return least === most
      ? [unless(nudgeText.exactly(deed, least), (length) => length === least)]
      : [
          unless(nudgeText.atLeast(deed, least), (length) => length >= least),
          unless(nudgeText.atMost(deed, most), (length) => length <= most),
        ];
  });
}

/** Each place is a direction on the board. The plainer ones come first. */
// biome-ignore format: a table
const PLACES: Readonly<Record<Place, Cell>> = {
  top: [0, -1], bottom: [0, 1], left: [-1, 0], right: [1, 0],
  topLeft: [-1, -1], topRight: [1, -1], bottomLeft: [-1, 1], bottomRight: [1, 1],
};

/** The items that a hint can name. Each is the only one of its kind, or the furthest of its kind in some direction. */
function namedItems({ start: { items } }: Stage): { at: Cell; name: Text }[] {
  return items.flatMap(({ kind, at }) => {
    const others = items.filter((other) => other.kind === kind && other.at !== at);
    if (others.length === 0) return [{ at, name: itemName(kind) }];
    const place = (Object.keys(PLACES) as Place[]).find((each) => {
      const along = ([x, y]: Cell): number => x * PLACES[each][0] + y * PLACES[each][1];
      return others.every((other) => along(other.at) < along(at));
    });
    return place ? [{ at, name: itemName(kind, place) }] : [];
  });
}
