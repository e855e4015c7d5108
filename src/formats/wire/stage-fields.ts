import {
  DEFAULT_OPTIONS,
  type Design,
  DOORS,
  type GateSettings,
  ITEM_RULES,
  isDrawn,
  itemKindsOf,
  MAX_ITEMS,
  PLATE,
} from "../../engine/stage/design.js";
import type { StageRules } from "../../engine/stage/stage.js";

/** Where a field of a design is written. Every field goes in a stage file. */
interface Placing {
  /** The first stage format that has it. */
  readonly since: number;
  /** Whether it changes play, so that stages which differ in it must not share records. */
  readonly inFingerprint: boolean;
  /** Whether a bot is told of it. */
  readonly inLines: boolean;
}

type Rules = Pick<Design, "mission" | "items" | "gates">;
/**
 * A field that is added to `Design` becomes part of this type, and the code does not compile until `OPTIONS` lists
 * it.
 */
type Option = Exclude<keyof Design, "name" | "hint" | "rows" | keyof Rules>;

/** In the order in which they are written, which fingerprints depend on. */
const OPTIONS = {
  edges: { since: 2, inFingerprint: true, inLines: true },
  limit: { since: 2, inFingerprint: true, inLines: true },
  seed: { since: 2, inFingerprint: true, inLines: true },
  snakes: { since: 2, inFingerprint: true, inLines: false },
  doors: { since: 2, inFingerprint: true, inLines: true },
  pace: { since: 3, inFingerprint: true, inLines: false },
  par: { since: 3, inFingerprint: false, inLines: false },
} as const satisfies Record<Option, Placing>;

/** The fields of a design that a bot is told of, besides its name and map. */
export type LineField =
  keyof Rules | { [Each in Option]: (typeof OPTIONS)[Each]["inLines"] extends true ? Each : never }[Option];

/** Every field of `T`, with any value: leaving one out is a type error. */
export type Fields<T> = Readonly<Record<keyof T, unknown>>;

/** A stage's tables. Stage files, JSON lines and fingerprints hold the same values, in the same order. */
export function rulesJson(source: Design | StageRules): Fields<Rules> {
  const { mission, items, gates } = source;
  const kinds = itemKindsOf("design" in source ? source.design : source);
  const most = (items.most ?? MAX_ITEMS) === MAX_ITEMS ? [] : (["most"] as const);
  return {
    mission: pick(mission, "length", ...kinds, "gates", "ticks"),
    items: pick(items, ...kinds, "life", ...most),
    gates: gates === "none" ? gates : gatesJson(gates),
  };
}

/** Just these fields of a table, in this order. A value that is no table is left as it is. */
export function pick<T>(table: T, ...keys: (keyof Extract<T, object>)[]): unknown {
  if (typeof table !== "object" || table === null) return table;
  return Object.fromEntries(keys.map((key) => [key, (table as Extract<T, object>)[key]]));
}

function gatesJson({ after, length, life, exit }: GateSettings): Fields<GateSettings> {
  return { after, length, life, exit };
}

/** The options that a design uses: all of them, or those that belong in one place. */
export function optionsJson(
  design: Design,
  place?: "inFingerprint" | "inLines",
): Partial<Fields<Pick<Design, Option>>> {
  const options = usedOptions(design).filter((option) => !place || OPTIONS[option][place]);
  return Object.fromEntries(options.map((option) => [option, optionJson(design, option)]));
}

/** The oldest format that holds the design, so that as many releases as possible can read it. */
export function formatNeeded(design: Design): number {
  return Math.max(
    isDrawn(design.rows, PLATE) ? 3 : 1,
    (design.items.most ?? MAX_ITEMS) === MAX_ITEMS ? 1 : 2,
    ...itemKindsOf(design).map((kind) => ITEM_RULES[kind].since),
    ...usedOptions(design).map((option) => OPTIONS[option].since),
  );
}

function usedOptions(design: Design): Option[] {
  return (Object.keys(OPTIONS) as Option[]).filter((option) =>
    option === "doors" ? statesPeriod(design) : !isDefault(design, option),
  );
}

/**
 * Whether the doors' period is written. It always is for doors that follow the clock. With plates it has no effect,
 * so it is written only if the author set it.
 */
function statesPeriod(design: Design): boolean {
  const { rows } = design;
  if (!isDrawn(rows, DOORS.join(""))) return false;
  return !isDrawn(rows, PLATE) || !isDefault(design, "doors");
}

/** Tables are compared by their contents, since a stage that was read has its own copy of each default. */
function isDefault(design: Design, option: Option): boolean {
  return JSON.stringify(optionJson(design, option)) === JSON.stringify(DEFAULT_OPTIONS[option]);
}

/** A table's fields are written in the order that its default has them. */
function optionJson(design: Design, option: Option): unknown {
  const usual = DEFAULT_OPTIONS[option];
  if (typeof usual !== "object" || usual === null) return design[option];
  return pick(design[option] as Record<string, unknown>, ...Object.keys(usual));
}
