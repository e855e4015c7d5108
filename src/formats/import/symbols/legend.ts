import { DIRECTIONS, type Direction } from "../../../engine/grid.js";
import { FLOOR, IMMUNE, WALL } from "../../../engine/stage/board.js";
import { BODY, GATE, HEADS, ITEMS } from "../../../engine/stage/design.js";
import { plainMapText } from "../../../text/data/plain-map.js";
import { Problem } from "../../../text/problem.js";
import { quoted } from "../../../text/text.js";

/** What the digits 0 to 7 of a plain map stand for. */
const MAP_DIGITS = ["floor", "wall", "immune", "head", "body", "growth", "poison", "gate"] as const;

/** From what a map file writes in a cell to the symbol that it stands for. */
export type Legend = ReadonlyMap<string, string>;
export const NO_LEGEND: Legend = new Map();

/** A head whose heading is not drawn, and must be told from its body. */
export const BARE_HEAD = "@";

/** A space between symbols, or a spreadsheet's empty cell. A legend calls it by name. */
export const GAP = " ";
export const GAP_NAME = "space";

export const MEANINGS = {
  floor: FLOOR,
  wall: WALL,
  immune: IMMUNE,
  head: BARE_HEAD,
  body: BODY,
  ...ITEMS,
  gate: GATE,
};

/** Arrows that mark where a snake starts, and which way it goes. */
export const START_MARKS: ReadonlyMap<string, Direction> = new Map(
  [..."▲▶▼◀↑→↓←"].map((mark, at) => [mark, DIRECTIONS[at % DIRECTIONS.length] as Direction]),
);

/** Box-drawing lines, and the full block. */
const LINE_DRAWING = /^[\u2500-\u257f\u2588]$/;
/** Matches one `cell=meaning` pair. The cell may be any single character, even one that separates pairs. */
const PAIR = /([^\s,;=]+|\S)\s*=\s*([^\s,;=]+)(?![^\s,;])|[^\s,;]+/g;

export type Meaning = keyof typeof MEANINGS;

const USUAL: Legend = new Map([
  ...[...START_MARKS.keys()].map((mark) => [mark, BARE_HEAD] as const),
  ...MAP_DIGITS.map((meaning, digit) => [String(digit), MEANINGS[meaning]] as const),
  ...[...Object.values(MEANINGS), ...Object.values(HEADS)].flatMap((symbol) => [
    [symbol.toLowerCase(), symbol] as const,
    [symbol.toUpperCase(), symbol] as const,
  ]),
]);

/** Reads `--legend`, such as "8=wall,9=floor". */
export function parseLegend(text: string): Legend {
  const legend = new Map<string, string>();
  const pairs = [...text.matchAll(PAIR)];
  for (const [pair = "", cell, meaning = ""] of pairs.length > 0 ? pairs : [[text]]) {
    const symbol = symbolNamed(meaning) ?? USUAL.get(meaning);
    if (!cell || !symbol) {
      throw new Problem(plainMapText.badLegend(quoted(pair), Object.keys(MEANINGS).join(", ")));
    }
    if ((legend.get(cell) ?? symbol) !== symbol) throw new Problem(plainMapText.twoMeanings(quoted(cell)));
    legend.set(cell, symbol);
    if (cell === GAP_NAME) legend.set(GAP, symbol);
  }
  return legend;
}

export function symbolOf(cell: string, legend: Legend): string | undefined {
  const exact = legend.get(cell) ?? USUAL.get(cell);
  if (exact || (cell.length === 1 && cell <= "~")) return exact;
  if (LINE_DRAWING.test(cell)) return WALL;
  // Korean input methods type full-width digits, and scripts save 1 as 1.0 or 1.0e+00.
  const plain = cell.normalize("NFKC").replace(/^(\d)(\.0+)?(e\+0+)?$/i, "$1");
  return legend.get(plain) ?? USUAL.get(plain) ?? symbolNamed(cell);
}

/** The meaning that a name has, also as programs spell it: `IMMUNE_WALL`, `SnakeHead`, `EMPTY`. */
export function meaningOf(name: string): Meaning | undefined {
  const word = name
    .toLowerCase()
    .replace(/[_-]|snake|item/g, "")
    .replace("immunewall", "immune");
  if (/^(empty|blank|space)$/.test(word)) return "floor";
  return Object.hasOwn(MEANINGS, word) ? (word as Meaning) : undefined;
}

function symbolNamed(name: string): string | undefined {
  const meaning = meaningOf(name);
  return meaning && MEANINGS[meaning];
}
