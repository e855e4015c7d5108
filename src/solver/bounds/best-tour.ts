import type { GraphNode } from "../../autopilot/move-graph.js";
import type { Work } from "../work.js";
import type { ItemSet, NeededItems } from "./needed-items.js";
import { type Distances, NO_ROUTE, type Routes, type Stop } from "./routes.js";

/** The fewest moves in which a bodiless head could finish from a pose, with these items and gate passes left. */
export type TourBound = (pose: GraphNode, left: ItemSet, passes: number) => number;

/**
 * The tour counts at most this many gate passes. Leaving out the rest only shortens it, so it is still a lower bound.
 */
const MOST_PASSES = 3;
/** The table has a row for each set of items and count of passes. */
const MOST_ROWS = 2 ** 14;
const LEGS_PER_WORK = 300;

export function fitsBestTour({ items }: NeededItems, passes: number): boolean {
  return 2 ** items.length * (Math.min(passes, MOST_PASSES) + 1) <= MOST_ROWS;
}

/**
 * Computes the shortest tour exactly, with the Held-Karp algorithm. It finds the best way to finish from each stop,
 * for larger and larger sets of remaining items.
 */
export function* bestTour(routes: Routes, neededItems: NeededItems, passesNeeded: number): Work<TourBound> {
  const mostPasses = Math.min(passesNeeded, MOST_PASSES);
  const stops: Stop[] = mostPasses > 0 ? yield* routes.gateStops() : [];
  const gateStops = stops.length;
  /** For each stop, the set that holds only its item, or the empty set for a gate. */
  const itemOf = stops.map((): ItemSet => 0);
  for (const [place, { at }] of neededItems.items.entries()) {
    for (const pose of routes.arrivalsAt(at)) {
      stops.push({ pose, distances: yield* routes.distancesTo([pose]) });
      itemOf.push(1 << place);
    }
  }
  const distances = stops.map((stop) => stop.distances);
  const sets = 2 ** neededItems.items.length;
  const wantedOf = new Int32Array(sets);
  const onward = new Int32Array(sets * (mostPasses + 1) * stops.length);
  const rowOf = (left: ItemSet, passes: number): number => (passes * sets + left) * stops.length;

  function bound(pose: GraphNode, left: ItemSet, passesLeft: number): number {
    const passes = Math.min(passesLeft, mostPasses);
    const wanted = wantedOf[left] as ItemSet;
    let best = wanted === 0 && passes === 0 ? 0 : NO_ROUTE;
    for (let stop = passes > 0 ? 0 : gateStops; stop < stops.length; stop++) {
      const item = itemOf[stop] as ItemSet;
      if (item !== 0 && (wanted & item) === 0) continue;
      const row = item === 0 ? rowOf(left, passes - 1) : rowOf(left - item, passes);
      best = Math.min(
        best,
        ((distances[stop] as Distances)[pose] as number) + (onward[row + stop] as number),
      );
    }
    return best;
  }

  for (let left = 0; left < sets; left++) {
    for (const place of neededItems.wanted(left).places)
      wantedOf[left] = (wantedOf[left] as ItemSet) | (1 << place);
    for (let passes = 0; passes <= mostPasses; passes++)
      for (let stop = 0; stop < stops.length; stop++)
        if (((itemOf[stop] as ItemSet) & left) === 0)
          onward[rowOf(left, passes) + stop] = bound((stops[stop] as Stop).pose, left, passes);
    yield ((mostPasses + 1) * stops.length ** 2) / LEGS_PER_WORK + 1;
  }
  return bound;
}
