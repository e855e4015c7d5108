import { Problem } from "../../text/problem.js";
import { type Text, verbatim } from "../../text/text.js";
import type { Cell, Direction } from "../grid.js";
import { type Edges, FLOOR, IMMUNE, WALL } from "./board.js";

export const MIN_SIDE = 5;
export const MAX_SIDE = 256;
export const MIN_LENGTH = 3;
/** The limit on items: the usual one, and the most that a stage may raise it to. */
export const MAX_ITEMS = 3;
export const MAX_MOST_ITEMS = 50;
export const MAX_SNAKES = 4;
/** The largest goal, life or delay. */
export const MAX_SETTING = 999_999_999;

interface ItemRules {
  /** What a map draws it with. */
  readonly symbol: string;
  /** What eating one does to the snake's length. A snake grows by one cell a tick at most. */
  readonly length: -1 | 0 | 1;
  /** How many the default mission asks for, and how many a board keeps by default. A new kind must have 0 for both. */
  readonly goal: number;
  readonly kept: number;
  /** The first stage format that has it. A kind from after format 1 is stored and shown only where a stage uses it. */
  readonly since: number;
}

/** Each kind of item is also a goal, a count in the score and a setting. Stored games depend on this order. */
export const ITEM_RULES = {
  growth: { symbol: "+", length: 1, goal: 2, kept: 2, since: 1 },
  poison: { symbol: "-", length: -1, goal: 1, kept: 1, since: 1 },
} satisfies Record<string, ItemRules>;
export type ItemKind = keyof typeof ITEM_RULES;
export const ITEM_KINDS = Object.keys(ITEM_RULES) as readonly ItemKind[];
export const NO_ITEMS = perKind(() => 0);

export function perKind<T>(valueFor: (kind: ItemKind) => T): Readonly<Record<ItemKind, T>> {
  return Object.fromEntries(ITEM_KINDS.map((kind) => [kind, valueFor(kind)])) as Record<ItemKind, T>;
}

export function totalItems(counts: Readonly<Record<ItemKind, number>>): number {
  return ITEM_KINDS.reduce((sum, kind) => sum + counts[kind], 0);
}

export function isItemKind(name: string): name is ItemKind {
  return Object.hasOwn(ITEM_RULES, name);
}

/** The kinds that a stage's file, JSON lines and score board name. */
export function itemKindsOf({ rows, mission, items }: Design): ItemKind[] {
  const goals = mission === null || mission === "endless" ? NO_GOALS : mission;
  return ITEM_KINDS.filter(
    (kind) =>
      ITEM_RULES[kind].since === 1 || items[kind] > 0 || goals[kind] > 0 || isDrawn(rows, ITEMS[kind]),
  );
}

export const HEADS = { up: "^", right: ">", down: "v", left: "<" } as const satisfies Record<
  Direction,
  string
>;
export const BODY = "o";
export const ITEMS = perKind((kind) => ITEM_RULES[kind].symbol);
export const GATE = "G";
/** The first is open while the second is shut. */
export const DOORS = ["A", "B"] as const;
export type DoorKind = (typeof DOORS)[number];
/** Floor that works the doors: while a snake lies on one, `B` is open and `A` is shut. */
export const PLATE = "P";
/** Every symbol that a map may hold. */
export const SYMBOLS: string = [
  FLOOR,
  WALL,
  IMMUNE,
  ...Object.values(HEADS),
  BODY,
  ...Object.values(ITEMS),
  GATE,
  ...DOORS,
  PLATE,
].join("");

export const GOALS = ["length", ...ITEM_KINDS, "gates", "ticks"] as const;
export type Goal = (typeof GOALS)[number];
export type Goals = Readonly<Record<Goal, number>>;
export type Mission = Goals | "endless";

/** How many of each kind are kept on the board, and for how long. */
export interface ItemSettings extends Readonly<Record<ItemKind | "life", number>> {
  /** In place of `MAX_ITEMS`. */
  readonly most?: number;
}

export const EXIT_RULES = ["clockwise", "axis"] as const;
export type ExitRule = (typeof EXIT_RULES)[number];

export interface GateSettings {
  readonly after: number;
  readonly length: number;
  readonly life: number;
  readonly exit: ExitRule;
}

export const NO_GOALS: Goals = { length: 0, ...NO_ITEMS, gates: 0, ticks: 0 };
export const DEFAULT_MISSION: Goals = {
  length: 5,
  ...perKind((kind) => ITEM_RULES[kind].goal),
  gates: 1,
  ticks: 0,
};
export const DEFAULT_ITEMS: ItemSettings = { ...perKind((kind) => ITEM_RULES[kind].kept), life: 20 };
export const DEFAULT_GATES: GateSettings = { after: 20, length: 0, life: 20, exit: "clockwise" };

/** Whether a person's snake moves by the clock, or once for each key. */
export const PACES = ["clock", "turns"] as const;
export type StagePace = (typeof PACES)[number];

/** Each is off unless a stage asks for it. */
export interface StageOptions {
  readonly edges: Edges;
  /** The tick in which time runs out, or 0 for never. */
  readonly limit: number;
  /** The seed when none is given. */
  readonly seed: number | null;
  /** How many snakes the map draws. */
  readonly snakes: number;
  readonly doors: { readonly period: number };
  readonly pace: StagePace;
  /** The ticks that stars are measured against. */
  readonly par: number | null;
}

export const DEFAULT_OPTIONS: StageOptions = {
  edges: "solid",
  limit: 0,
  seed: null,
  snakes: 1,
  doors: { period: 8 },
  pace: "clock",
  par: null,
};

/** A stage as its author gave it, not yet checked. */
export interface Design extends StageOptions {
  readonly name: Text;
  readonly hint: Text;
  /** The map, in `SYMBOLS`. */
  readonly rows: readonly string[];
  /** Null asks for the default, which depends on whether the stage has gates. */
  readonly mission: Mission | null;
  readonly items: ItemSettings;
  readonly gates: GateSettings | "none";
}

/** A design with every setting at its default. */
export function plainDesign(name: string, rows: readonly string[]): Design {
  return {
    name: verbatim(name),
    hint: verbatim(""),
    rows,
    mission: null,
    items: DEFAULT_ITEMS,
    gates: DEFAULT_GATES,
    ...DEFAULT_OPTIONS,
  };
}

/** The error for an invalid design. `where` is a cell of its map, or the part of the design that is wrong. */
export class DesignProblem extends Problem {
  readonly where: Cell | "map" | "mission" | "items" | "snakes";

  constructor(text: Text, where: DesignProblem["where"]) {
    super(text);
    this.where = where;
  }
}

/** Where any of these symbols is drawn, row by row. */
export function findSymbols(rows: readonly string[], symbols: string): Cell[] {
  const cells: Cell[] = [];
  rows.forEach((row, y) => {
    if (![...symbols].some((symbol) => row.includes(symbol))) return;
    for (let x = 0; x < row.length; x++) {
      if (symbols.includes(row.charAt(x))) cells.push([x, y]);
    }
  });
  return cells;
}

export function isDrawn(rows: readonly string[], symbols: string): boolean {
  return [...symbols].some((symbol) => rows.some((row) => row.includes(symbol)));
}

/** Whether a snake could move over the cell and meet nothing. */
export function isClear(rows: readonly string[], cell: Cell): boolean {
  const symbol = symbolAt(rows, cell);
  return symbol === FLOOR || symbol === PLATE;
}

export function symbolAt(rows: readonly string[], cell: Cell): string | undefined {
  return rows[cell[1]]?.[cell[0]];
}
