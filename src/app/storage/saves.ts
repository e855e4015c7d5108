import { digest } from "../../formats/digest.js";
import { MAX_DOCUMENT_BYTES } from "../../formats/document.js";
import { formatReplay, parseReplay, type Replay } from "../../formats/replay/replay.js";
import { formatStage } from "../../formats/stage/stage-file.js";
import { fingerprint } from "../../formats/wire/fingerprint.js";
import { FileProblem } from "../../text/problem.js";
import { storedText } from "../../text/stored.js";
import {
  campaignOfFiles,
  campaignOfStages,
  findCampaign,
  type Level,
  levelsOf,
  stageOf,
} from "../campaigns/campaign.js";
import type { DocumentStore } from "./document-store.js";

const PREFIX = "save-";
const LAST_GAME = "last";
export const MAX_SAVES = 20;
/** Leaves room in the file for the game itself, at up to three bytes a character. */
const MAX_CAMPAIGN_LENGTH = MAX_DOCUMENT_BYTES / 8;

export interface Save {
  readonly file: string;
  readonly level: Level;
  readonly replay: Replay;
}

/** Unfinished games, each in a file named by its time, and the last game played. */
export class Saves {
  private readonly store: DocumentStore;

  constructor(store: DocumentStore) {
    this.store = store;
  }

  /** The newest first. Each is played through to check it, so ask for no more than are needed. */
  newest(count = MAX_SAVES): Save[] {
    const saves: Save[] = [];
    for (const file of this.store.files(PREFIX).reverse()) {
      const saved = saves.length < count ? this.store.read(file, parseSave) : null;
      if (saved) saves.push({ file, ...saved.value });
    }
    return saves;
  }

  /** Saves a game in place of its earlier save, and gives the file that holds it now. */
  keep(level: Level, replay: Replay, date: string, earlier?: string): string | undefined {
    const { id } = level.campaign;
    const place = id === null ? ownCampaign(level) : { campaign: id, index: level.index };
    const text = formatReplay({ ...replay, resume: { ...place, date } });
    const file = this.store.put(`${PREFIX}${date.replace(/\D/g, "")}-${digest(text)}`, text, parseSave);
    if (!file) return earlier;
    if (earlier && earlier !== file) this.forget(earlier);
    const others = this.store.files(PREFIX).filter((other) => other !== file);
    for (const old of others.slice(0, 1 - MAX_SAVES)) if (this.store.read(old, parseSave)) this.forget(old);
    return file;
  }

  forget(file: string): void {
    this.store.discard(file);
  }

  lastGame(): Replay | null {
    return this.store.get(LAST_GAME, parseReplay)?.value ?? null;
  }

  keepAsLastGame(replay: Replay): void {
    this.store.put(LAST_GAME, formatReplay(replay), parseReplay);
  }
}

/** A player's own stages go into the save, so that it outlives their files. */
function ownCampaign(level: Level): { campaign: string[]; index: number } {
  const files =
    level.campaign.size > 1 ? levelsOf(level.campaign).map((each) => formatStage(stageOf(each).design)) : [];
  const fits = files.reduce((length, file) => length + file.length, 0) <= MAX_CAMPAIGN_LENGTH;
  return { campaign: fits ? files : [], index: level.index };
}

function parseSave(text: string): Omit<Save, "file"> {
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
