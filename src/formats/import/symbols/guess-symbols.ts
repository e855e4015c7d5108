import { MAX_ITEMS } from "../../../engine/stage/design.js";
import type { CutMap } from "../cut-map.js";
import { GAP, type Legend, type Meaning } from "./legend.js";
import { countSymbols, type SymbolCount } from "./symbol-counts.js";

/** One symbol of a file's maps, and what we take it for. */
export interface MapSymbol extends Readonly<SymbolCount> {
  /** Whether it has no usual meaning, or one that makes no sense where it stands. */
  readonly isInDoubt: boolean;
  readonly guess: Meaning;
}

const FOOD = /^[*$%FfAa\u2605\u2606\u2665\u{1f34e}\u{1f34f}]/u;
const LONGEST_BODY = 8;
/** The share of the ring or the inside that leaves room only for a few other things. */
const NEARLY_ALL = 0.9;
/** A map with more wall than this inside a ring of floor has the two the wrong way round. */
const MOST_WALL = 0.7;

/** Guesses a meaning for every symbol of these maps. The symbol `suspect` is always marked as in doubt. */
export function guessSymbols(maps: readonly CutMap[], legend: Legend, suspect?: string): MapSymbol[] {
  const counts = countSymbols(maps, legend);
  const makesNoSense = senseTest(counts, maps.length);
  const isSure = (one: SymbolCount): boolean =>
    one.first.text !== suspect && (legend.has(one.first.text) || !makesNoSense(one));
  const doubts = new Set(counts.filter((one) => !one.usual || !isSure(one)));
  const guesses = new Map(counts.map((one) => [one, doubts.has(one) ? undefined : one.usual]));
  const taken = (meaning: Meaning): SymbolCount | undefined =>
    counts.find((one) => guesses.get(one) === meaning);
  const give = (meaning: Meaning, suits: (one: SymbolCount) => boolean): void => {
    const [best] = [...doubts]
      .filter((one) => !guesses.get(one) && suits(one))
      .sort((a, b) => b.inside - a.inside);
    if (best && !taken(meaning)) guesses.set(best, meaning);
  };
  const isFew = (one: SymbolCount, most: number): boolean =>
    one.ring === 0 && one.count <= most * maps.length;
  const mayBeSnake = (one: SymbolCount, most: number): boolean =>
    isFew(one, most) && !FOOD.test(one.first.text) && (one.usual ?? "head") === "head";

  give("floor", (one) => one.inside > 0);
  // Among digits, a single unknown one is more often an item or a typo. It is a head only if a body lies beside it.
  const hasNeck = ({ first }: SymbolCount): boolean => {
    const beside = symbolsBeside(first.text, maps);
    const mayBeBody = (one: SymbolCount): boolean =>
      one.usual === "body" || (!one.usual && one.count > maps.length && isFew(one, LONGEST_BODY));
    return counts.some(
      (one) => beside.includes(one.first.text) && guesses.get(one) !== "floor" && mayBeBody(one),
    );
  };
  const isUnknownDigit = ({ first, usual }: SymbolCount): boolean => !usual && /^\p{N}+$/u.test(first.text);
  give("head", (one) => mayBeSnake(one, 1) && (!isUnknownDigit(one) || hasNeck(one)));
  const necks = symbolsBeside(taken("head")?.first.text, maps);
  give("body", (one) => mayBeSnake(one, LONGEST_BODY) && necks.includes(one.first.text));
  // Where the head turns out to be something else, so does its body.
  const body = taken("body");
  if (body && doubts.size > 0 && !taken("head")) {
    doubts.add(body);
    guesses.delete(body);
  }
  give("gate", (one) => one.count === 2 * maps.length && one.ring > 0 && one.corners === 0);

  const insideSize = sumOf(counts, "inside");
  const byPlace = (one: SymbolCount): Meaning => {
    if (one.first.text === GAP || one.inside > insideSize / 2) return "floor";
    if (one.corners > 0 && one.ring <= 3 * one.corners) return "immune";
    if (!isFew(one, MAX_ITEMS)) return "wall";
    // A rare symbol that does not look like food most often marks where a snake starts, so it is floor.
    return !one.usual && FOOD.test(one.first.text) ? "growth" : "floor";
  };
  const symbols = counts.map((one) => ({
    ...one,
    isInDoubt: doubts.has(one),
    guess: guesses.get(one) ?? byPlace(one),
  }));
  // Nobody draws a map of floor alone, so some symbol is its wall.
  const [wall] = counts
    .filter((one) => !guesses.get(one) && one.first.text !== GAP && one.count > maps.length)
    .sort((a, b) => b.count - a.count);
  const hasWalls = symbols.some(({ guess }) => guess === "wall" || guess === "immune");
  return symbols.map((one) => (!hasWalls && one.first === wall?.first ? { ...one, guess: "wall" } : one));
}

/** Tells whether a symbol's usual meaning makes no sense where it stands. */
function senseTest(counts: readonly SymbolCount[], maps: number): (one: SymbolCount) => boolean {
  const [ringSize, insideSize] = [sumOf(counts, "ring"), sumOf(counts, "inside")];
  const floors = counts.filter(({ usual }) => usual === "floor");
  const isClosed = floors.every(({ ring }) => ring === 0);
  // Some games write 0 for wall and 1 for floor.
  const isInverted =
    floors.some(({ ring }) => ring > NEARLY_ALL * ringSize) &&
    counts.some(({ usual, inside }) => usual === "wall" && inside > MOST_WALL * insideSize);

  return ({ usual, count, inside, ring, corners }) => {
    const fillsInside = inside > insideSize / 2;
    if (fillsInside && floors.length === 0) return true;
    if (usual === "floor" || usual === "wall") return isInverted;
    if (usual === "immune") return false;
    if (usual === "gate") return fillsInside;
    if (corners >= 4) return true;
    if (usual === "head") return count > 2 * maps;
    if (usual === "body") return ring > ringSize / 2 || inside > NEARLY_ALL * insideSize;
    return fillsInside || ring > (isClosed ? 0 : MAX_ITEMS * maps);
  };
}

function sumOf(counts: readonly SymbolCount[], part: "ring" | "inside"): number {
  return counts.reduce((sum, counted) => sum + counted[part], 0);
}

function symbolsBeside(symbol: string | undefined, maps: readonly CutMap[]): (string | undefined)[] {
  return maps.flatMap(({ cells }) =>
    cells.flatMap((row, y) => {
      const x = row.findIndex(({ text }) => text === symbol);
      return x < 0
        ? []
        : [row[x - 1], row[x + 1], cells[y - 1]?.[x], cells[y + 1]?.[x]].map((cell) => cell?.text);
    }),
  );
}
