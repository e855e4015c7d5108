import { designText, keptItemsText } from "../../text/data/design.js";
import { quoted } from "../../text/text.js";
import type { Cell } from "../grid.js";
import { type Pool, poolOf } from "../random.js";
import { type Board, type Edges, FLOOR, findRegions, IMMUNE, indexOf, type Regions, WALL } from "./board.js";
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
  itemKindsOf,
  MAX_ITEMS,
  MAX_SIDE,
  MIN_SIDE,
  type Mission,
  PLATE,
  type StageOptions,
  SYMBOLS,
  symbolAt,
  totalItems,
} from "./design.js";
import { type Doors, drawnDoors } from "./doors.js";
import { type Pose, readSnakes } from "./drawn-snake.js";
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
export interface Stage extends StageFacts, Pick<StageOptions, "limit" | "seed" | "pace" | "par"> {
  readonly design: Design;
  readonly edges: Edges;
  readonly doors: Doors | null;
  readonly plates: readonly Cell[];
  readonly mostItems: number;
  /** With the first seat's snake. */
  readonly start: Start;
  /** The snakes that play. */
  readonly seats: readonly Pose[];
  /** The reachable floor, where items appear. */
  readonly floor: Pool;
  readonly sites: Pool;
}

/**
 * Builds a stage from a design, and throws a `DesignProblem` if the design is invalid. Drawn snakes beyond the number
 * of players are left out. `underWay` replaces the drawn snakes with those of a game in progress, which a map cannot
 * always show.
 */
export function buildStage(design: Design, players = 1, underWay?: readonly Pose[]): Stage {
  checkShape(design.rows);
  checkSettings(design);
  const board = { ...boardOf(design.rows), edges: design.edges };
  const doors = drawnDoors(design, board);
  const regions = findRegions(board, doors ? [...doors.A, ...doors.B] : []);
  const drawn = readSnakes(design.rows, design.snakes);
  const seats =
    underWay ?? (drawn.length > 0 ? drawn.slice(0, players) : [placeSnake(design.rows, board, regions)]);
  const { snake, heading } = seats[0] as Pose;
  const sites = findGateSites(board);
  const siteIndexes = sites.map((site) => indexOf(board, site));
  const heads = seats.map((seat) => seat.snake[0] as Cell);
  const { mission, items, gates } = rulesOf(design, board);
  return {
    name: design.name.en,
    width: board.width,
    height: board.height,
    map: board.map,
    mission,
    items,
    gates,
    design,
    edges: design.edges,
    limit: design.limit,
    seed: design.seed,
    pace: design.pace,
    par: design.par,
    doors,
    plates: findSymbols(design.rows, PLATE),
    mostItems: mostItems(design),
    seats,
    start: { snake, heading, items: drawnItems(design), gates: drawnGates(design, board) },
    floor: poolOf(board, reachableFloor(board, regions, heads, gates === "none" ? [] : sites)),
    sites: poolOf(board, siteIndexes),
  };
}

/** A design with its defaults filled in. That is enough for a fingerprint, and much cheaper than building the stage. */
export type StageRules = Pick<Stage, "design" | "mission" | "items" | "gates">;

export function rulesOf(design: Design, board = boardOf(design.rows)): StageRules {
  const gates = findGateSites(board, 2).length < 2 ? "none" : design.gates;
  const mission = design.mission ?? (gates === "none" ? { ...DEFAULT_MISSION, gates: 0 } : DEFAULT_MISSION);
  return { design, mission, items: design.items, gates };
}

/** The quick part of building: throws a `DesignProblem` for a fault in what is drawn. */
export function checkDrawing(design: Design): void {
  checkShape(design.rows);
  readSnakes(design.rows, design.snakes);
  drawnItems(design);
  if (design.rows.some((row) => row.includes(GATE))) drawnGates(design, boardOf(design.rows));
}

/** The terrain under what is drawn. */
export function boardOf(rows: readonly string[]): Board {
  const map = rows.map((row) => row.replaceAll(GATE, WALL).replace(/[AB]/g, IMMUNE).replace(/[^#X]/g, FLOOR));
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

export function mostItems({ items }: Design): number {
  return items.most ?? MAX_ITEMS;
}

function checkSettings(design: Design): void {
  const { items, mission } = design;
  if (totalItems(items) > mostItems(design)) {
    const counts = itemKindsOf(design).map((kind) => keptItemsText[kind](items[kind]));
    throw new DesignProblem(designText.tooManyKeptItems(counts, mostItems(design)), "items");
  }
  if (mission && mission !== "endless" && GOALS.every((goal) => mission[goal] === 0)) {
    throw new DesignProblem(designText.noGoal, "mission");
  }
}

function drawnItems(design: Design): Start["items"] {
  const { rows } = design;
  const cells = findSymbols(rows, Object.values(ITEMS).join(""));
  const extra = cells[mostItems(design)];
  if (extra) throw new DesignProblem(designText.tooManyDrawnItems(mostItems(design)), extra);
  return cells.map((at) => ({
    kind: ITEM_KINDS.find((kind) => ITEMS[kind] === symbolAt(rows, at)) as ItemKind,
    at,
  }));
}

function drawnGates(design: Design, board: Board): Pair | null {
  const [first, second, third] = findSymbols(design.rows, GATE);
  if (!first) return null;
  if (!second) throw new DesignProblem(designText.loneGate, first);
  if (third) throw new DesignProblem(designText.thirdGate, third);
  if (design.gates === "none") throw new DesignProblem(designText.gatesDrawnButNone, first);
  const blind = [first, second].find((gate) => exitSides(board, gate).length === 0);
  if (blind) throw new DesignProblem(designText.gateWithoutExit, blind);
  return [first, second];
}

function reachableFloor(
  board: Board,
  regions: Regions,
  heads: readonly Cell[],
  sites: readonly Cell[],
): number[] {
  const regionOf = (cell: Cell): number | undefined => regions.of[indexOf(board, cell)];
  const homes = heads.map(regionOf);
  const gated = new Set(sites.flatMap((site) => exitCells(board, site).map(regionOf)));
  const reachable = new Set([...homes, ...(homes.some((home) => gated.has(home)) ? gated : [])]);
  const terrain = board.map.join("");
  const floor: number[] = [];
  for (let index = 0; index < terrain.length; index++)
    if (terrain[index] === FLOOR && reachable.has(regions.of[index])) floor.push(index);
  return floor;
}
