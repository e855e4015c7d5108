import { clamp } from "../app/clamp.js";
import { MAX_SEED } from "../engine/random.js";
import { EDGES } from "../engine/stage/board.js";
import {
  DEFAULT_OPTIONS,
  type Design,
  DOORS,
  EXIT_RULES,
  type GateSettings,
  GOALS,
  type Goals,
  ITEM_KINDS,
  type ItemKind,
  isDrawn,
  MAX_ITEMS,
  MAX_MOST_ITEMS,
  MAX_SETTING,
  MAX_SIDE,
  MAX_SNAKES,
  MIN_SIDE,
  PACES,
  PLATE,
} from "../engine/stage/design.js";
import { mostItems } from "../engine/stage/stage.js";
import { choiceText, type fieldText, type groupText } from "../text/editing/settings.js";
import type { Text } from "../text/text.js";
import { redrawn } from "./drawing/puzzles.js";
import { resized } from "./drawing/resize.js";
import { sizeOf } from "./drawing/shapes.js";
import { withSnakes } from "./drawing/snakes.js";

export type FieldId = keyof typeof fieldText;
export type FieldGroups = Readonly<Record<keyof typeof groupText, readonly Field[]>>;

/** One line of the settings. Its `set` returns a new design with the given value. */
export type Field = { readonly id: FieldId } & (
  | { readonly kind: "text"; readonly value: string; set(value: string): Design }
  | ({ readonly kind: "number"; readonly value: number; set(value: number): Design } & Bounds)
  | {
      readonly kind: "choice";
      readonly value: number;
      readonly options: readonly Text[];
      set(value: number): Design;
    }
);

type Bounds = { readonly least: number; readonly most: number };
type Change<T> = (value: T) => Partial<Design>;

/**
 * The earlier values that the settings can return to, so that shrinking the map or turning a part off and on
 * again loses nothing.
 */
export interface Fallback {
  readonly rows: readonly string[];
  readonly mission: Goals | null;
  readonly gates: GateSettings;
  readonly seed: number;
}

/** `defaultGoals` are those of a design that names none. */
export function fieldsOf(design: Design, fallback: Fallback, defaultGoals: Goals): FieldGroups {
  const { rows, mission, items, gates, seed } = design;
  const size = sizeOf(rows);
  const number = (
    id: FieldId,
    value: number,
    change: Change<number>,
    least = 0,
    most = MAX_SETTING,
  ): Field => {
    const set = (wanted: number): Design => ({ ...design, ...change(clamp(wanted, least, most)) });
    return { id, kind: "number", value, least, most, set };
  };
  const choice = <T extends keyof typeof choiceText>(
    id: FieldId,
    names: readonly T[],
    chosen: T,
    change: Change<T>,
  ): Field => ({
    id,
    kind: "choice",
    value: names.indexOf(chosen),
    options: names.map((name) => choiceText[name]),
    set: (index) => ({ ...design, ...change(names[index] ?? chosen) }),
  });
  const side = (id: "width" | "height"): Field =>
    number(
      id,
      size[id],
      (value) => redrawn(design, resized(fallback.rows, { ...size, [id]: value })),
      MIN_SIDE,
      MAX_SIDE,
    );
  const item = (id: FieldId, key: ItemKind | "life", most?: number): Field =>
    number(id, items[key], (value) => ({ items: { ...items, [key]: value } }), 0, most);
  const goalFields = (goals: Goals): Field[] =>
    GOALS.map((goal) => number(goal, goals[goal], (value) => ({ mission: { ...goals, [goal]: value } })));
  const gateFields = (old: GateSettings): Field[] => [
    number("gatesAfter", old.after, (after) => ({ gates: { ...old, after } })),
    number("gatesLength", old.length, (length) => ({ gates: { ...old, length } })),
    number("gateLife", old.life, (life) => ({ gates: { ...old, life } })),
    choice("gateExit", EXIT_RULES, old.exit, (exit) => ({ gates: { ...old, exit } })),
  ];
  // The default limit is left out of the design, so that it is not written to the stage file.
  const withMost: Change<number> = (most) => {
    const { most: _, ...usual } = items;
    return { items: most === MAX_ITEMS ? usual : { ...usual, most } };
  };
  // With plates the period has no effect. It is then shown only if it is not the default, so that it can be
  // reset.
  const hasPeriod =
    isDrawn(rows, DOORS.join("")) &&
    (!isDrawn(rows, PLATE) || design.doors.period !== DEFAULT_OPTIONS.doors.period);

  return {
    words: [...textFields(design, "name", "koreanName"), ...textFields(design, "hint", "koreanHint")],
    size: [side("width"), side("height")],
    mission: [
      choice("mission", ["goals", "endless"], mission === "endless" ? mission : "goals", (kind) => ({
        mission: kind === "endless" ? kind : fallback.mission,
      })),
      ...(mission === "endless" ? [] : goalFields(mission ?? defaultGoals)),
      number("limit", design.limit, (limit) => ({ limit })),
      choice("pace", PACES, design.pace, (pace) => ({ pace })),
      ...(mission === "endless" ? [] : [number("par", design.par ?? 0, (par) => ({ par: par || null }))]),
    ],
    items: [
      ...ITEM_KINDS.map((kind) => item(`${kind}Items`, kind, mostItems(design))),
      number("mostItems", mostItems(design), withMost, 1, MAX_MOST_ITEMS),
      item("itemLife", "life"),
    ],
    gates: [
      choice("gatesOn", ["on", "off"], gates === "none" ? "off" : "on", (state) => ({
        gates: state === "on" ? fallback.gates : "none",
      })),
      ...(gates === "none" ? [] : gateFields(gates)),
    ],
    options: [
      choice("edges", EDGES, design.edges, (edges) => ({ edges })),
      number(
        "snakes",
        design.snakes,
        (snakes) => ({ snakes, rows: withSnakes({ ...design, rows: fallback.rows }, snakes) }),
        1,
        MAX_SNAKES,
      ),
      choice("seedOn", ["random", "fixed"], seed === null ? "random" : "fixed", (kind) => ({
        seed: kind === "fixed" ? fallback.seed : null,
      })),
      ...(seed === null ? [] : [number("seed", seed, (value) => ({ seed: value }), 0, MAX_SEED)]),
      ...(hasPeriod
        ? [number("doorPeriod", design.doors.period, (period) => ({ doors: { period } }), 1)]
        : []),
    ],
  };
}

/** The Korean text is a copy of the main text until the author gives one. */
function textFields(design: Design, key: "name" | "hint", koreanId: FieldId): Field[] {
  const { en, ko } = design[key];
  const own = ko === en ? "" : ko;
  const withText = (main: string, korean: string): Design => ({
    ...design,
    [key]: { en: main, ko: korean || main },
  });
  return [
    { id: key, kind: "text", value: en, set: (value) => withText(value, own) },
    { id: koreanId, kind: "text", value: own, set: (value) => withText(en, value) },
  ];
}
