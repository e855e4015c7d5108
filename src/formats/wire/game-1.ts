import * as v from "valibot";
import { MAX_SEED } from "../../engine/random.js";
import { MAX_SNAKES } from "../../engine/stage/design.js";
import { stageFileText } from "../../text/data/stage-file.js";
import { type DocumentKind, NewerDocument, parseDocument, placeOfField, wholeNumber } from "../document.js";
import { GRADES } from "../grade.js";
import { MAX_TICK_MS, MIN_TICK_MS } from "../replay/speed.js";
import { MAX_MAPS } from "../stage/stage-error.js";
import { movesSchema, REPLAY } from "./replay-1.js";
import { MATCH_REPLAY } from "./replay-2.js";

/**
 * The version of a save's `game`, which holds all of a game that its replay does not. The save is still a replay, so
 * `snakegame replay` and earlier releases open it. Their saves have no `game`.
 */
const FORMAT = 1;

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const day = v.pipe(v.string(), v.isoDate());
const identity = {
  format: v.literal(FORMAT),
  id: v.pipe(v.string(), v.regex(/^[\da-f]{16}$/)),
  steps: count,
};
const pace = { tickMs: wholeNumber(MIN_TICK_MS, MAX_TICK_MS), forgiving: v.boolean() };
const hints = v.optional(count);
/** A ghost, or an earlier clear in the campaign. Its stage is not repeated, since the save holds it already. */
const played = { seed: wholeNumber(0, MAX_SEED), ...pace, moves: movesSchema, hints };

const soloSchema = v.object({
  ...identity,
  begunOn: v.optional(day),
  dailyOf: v.optional(day),
  grade: v.optional(v.picklist(GRADES)),
  practice: v.optional(v.boolean()),
  undone: v.optional(movesSchema),
  ghost: v.optional(v.object(played)),
  clears: v.pipe(v.array(v.object({ index: count, ...played })), v.maxLength(MAX_MAPS)),
  standing: v.optional(
    v.object({
      isNew: v.boolean(),
      best: v.optional(v.object({ ticks: count, length: count, hints, ...pace })),
    }),
  ),
});

const seriesSchema = v.object({
  ...identity,
  forgiving: v.boolean(),
  score: v.pipe(v.array(count), v.maxLength(MAX_SNAKES)),
});

export type SoloFields = v.InferOutput<typeof soloSchema>;
export type SeriesFields = v.InferOutput<typeof seriesSchema>;

/** What a save adds to its replay's fields. */
export function gameField(fields: Omit<SoloFields, "format"> | Omit<SeriesFields, "format">): object {
  return { game: { format: FORMAT, ...fields } };
}

export function parseSoloFields(text: string): SoloFields | undefined {
  return parseField(text, REPLAY, v.optional(soloSchema));
}

export function parseSeriesFields(text: string): SeriesFields {
  return parseField(text, MATCH_REPLAY, seriesSchema);
}

function parseField<Fields>(text: string, kind: DocumentKind, game: v.GenericSchema<Fields>): Fields {
  const format = Number(/^"game": \{"format":(\d+)/m.exec(text)?.[1]);
  if (format > FORMAT) throw new NewerDocument(stageFileText.newerFormat(format), placeOfField(text, "game"));
  return parseDocument(text, kind, v.object({ game })).game as Fields;
}
