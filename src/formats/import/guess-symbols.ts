import { HEADS, MAX_ITEMS } from "../../engine/stage/design.js";
import type { Span } from "../span.js";
import type { CutMap } from "./cut-map.js";
import { GAP, type Legend, MEANINGS, type Meaning, symbolOf } from "./plain/legend.js";
import { floorOf } from "./plain/map-row.js";

/** One symbol of a file's maps, and what we take it for. */
export interface MapSymbol {
  readonly first: Span;
  readonly count: number;
  /** By the legend or by custom. */
  readonly usual: Meaning | undefined;
  /** Whether it has no usual meaning, or one that makes no sense where it stands. */
  readonly isInDoubt: boolean;
  readonly guess: Meaning;
}

/** Where a symbol stands, in cells a map. */
interface Tally {
  readonly first: Span;
  count: number;
  ring: number;
  corners: number;
}

const FOOD = /^[*$%FfAa\u2605\u2606\u2665\u{1f34e}\u{1f34f}]/u;

/** Every symbol of these maps, in the order that they first appear. `suspect` is in doubt wherever it stands. */
export function guessSymbols(maps: readonly CutMap[], legend: Legend, suspect?: string): MapSymbol[] {
  const tallies = tally(maps);
  const gapIsFloor =
    floorOf(
      maps.flatMap(({ cells }) => cells),
      legend,
    ) !== "digit" || maps.some((map) => !floorOf(map.cells, legend));
  const usuals = new Map(tallies.map((one) => [one, meaningIn(one.first.text, legend, gapIsFloor)]));
  const ringSize = tallies.reduce((sum, { ring }) => sum + ring, 0);
  const insideSize = tallies.reduce((sum, { count }) => sum + count, 0) - ringSize;
  const fillsRing = ({ ring }: Tally, share = 0.5): boolean => ring > ringSize * share;
  const fillsInside = ({ count, ring }: Tally, share = 0.5): boolean => count - ring > insideSize * share;
  const has = (meaning: Meaning, test: (one: Tally) => boolean): boolean =>
    tallies.some((one) => usuals.get(one) === meaning && test(one));
  const hasFloor = has("floor", () => true);
  const isClosed = !has("floor", ({ ring }) => ring > 0);
  // Some games write 0 for wall and 1 for floor.
  const isInverted =
    has("floor", (one) => fillsRing(one, 0.9)) && has("wall", (one) => fillsInside(one, 0.7));

  const makesNoSense = (one: Tally, usual: Meaning): boolean => {
    const { count, ring, corners } = one;
    if (!hasFloor && fillsInside(one)) return true;
    if (usual === "floor" || usual === "wall") return isInverted;
    if (usual === "immune") return false;
    if (corners >= 4 * maps.length && usual !== "gate") return true;
    if (usual === "head") return count > 2 * maps.length;
    if (usual === "body") return fillsRing(one);
    if (usual === "gate") return fillsInside(one);
    return fillsInside(one) || ring > (isClosed ? 0 : MAX_ITEMS * maps.length);
  };
  const doubts = new Set(
    tallies.filter((one) => {
      const [{ text }, usual] = [one.first, usuals.get(one)];
      return !usual || text === suspect || (!legend.has(text) && makesNoSense(one, usual));
    }),
  );

  const guesses = new Map(tallies.map((one) => [one, doubts.has(one) ? undefined : usuals.get(one)]));
  const lacks = (meaning: Meaning): boolean => ![...guesses.values()].includes(meaning);
  const give = (meaning: Meaning, one: Tally | undefined): unknown => one && guesses.set(one, meaning);
  const open = (): Tally[] => [...doubts].filter((one) => !guesses.get(one));
  const inside = ({ count, ring }: Tally): number => count - ring;
  const isFew = (one: Tally, most: number): boolean => one.ring === 0 && one.count <= most * maps.length;
  if (lacks("floor"))
    give(
      "floor",
      open()
        .filter(inside)
        .sort((a, b) => inside(b) - inside(a))[0],
    );
  const mayBeSnake = (one: Tally, most: number): boolean =>
    isFew(one, most) && !FOOD.test(one.first.text) && (usuals.get(one) ?? "head") === "head";
  if (lacks("head"))
    give(
      "head",
      open().find((one) => mayBeSnake(one, 1)),
    );
  const necks = besideHeads(
    maps,
    new Set(tallies.filter((one) => guesses.get(one) === "head").map(({ first }) => first.text)),
  );
  if (lacks("body"))
    give(
      "body",
      open().find((one) => mayBeSnake(one, 8) && necks.has(one.first.text)),
    );
  // A body goes with its head.
  const body = tallies.find((one) => guesses.get(one) === "body");
  if (body && doubts.size > 0 && lacks("head")) {
    doubts.add(body);
    guesses.delete(body);
  }

  const byPlace = (one: Tally): Meaning => {
    if (one.first.text === GAP || fillsInside(one)) return "floor";
    if (one.corners > 0 && one.ring <= 3 * one.corners) return "immune";
    if (one.count === 2 * maps.length && one.ring > 0 && lacks("gate")) return "gate";
    if (!isFew(one, MAX_ITEMS)) return "wall";
    return usuals.get(one) ? "floor" : "growth";
  };
  return tallies.map((one) => ({
    first: one.first,
    count: one.count,
    usual: usuals.get(one),
    isInDoubt: doubts.has(one),
    guess: guesses.get(one) ?? byPlace(one),
  }));
}

function tally(maps: readonly CutMap[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const { cells } of maps) {
    cells.forEach((row, y) => {
      row.forEach((cell, x) => {
        const one = tallies.get(cell.text) ?? { first: cell, count: 0, ring: 0, corners: 0 };
        const edges = Number(y === 0 || y === cells.length - 1) + Number(x === 0 || x === row.length - 1);
        tallies.set(cell.text, one);
        one.count++;
        if (edges > 0) one.ring++;
        if (edges > 1) one.corners++;
      });
    });
  }
  return [...tallies.values()];
}

function meaningIn(cell: string, legend: Legend, gapIsFloor: boolean): Meaning | undefined {
  const symbol = symbolOf(cell, legend);
  if (!symbol) return cell === GAP && gapIsFloor ? "floor" : undefined;
  if (Object.values<string>(HEADS).includes(symbol)) return "head";
  return (Object.keys(MEANINGS) as Meaning[]).find((meaning) => MEANINGS[meaning] === symbol);
}

function besideHeads(maps: readonly CutMap[], heads: ReadonlySet<string>): Set<string | undefined> {
  return new Set(
    maps.flatMap(({ cells }) =>
      cells.flatMap((row, y) => {
        const x = row.findIndex(({ text }) => heads.has(text));
        return x < 0
          ? []
          : [row[x - 1], row[x + 1], cells[y - 1]?.[x], cells[y + 1]?.[x]].map((cell) => cell?.text);
      }),
    ),
  );
}
