import type { Work } from "../work.js";
import type { TourBound } from "./best-tour.js";
import type { ItemSet, NeededItems } from "./needed-items.js";
import { type Distances, NO_ROUTE, type Routes } from "./routes.js";

/** The cache of trees is emptied at this size, so that it takes a few megabytes at most. */
const MOST_TREES = 50_000;

/**
 * A lower bound for when there are too many items for `bestTour`. A route through n items first reaches one of them,
 * and then has n - 1 legs that form no cycle. Those legs are no shorter than the n - 1 shortest edges of a minimum
 * spanning tree.
 */
export function* spanningTree(routes: Routes, neededItems: NeededItems): Work<TourBound> {
  const arrivals = neededItems.items.map(({ at }) => routes.arrivalsAt(at));
  const distances: Distances[] = [];
  for (const poses of arrivals) distances.push(yield* routes.distancesTo(poses));
  const oneWay = (from: number, to: number): number =>
    Math.min(NO_ROUTE, ...(arrivals[from] ?? []).map((pose) => distances[to]?.[pose] as number));
  const legs = arrivals.map((_, a) => arrivals.map((_, b) => Math.min(oneWay(a, b), oneWay(b, a))));
  const trees = new Map<ItemSet, { readonly places: number[]; readonly length: number }>();

  return (pose, left) => {
    let tree = trees.get(left);
    if (!tree) {
      const { places, count } = neededItems.wanted(left);
      const shortest = treeLegs(places, legs).slice(0, count - 1);
      tree = { places, length: shortest.reduce((sum, leg) => sum + leg, 0) };
      if (trees.size === MOST_TREES) trees.clear();
      trees.set(left, tree);
    }
    let nearest = tree.places.length > 0 ? NO_ROUTE : 0;
    for (const place of tree.places)
      nearest = Math.min(nearest, (distances[place] as Distances)[pose] as number);
    return nearest + tree.length;
  };
}

/** The edge lengths of a minimum spanning tree, shortest first, found with Prim's algorithm. */
function treeLegs(places: readonly number[], legs: readonly (readonly number[])[]): number[] {
  const outside = places.map((place) => ({ place, gap: NO_ROUTE }));
  const chosen: number[] = [];
  for (let joined = outside.pop(); joined && outside.length > 0; ) {
    const from = legs[joined.place] as readonly number[];
    for (const other of outside) other.gap = Math.min(other.gap, from[other.place] as number);
    joined = outside.reduce((nearest, other) => (other.gap < nearest.gap ? other : nearest));
    outside.splice(outside.indexOf(joined), 1);
    chosen.push(joined.gap);
  }
  return chosen.sort((a, b) => a - b);
}
