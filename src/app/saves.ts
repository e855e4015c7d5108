import { MAX_DOCUMENT_BYTES } from "../formats/document.js";
import { formatReplay, goesOnFrom, parseReplay, type Replay } from "../formats/replay.js";
import { formatStage } from "../formats/stage-file.js";
import { FileProblem } from "../text/problem.js";
import { storedText } from "../text/stored.js";
import {
  campaignOfFiles,
  campaignOfStages,
  findCampaign,
  type Level,
  levelsOf,
  stageOf,
} from "./campaign.js";
import { fingerprint } from "./fingerprint.js";
import type { Shelf, Shelved } from "./shelf.js";

const PREFIX = "save-";
const LAST_GAME = "last";
export const MAX_SAVES = 8;
/** Leaves room in the file for the game itself, at up to three bytes a character. */
const MAX_CAMPAIGN_LENGTH = MAX_DOCUMENT_BYTES / 8;

export interface Save {
  readonly level: Level;
  readonly replay: Replay;
}

/** Unfinished games, one for each stage, and the last game played. */
export class Saves {
  private readonly shelf: Shelf;

  constructor(shelf: Shelf) {
    this.shelf = shelf;
  }

  /** The newest first. */
  all(): Save[] {
    return this.shelved().map(({ value }) => value);
  }

  keep(level: Level, replay: Replay, date: string): void {
    const { id } = level.campaign;
    const place = id === null ? ownCampaign(level) : { campaign: id, index: level.index };
    this.shelf.put(nameOf(level, replay), formatReplay({ ...replay, resume: { ...place, date } }), parseSave);
    if (this.shelf.files(PREFIX).length <= MAX_SAVES) return;
    for (const old of this.shelved().slice(MAX_SAVES)) this.shelf.discard(old);
  }

  /** Drops the save that this game went on from. Another game's save of the same stage stays. */
  forget(level: Level, replay: Replay): void {
    const saved = this.shelf.get(nameOf(level, replay), parseSave);
    if (saved && goesOnFrom(replay, saved.value.replay)) this.shelf.discard(saved);
  }

  lastGame(): Replay | null {
    return this.shelf.get(LAST_GAME, parseReplay)?.value ?? null;
  }

  keepAsLastGame(replay: Replay): void {
    this.shelf.put(LAST_GAME, formatReplay(replay), parseReplay);
  }

  private shelved(): Shelved<Save>[] {
    const dateOf = ({ value }: Shelved<Save>): string => value.replay.resume?.date ?? "";
    return this.shelf.all(PREFIX, parseSave).sort((a, b) => (dateOf(a) > dateOf(b) ? -1 : 1));
  }
}

function nameOf(level: Level, replay: Replay): string {
  return PREFIX + fingerprint(replay.stage, level.campaign);
}

/** A player's own stages go into the save, so that it outlives their files. */
function ownCampaign(level: Level): { campaign: string[]; index: number } {
  const files =
    level.campaign.size > 1 ? levelsOf(level.campaign).map((each) => formatStage(stageOf(each).design)) : [];
  const fits = files.reduce((length, file) => length + file.length, 0) <= MAX_CAMPAIGN_LENGTH;
  return { campaign: fits ? files : [], index: level.index };
}

function parseSave(text: string): Save {
  const replay = parseReplay(text);
  if (!replay.resume || replay.final.status !== "playing")
    throw new FileProblem(storedText.badField("resume"));
  const { campaign: given, index } = replay.resume;
  const campaign = typeof given === "string" ? findCampaign(given) : campaignOfFiles(given);
  // A damaged stage must be found now, not when the player reaches it.
  if (campaign?.id === null) levelsOf(campaign).forEach(stageOf);
  // The game goes on alone where its campaign was not kept, or has changed since.
  const fits =
    campaign &&
    index < campaign.size &&
    fingerprint(campaign.stage(index), campaign) === fingerprint(replay.stage, campaign);
  return {
    replay,
    level: fits ? { campaign, index } : { campaign: campaignOfStages([replay.stage]), index: 0 },
  };
}
