import { Random, seedRandom } from "../../engine/random.js";
import { FLOOR, IMMUNE, WALL } from "../../engine/stage/board.js";
import { DEFAULT_GATES, type Design, NO_GOALS, plainDesign } from "../../engine/stage/design.js";
import { digest } from "../../formats/digest.js";
import { formatStage } from "../../formats/wire/stage-text.js";
import { campaignText } from "../../text/menus.js";
import { isDay } from "./days.js";

const SIDE = 21;
const PIECE_SIDE = 3;
/** Where pieces stand in the top left quarter. The lanes between them keep every piece clear of the next. */
const SLOTS = [
  [2, 2],
  [6, 2],
  [2, 6],
  [6, 6],
] as const;
/**
 * Each piece is three rows of three cells. None has a dead end or a buried wall, so any mix of them passes
 * `check`.
 */
const PIECES = [
  ".........",
  "....#....",
  "...###...",
  ".#..#..#.",
  "####..#..",
  "..#..####",
  "....##.##",
  "#...#...#",
  "###.#..#.",
  ".#.#X#.#.",
  "#..#..###",
  "..#.#.#..",
];

export function dailySeed(date: string): number {
  return Number.parseInt(digest(date).slice(0, 8), 16);
}

/** The stage for a date: random pieces, mirrored into four quarters. Everyone must get the same, so this never changes. */
export function dailyDesign(date: string): Design {
  const random = new Random(seedRandom(dailySeed(`stage ${date}`)));
  const pieces = SLOTS.map((slot) => ({ slot, cells: PIECES[random.below(PIECES.length)] as string }));
  const symbolAt = (column: number, row: number): string => {
    const [x, y] = [Math.min(column, SIDE - 1 - column), Math.min(row, SIDE - 1 - row)];
    if (x === 0 || y === 0) return x === y ? IMMUNE : WALL;
    for (const { slot, cells } of pieces) {
      const [dx, dy] = [x - slot[0], y - slot[1]];
      if (Math.min(dx, dy) >= 0 && Math.max(dx, dy) < PIECE_SIDE) return cells.charAt(dy * PIECE_SIDE + dx);
    }
    return FLOOR;
  };
  const line = Array.from({ length: SIDE }, (_, index) => index);
  const rows = line.map((row) => line.map((column) => symbolAt(column, row)).join(""));
  const growth = 6 + random.below(4);
  const poison = 1 + random.below(3);
  return {
    ...plainDesign("", rows),
    name: campaignText.dailyName(date),
    hint: campaignText.dailyHint,
    mission: { ...NO_GOALS, length: 3 + growth - poison, growth, poison, gates: 2 + random.below(3) },
    gates: { ...DEFAULT_GATES, after: 0, life: 30 },
  };
}

const verdicts = new WeakMap<Design, boolean>();

/** Whether a stage from anywhere, such as a replay or a code, is some day's daily stage. */
export function isDailyStage(design: Design): boolean {
  const date = design.name.en.slice(-10);
  if (!verdicts.has(design))
    verdicts.set(design, isDay(date) && formatStage(design) === formatStage(dailyDesign(date)));
  return verdicts.get(design) === true;
}
