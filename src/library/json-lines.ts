// The lines that a bot reads, read back. Keys that later releases add are passed over.
import * as v from "valibot";
import { DIRECTIONS } from "../engine/grid.js";
import { EDGES } from "../engine/stage/board.js";
import { EXIT_RULES, ITEM_KINDS, MAX_SNAKES } from "../engine/stage/design.js";
import { wholeNumber } from "../formats/document.js";

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const cell = v.strictTuple([count, count]);
const direction = v.picklist(DIRECTIONS);

export const stageSchema = v.object({
  name: v.string(),
  map: v.array(v.pipe(v.string(), v.regex(/^[.#X]*$/))),
  mission: v.union([
    v.literal("endless"),
    v.object(v.entriesFromList(["length", "growth", "poison", "gates", "ticks"], count)),
  ]),
  items: v.object({ growth: count, poison: count, life: count, most: v.optional(count) }),
  gates: v.union([
    v.literal("none"),
    v.object({ after: count, length: count, life: count, exit: v.picklist(EXIT_RULES) }),
  ]),
  edges: v.optional(v.picklist(EDGES), "solid"),
  limit: v.optional(count, 0),
  doors: v.optional(v.object({ period: v.pipe(count, v.minValue(1)), A: v.array(cell), B: v.array(cell) })),
});

const seen = {
  heading: direction,
  snake: v.pipe(v.array(cell), v.nonEmpty()),
  score: v.object(v.entriesFromList(["length", "bestLength", "growth", "poison", "gates"], count)),
};

export const stateSchema = v.object({
  tick: count,
  move: v.nullable(direction),
  status: v.picklist(["playing", "cleared", "dead", "lost"]),
  cause: v.nullable(v.picklist(["reversed", "wall", "body", "poisoned", "snake", "head-on", "timeout"])),
  ...seen,
  items: v.array(v.object({ kind: v.picklist(ITEM_KINDS), at: cell, expires: v.nullable(count) })),
  gates: v.nullable(
    v.object({ at: v.strictTuple([cell, cell]), expires: v.nullable(count), inUse: v.boolean() }),
  ),
  others: v.optional(v.pipe(v.array(v.object(seen)), v.maxLength(MAX_SNAKES - 1))),
});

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
