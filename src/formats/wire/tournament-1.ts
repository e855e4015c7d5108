// What `tournament --out` keeps: a line of results.jsonl for each game, and the tournament.json of format 1.
import * as v from "valibot";
import { MAX_SEED } from "../../engine/random.js";
import { parseDocument, textSchema, wholeNumber } from "../document.js";

const TOURNAMENT = { snakegame: "tournament", format: 1 };

/** All that decides the results. */
export const termsSchema = v.object({
  stages: v.array(v.object({ name: v.string(), fingerprint: v.string(), seed: wholeNumber(0, MAX_SEED) })),
  /** `player` is `hard`, `bot:COMMAND` or `moves:TEXT`. It is compared with the command line, and never run. */
  players: v.array(v.object({ name: v.string(), player: v.string() })),
  /** For each pair on each stage. */
  games: wholeNumber(2, MAX_SEED),
  maxTicks: wholeNumber(0, MAX_SEED),
  timeout: v.number(),
});

const resultSchema = v.object({
  /** Games are numbered from 1, ordered by schedule, then pair, then stage, then seed, then seating. */
  game: wholeNumber(1, Number.MAX_SAFE_INTEGER),
  stage: v.string(),
  seed: wholeNumber(0, MAX_SEED),
  /** Names, by seat. */
  players: v.tuple([v.string(), v.string()]),
  /** A seat, or null for a tie. */
  winner: v.nullable(wholeNumber(0, 1)),
  ticks: wholeNumber(0, MAX_SEED),
  forfeits: v.array(v.object({ seat: wholeNumber(0, 1), reason: textSchema, stderr: v.string() })),
  /** It is equal for games that went the same way. A folder of format 1 has none. */
  digest: v.optional(v.string()),
});

export type Terms = v.InferOutput<typeof termsSchema>;
export type GameResult = v.InferOutput<typeof resultSchema>;

export function parseTerms(text: string): Terms {
  return parseDocument(text, TOURNAMENT, termsSchema);
}

export function formatResult(result: GameResult): string {
  return JSON.stringify(v.parse(resultSchema, result));
}

/** Null for a line that is damaged, as the last may be after a power cut. */
export function parseResult(line: string): GameResult | null {
  try {
    return v.parse(resultSchema, JSON.parse(line));
  } catch {
    return null;
  }
}
