// Format 2 of tournament.json, in which players may join, leave and change, and the bots.json beside it. The result
// lines are those of format 1.
import * as v from "valibot";
import { MAX_SEED } from "../../engine/random.js";
import { formatDocument, formatOf, parseDocument, wholeNumber } from "../document.js";
import { parseTerms, termsSchema } from "./tournament-1.js";

const TOURNAMENT = { snakegame: "tournament", format: 2 };
export const BOTS = { snakegame: "tournament-bots", format: 1 };
export const MAX_BOTS_BYTES = 64 * 1024 * 1024;

const tournamentSchema = v.object({
  ...v.pick(termsSchema, ["stages", "maxTicks", "timeout"]).entries,
  /** Everyone who has ever taken part. */
  players: v.array(
    v.object({
      name: v.string(),
      player: v.string(),
      /** This player's games with lower numbers were played before it last changed, and no longer count. */
      firstGame: wholeNumber(1, Number.MAX_SAFE_INTEGER),
      started: v.boolean(),
    }),
  ),
  /** A run that differs from the one before adds a schedule, whose games are numbered on from the end of the last. */
  schedules: v.pipe(
    v.array(
      v.object({
        players: v.array(v.string()),
        games: wholeNumber(2, MAX_SEED),
        /** The value of `--startup`, if it was given. */
        startup: v.optional(v.number()),
      }),
    ),
    v.nonEmpty(),
  ),
});

const botsSchema = v.object({
  bots: v.array(
    v.object({
      name: v.string(),
      /** Each file's path from the bot's working folder, and its digest. */
      files: v.array(v.tuple([v.string(), v.string()])),
      /** The files that it made while it played. */
      written: v.array(v.string()),
      /**
       * Present only after a run was killed. It is when the run ended, in ms since 1970, or null to use this file's
       * own time.
       */
      killedAt: v.optional(v.nullable(v.number())),
    }),
  ),
});

export type Tournament = v.InferOutput<typeof tournamentSchema>;
export type BotRecord = v.InferOutput<typeof botsSchema>["bots"][number];

export function formatTournament(tournament: Tournament): string {
  return formatDocument(TOURNAMENT, v.parse(tournamentSchema, tournament));
}

/** A tournament of format 1 is one with a single schedule. */
export function parseTournament(text: string): Tournament {
  if (formatOf(text) !== 1) return parseDocument(text, TOURNAMENT, tournamentSchema);
  const { games, players, ...terms } = parseTerms(text);
  return {
    ...terms,
    players: players.map((each) => ({ ...each, firstGame: 1, started: true })),
    schedules: [{ players: players.map(({ name }) => name), games }],
  };
}

export function formatBots(bots: readonly BotRecord[]): string {
  return formatDocument(BOTS, { bots });
}

export function parseBots(text: string): BotRecord[] {
  return parseDocument(text, BOTS, botsSchema, MAX_BOTS_BYTES).bots;
}
