import { gameOf } from "../../engine/game.js";
import type { Stage } from "../../engine/stage/stage.js";
import { digest } from "../../formats/digest.js";
import { placeOfField } from "../../formats/document.js";
import {
  formatMatchReplay,
  type MatchReplay,
  parseMatchHeading,
  parseMatchReplay,
} from "../../formats/replay/match-replay.js";
import {
  type Bookmark,
  formatReplay,
  type Pace,
  parseReplay,
  type Replay,
} from "../../formats/replay/replay.js";
import { parseSummary, type Summary } from "../../formats/replay/summary.js";
import { playedEnd } from "../../formats/replay/verify.js";
import { fingerprint } from "../../formats/wire/fingerprint.js";
import { gameField, parseSeriesFields } from "../../formats/wire/game-1.js";
import { formatStage } from "../../formats/wire/stage-text.js";
import { storedText } from "../../text/data/stored.js";
import { campaignText } from "../../text/menus.js";
import { FileProblem } from "../../text/problem.js";
import type { Text } from "../../text/text.js";
import {
  type Campaign,
  campaignOfFiles,
  campaignOfStages,
  designOf,
  findCampaign,
  type Level,
  levelsOf,
} from "../campaigns/campaign.js";
import { isHumanOrRival } from "../game/entrants.js";
import type { Position } from "../game/position.js";
import { scoreOf } from "../game/series.js";
import { soloFieldsOf } from "./migrations.js";
import type { Standing } from "./records.js";

/** A stage that was cleared on the way through a campaign. */
export interface Clear {
  readonly index: number;
  readonly replay: Replay;
}

/** All of one attempt at a stage, from its opening to its result. A retry is another game, with another id. */
export interface SoloGame extends Position {
  readonly kind: "solo";
  readonly id: string;
  readonly level: Level;
  /** The player's local date when it was opened. A daily counts for that day, whenever it ends. */
  readonly begunOn?: string;
  /** The game that is raced. It is not drawn if the command line asked for another seed. */
  readonly ghost?: Replay;
  /** The campaign's results before this stage. */
  readonly clears: readonly Clear[];
  /** It is played by turns though its stage has a clock, and so counts for nothing. */
  readonly isPractice: boolean;
  /** How it stood among the records when it ended. */
  readonly standing?: Standing;
}

/** All of a series of rounds. A rematch is another series, with another id. */
export interface Series {
  readonly kind: "series";
  readonly id: string;
  /** The number of ticks in all its rounds, plus the number of rounds. */
  readonly steps: number;
  /** The latest round, with the earlier ones. */
  readonly match: MatchReplay;
  readonly forgiving: boolean;
}

export type SavedGame = SoloGame | Series;

/** What a save says of itself. Reading it plays no move. */
export type GameSummary = { readonly file: string; readonly gameId: string; readonly steps: number } & (
  | (Summary & { readonly kind: "solo"; readonly hasClears: boolean; readonly isPractice: boolean })
  | (Pace & {
      readonly kind: "series";
      readonly name: Text;
      readonly players: readonly string[];
      readonly score: readonly number[];
    })
);

/**
 * Whether a game counts as progress in its campaign. A race or practice does not, since it may be on any
 * stage.
 */
export function movesCampaignOn({ ghost, isPractice }: SoloGame): boolean {
  return !ghost && !isPractice;
}

const campaignTexts = new WeakMap<Campaign, string[]>();

/**
 * How a save names its campaign. A built-in campaign is stored by id. The player's own stages are stored
 * whole, so that the save outlives their files.
 */
export function storedCampaign(campaign: Campaign): Bookmark["campaign"] {
  if (campaign.id !== null) return campaign.id;
  if (campaign.size === 1) return [];
  const texts = campaignTexts.get(campaign) ?? levelsOf(campaign).map((each) => formatStage(designOf(each)));
  campaignTexts.set(campaign, texts);
  return texts;
}

