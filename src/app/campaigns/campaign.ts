import type { Design } from "../../engine/stage/design.js";
import { buildStage, rulesOf, type Stage } from "../../engine/stage/stage.js";
import type { Grade } from "../../formats/grade.js";
import { parseStoredDesign, parseStoredStage } from "../../formats/stage/stored-stage.js";
import { fingerprint } from "../../formats/wire/fingerprint.js";
import { campaignText } from "../../text/menus.js";
import { puzzleText } from "../../text/puzzles.js";
import type { Text } from "../../text/text.js";
import { ADVENTURE, ARENA, CLASSIC, COURSE, ENDLESS } from "./built-in-stages.js";
import { dailyDesign, dailySeed } from "./daily.js";
import { isDay } from "./days.js";
import { CHAPTERS } from "./puzzle-chapters.js";

/** Stages that lead one to the next. A single stage is a campaign of one. */
export interface Campaign {
  /** Null for a player's own stages. */
  readonly id: string | null;
  readonly name: Text;
  /** Lets `addresses.ts` find a campaign that has no id. */
  readonly address?: string;
  readonly size: number;
  /** If set, the campaign is always played with this seed. */
  readonly seed?: number;
  /** For a daily with no id, such as a generated puzzle: the date that it counts for in the streak. */
  readonly day?: string;
  /** The grade of a generated puzzle. When it is solved, the player is offered another of that grade. */
  readonly grade?: Grade;
  stage(index: number): Stage;
  /** Returns a stage's design without building the stage, which would be too slow for a gallery. */
  design?(index: number): Design;
}

/** A stage, as a place in its campaign. */
export interface Level {
  readonly campaign: Campaign;
  readonly index: number;
}

/** Each stage is parsed when it is first needed, which keeps start-up fast. */
export function campaignOfFiles(
  files: readonly string[],
  id: string | null = null,
  name: Text = campaignText.own,
): Campaign {
  const stages: Stage[] = [];
  const designs: Design[] = [];
  return {
    id,
    name,
    size: files.length,
    stage: (index) => (stages[index] ??= parseStoredStage(files[index] as string)),
    design: (index) =>
      (designs[index] ??= stages[index]?.design ?? parseStoredDesign(files[index] as string)),
  };
}

export function campaignOfStages(stages: readonly Stage[], name: Text = campaignText.own): Campaign {
  return { id: null, name, size: stages.length, stage: (index) => stages[index] as Stage };
}

export const CAMPAIGNS = [
  campaignOfFiles(CLASSIC, "classic", campaignText.classic),
  campaignOfFiles(COURSE, "course", campaignText.course),
  campaignOfFiles(ADVENTURE, "adventure", campaignText.adventure),
] as const;
const ENDLESS_CAMPAIGN = campaignOfFiles([ENDLESS], "endless", campaignText.endless);
export const PUZZLES = campaignOfFiles(
  CHAPTERS.flatMap(({ files }) => files),
  "puzzles",
  puzzleText.heading,
);
const BUILT_IN = [...CAMPAIGNS, ENDLESS_CAMPAIGN, PUZZLES];

/** The stages for matches. Each is drawn for four snakes, and `seatPlayers` takes as many as play. */
export const ARENAS = campaignOfFiles(ARENA, "arena", campaignText.arena);

export const ENDLESS_LEVEL: Level = { campaign: ENDLESS_CAMPAIGN, index: 0 };

export function dailyLevel(timestamp: string): Level {
  const date = timestamp.slice(0, 10);
  let stage: Stage | undefined;
  let made: Design | undefined;
  const design = (): Design => (made ??= dailyDesign(date));
  const campaign = {
    id: `daily/${date}`,
    name: campaignText.daily,
    size: 1,
    seed: dailySeed(date),
    stage: (): Stage => (stage ??= buildStage(design())),
    design,
  };
  return { campaign, index: 0 };
}

export function findCampaign(id: string): Campaign | undefined {
  const date = /^daily\/(\d{4}-\d\d-\d\d)$/.exec(id)?.[1];
  return date && isDay(date)
    ? dailyLevel(date).campaign
    : [...BUILT_IN, ARENAS].find((campaign) => campaign.id === id);
}

export function levelsOf(campaign: Campaign): Level[] {
  return Array.from({ length: campaign.size }, (_, index) => ({ campaign, index }));
}

/** The stages for one player, which have records. */
export function builtInLevels(): Level[] {
  return BUILT_IN.flatMap(levelsOf);
}

/** `classic/2`, `endless` or `daily/2027-01-31`; null for a player's own stage. */
export function levelId({ campaign, index }: Level): string | null {
  return campaign.id !== null && campaign.size > 1 ? `${campaign.id}/${index + 1}` : campaign.id;
}

export function stageOf({ campaign, index }: Level): Stage {
  return campaign.stage(index);
}

export function designOf({ campaign, index }: Level): Design {
  return campaign.design?.(index) ?? campaign.stage(index).design;
}

const prints = new WeakMap<Design, string>();

/** The key under which a level's records are stored. */
export function fingerprintOf(level: Level): string {
  const design = designOf(level);
  // A daily's design may also be played as a stage of the player's own, with no seed.
  if (level.campaign.seed !== undefined) return fingerprint(rulesOf(design), level.campaign);
  if (!prints.has(design)) prints.set(design, fingerprint(rulesOf(design), {}));
  return prints.get(design) as string;
}

export function levelAfter({ campaign, index }: Level): Level | null {
  return index + 1 < campaign.size ? { campaign, index: index + 1 } : null;
}

/**
 * The level's part of a screen address, such as `course/3`. It is undefined for a level from a file or a
 * code.
 */
export function levelAddress({ campaign, index }: Level): string | undefined {
  const start = campaign.id ?? campaign.address;
  return start && `${start}/${index + 1}`;
}
