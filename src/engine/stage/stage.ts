import { designText } from "../../text/design.js";
import { quoted } from "../../text/text.js";
import type { Cell } from "../grid.js";
import { type Pool, poolOf } from "../random.js";
import { type Board, cellsWhere, FLOOR, findRegions, indexOf, type Regions, WALL } from "./board.js";
import { placeSnake } from "./default-snake.js";
import {
  DEFAULT_MISSION,
  type Design,
  DesignProblem,
  findSymbols,
  GATE,
  type GateSettings,
  GOALS,
  ITEM_KINDS,
  ITEMS,
  type ItemKind,
  type ItemSettings,
  MAX_ITEMS,
  MAX_SIDE,
  MIN_SIDE,
  type Mission,
  SYMBOLS,
  symbolAt,
} from "./design.js";
import { type Pose, readSnake } from "./drawn-snake.js";
import { exitCells, exitSides, findGateSites } from "./gate-sites.js";

export type Pair = readonly [Cell, Cell];

/** What `sim --json` and the library show of a stage. */
export interface StageFacts extends Board {
  readonly name: string;
  readonly mission: Mission;
  readonly items: ItemSettings;
  readonly gates: GateSettings | "none";
}

interface Start extends Pose {
  readonly items: readonly { readonly kind: ItemKind; readonly at: Cell }[];
  readonly gates: Pair | null;
}

/** A checked, unchanging level. */
export interface Stage extends StageFacts {
  readonly design: Design;
  readonly start: Start;
  /** The reachable floor, where items appear. */
  readonly floor: Pool;
  readonly sites: Pool;
}

/** Checks a design; throws a `DesignProblem` if it is no stage. */
export function buildStage(design: Design): Stage {
  checkShape(design.rows);
  checkSettings(design);
  const board = boardOf(design.rows);
  const regions = findRegions(board);
  const { snake, heading } = readSnake(design.rows) ?? placeSnake(design.rows, board, regions);
  const sites = findGateSites(board);
  const gates = sites.length < 2 ? "none" : design.gates;
  return {
    name: design.name.en,
    width: board.width,
    height: board.height,
    map: board.map,
    mission: design.mission ?? (gates === "none" ? { ...DEFAULT_MISSION, gates: 0 } : DEFAULT_MISSION),
    items: design.items,
    gates,
    design,
    start: { snake, heading, items: drawnItems(design.rows), gates: drawnGates(design, board) },
    floor: poolOf(board, reachableFloor(board, regions, snake[0] as Cell, gates === "none" ? [] : sites)),
    sites: poolOf(board, sites),
  };
}

/** The terrain under what is drawn. */
export function boardOf(rows: readonly string[]): Board {
  const map = rows.map((row) => row.replaceAll(GATE, WALL).replace(/[^#X]/g, FLOOR));
  return { width: rows[0]?.length ?? 0, height: rows.length, map };
}

function checkShape(rows: readonly string[]): void {
  const width = commonestLength(rows);
  if (Math.min(width, rows.length) < MIN_SIDE || Math.max(width, rows.length) > MAX_SIDE) {
    throw new DesignProblem(designText.badSize(width, rows.length, MIN_SIDE, MAX_SIDE), "map");
  }
  rows.forEach((row, y) => {
    let x = 0;
    for (const symbol of row) {
      if (!SYMBOLS.includes(symbol))
        throw new DesignProblem(designText.unknownSymbol(quoted(symbol)), [x, y]);
      x++;
    }
    if (x !== width) throw new DesignProblem(designText.unevenRow(x, width), [Math.min(x, width), y]);
  });
}

/** A map's width is that of most of its rows, so that the odd row out is blamed even when it is the first. */
export function commonestLength(rows: readonly { readonly length: number }[]): number {
  const counts = new Map<number, number>();
  let commonest = 0;
  for (const { length } of rows) {
    const count = (counts.get(length) ?? 0) + 1;
    counts.set(length, count);
    if (count > (counts.get(commonest) ?? 0)) commonest = length;
  }
  return commonest;
}

function checkSettings({ items, mission }: Design): void {
  if (ITEM_KINDS.reduce((sum, kind) => sum + items[kind], 0) > MAX_ITEMS) {
    throw new DesignProblem(designText.tooManyKeptItems(items.growth, items.poison, MAX_ITEMS), "items");
  }
  if (mission && mission !== "endless" && GOALS.every((goal) => mission[goal] === 0)) {
    throw new DesignProblem(designText.noGoal, "mission");
  }
}

function drawnItems(rows: readonly string[]): Start["items"] {
  const cells = findSymbols(rows, Object.values(ITEMS).join(""));
  const extra = cells[MAX_ITEMS];
  if (extra) throw new DesignProblem(designText.tooManyDrawnItems(MAX_ITEMS), extra);
  return cells.map((at) => ({
    kind: ITEM_KINDS.find((kind) => ITEMS[kind] === symbolAt(rows, at)) as ItemKind,
    at,
  }));
}

function drawnGates(design: Design, board: Board): Pair | null {
  const [first, second, third] = findSymbols(design.rows, GATE);
  if (!first) return null;
  if (!second) throw new DesignProblem(designText.loneGate, first, "unpaired");
  if (third) throw new DesignProblem(designText.thirdGate, third);
  if (design.gates === "none") throw new DesignProblem(designText.gatesDrawnButNone, first);
  const blind = [first, second].find((gate) => exitSides(board, gate).length === 0);
  if (blind) throw new DesignProblem(designText.gateWithoutExit, blind);
  return [first, second];
}

function reachableFloor(board: Board, regions: Regions, head: Cell, sites: readonly Cell[]): Cell[] {
  const regionOf = (cell: Cell): number | undefined => regions.of[indexOf(board, cell)];
  const home = regionOf(head);
  const gated = new Set(sites.flatMap((site) => exitCells(board, site).map(regionOf)));
  const reachable = gated.has(home) ? gated : new Set([home]);
  return cellsWhere(board, (cell) => reachable.has(regionOf(cell)));
}
