// Schemas for the JSON lines that a bot reads. Unknown keys are dropped, so that lines from later releases are
// accepted. Each schema must therefore name every field of its type, or that field would be dropped silently.
import * as v from "valibot";
import type { GameState } from "../engine/game.js";
import { DIRECTIONS } from "../engine/grid.js";
import { EDGES } from "../engine/stage/board.js";
import {
  EXIT_RULES,
  type GateSettings,
  GOALS,
  ITEM_KINDS,
  ITEM_RULES,
  type ItemSettings,
  MAX_SNAKES,
  perKind,
} from "../engine/stage/design.js";
import { CAUSES, type Gates, type Item, type Score } from "../engine/world.js";
import { wholeNumber } from "../formats/document.js";
import type { Fields, LineField } from "../formats/wire/stage-fields.js";

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
/**
 * A kind of item that was added after format 1 is optional, since a line leaves it out if the stage does not use it.
 */
const itemCounts = perKind((kind) => (ITEM_RULES[kind].since === 1 ? count : v.optional(count, 0)));
const cell = v.strictTuple([count, count]);
const direction = v.picklist(DIRECTIONS);

export const stageSchema = v.object({
  name: v.string(),
  map: v.array(v.pipe(v.string(), v.regex(/^[.#X]*$/))),
  mission: v.union([v.literal("endless"), v.object({ ...v.entriesFromList(GOALS, count), ...itemCounts })]),
  items: v.object({
    ...itemCounts,
    life: count,
    most: v.optional(count),
  } satisfies Fields<ItemSettings>),
  gates: v.union([
    v.literal("none"),
    v.object({
      after: count,
      length: count,
      life: count,
      exit: v.picklist(EXIT_RULES),
    } satisfies Fields<GateSettings>),
  ]),
  edges: v.optional(v.picklist(EDGES), "solid"),
  limit: v.optional(count, 0),
  seed: v.nullish(count, null),
  doors: v.optional(v.object({ period: v.pipe(count, v.minValue(1)), A: v.array(cell), B: v.array(cell) })),
  plates: v.optional(v.array(cell), []),
} satisfies Fields<Record<LineField | "name" | "map" | "plates", unknown>>);

const seen = {
  heading: direction,
  snake: v.pipe(v.array(cell), v.nonEmpty()),
  score: v.object({ length: count, bestLength: count, ...itemCounts, gates: count } satisfies Fields<Score>),
};

export const stateSchema = v.object({
  tick: count,
  move: v.nullable(direction),
  status: v.picklist(["playing", "cleared", "dead", "lost"]),
  cause: v.nullable(v.picklist(CAUSES)),
  ...seen,
  items: v.array(
    v.object({ kind: v.picklist(ITEM_KINDS), at: cell, expires: v.nullable(count) } satisfies Fields<Item>),
  ),
  gates: v.nullable(
    v.object({
      at: v.strictTuple([cell, cell]),
      expires: v.nullable(count),
      inUse: v.boolean(),
    } satisfies Fields<Gates>),
  ),
  others: v.optional(v.pipe(v.array(v.object(seen)), v.maxLength(MAX_SNAKES - 1))),
} satisfies Fields<GameState & { others: unknown }>);

export function checkedJson<Schema extends v.GenericSchema>(
  what: string,
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  const path = v.getDotPath(issues[0]);
  const fault = path === null ? "it is no object" : `its "${path}" is missing or wrong`;
  throw new TypeError(`the ${what} must be one that a bot reads, after JSON.parse, but ${fault}`);
}