export function formatGame(game: SavedGame, date: string): string {
  const { id, steps } = game;
  if (game.kind === "series") {
    const { match, forgiving } = game;
    return formatMatchReplay(match, gameField({ id, steps, forgiving, score: scoreOf(match) }));
  }
  const { campaign, index } = game.level;
  const hasName = campaign.id === null && campaign.size > 1 && campaign.name !== campaignText.own;
  const resume = {
    campaign: storedCampaign(campaign),
    index,
    date,
    name: hasName ? campaign.name : undefined,
  };
  const fields = gameField({
    id,
    steps,
    begunOn: game.begunOn || undefined,
    dailyOf: campaign.day,
    grade: campaign.grade,
    practice: game.isPractice || undefined,
    undone: game.undone || undefined,
    ghost: game.ghost && movesOf(game.ghost),
    clears: game.clears.map((clear) => ({ index: clear.index, ...movesOf(clear.replay) })),
    standing: game.standing,
  });
  return formatReplay({ ...game.replay, record: undefined, resume }, fields);
}

/** Reads a save, and plays all of it through. */
export function parseGame(text: string): SavedGame {
  return isSeries(text) ? parseSeries(text) : parseSoloGame(text);
}

/**
 * If a file's name holds the digest of its text, the file has not been edited, so it can be listed without
 * being replayed.
 */
export function parseGameSummary(text: string, file: string): GameSummary {
  if (!file.includes(digest(text))) parseGame(text);
  if (isSeries(text)) {
    const { id, ...fields } = parseSeriesFields(text);
    return { kind: "series", file, gameId: id, ...fields, ...parseMatchHeading(text) };
  }
  const summary = parseSummary(text);
  const { id, steps, clears, practice = false } = soloFieldsOf(text);
  return Object.assign(summary, {
    kind: "solo" as const,
    file,
    gameId: id,
    steps,
    hasClears: clears.length > 0,
    isPractice: practice,
  });
}

function isSeries(text: string): boolean {
  return /"players"\s*:/.test(text);
}

function parseSeries(text: string): Series {
  const { id, steps, forgiving } = parseSeriesFields(text);
  const match = parseMatchReplay(text);
  if (!match.players.every(isHumanOrRival)) throw badField(text, "players");
  return { kind: "series", id, steps, forgiving, match };
}

function parseSoloGame(text: string): SoloGame {
  const { resume, ...replay } = parseReplay(text);
  const fields = soloFieldsOf(text);
  if (!resume || (replay.final.status !== "playing") !== (fields.standing !== undefined))
    throw badField(text, "resume");
  const alone = {
    campaign: { ...campaignOfStages([replay.stage]), day: fields.dailyOf, grade: fields.grade },
    index: 0,
  };
  const level = levelIn(resume, replay.stage) ?? alone;
  const play = (
    stage: Stage,
    { seed, tickMs, forgiving, moves, hints }: ReturnType<typeof movesOf>,
  ): Replay => {
    const final = gameOf(
      playedEnd({ stage, seed, moves: [moves] }, moves.length, placeOfField(text, "game")),
    );
    return { stage, seed, tickMs, forgiving, moves, hints, final };
  };
  const clears = fields.clears.filter(({ index }) => index < level.index);
  return {
    kind: "solo",
    id: fields.id,
    steps: fields.steps,
    begunOn: fields.begunOn,
    level,
    replay,
    undone: fields.undone,
    ghost: fields.ghost && play(replay.stage, fields.ghost),
    clears: clears.map((clear) => ({
      index: clear.index,
      replay: play(level.campaign.stage(clear.index), clear),
    })),
    isPractice: fields.practice ?? false,
    standing: fields.standing,
  };
}

/**
 * Finds a save's level. It is undefined if the campaign was not stored or has changed, and the game then
 * continues as a single stage.
 */
function levelIn({ campaign: stored, index, name }: Bookmark, stage: Stage): Level | undefined {
  const campaign = typeof stored === "string" ? findCampaign(stored) : campaignOfFiles(stored, null, name);
  // A damaged stage must be found now, not when the player reaches it.
  if (campaign?.id === null) levelsOf(campaign).forEach(designOf);
  const fits =
    campaign &&
    index < campaign.size &&
    fingerprint(campaign.stage(index), campaign) === fingerprint(stage, campaign);
  return fits ? { campaign, index } : undefined;
}

function movesOf({
  seed,
  tickMs,
  forgiving,
  moves,
  hints,
}: Replay): Pace & Pick<Replay, "seed" | "moves" | "hints"> {
  return { seed, tickMs, forgiving, moves, hints };
}

function badField(text: string, field: string): FileProblem {
  return new FileProblem(storedText.badField(field), placeOfField(text, field));
}
