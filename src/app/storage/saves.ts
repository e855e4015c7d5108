import { digest } from "../../formats/digest.js";
import { fitsDocument } from "../../formats/document.js";
import { formatReplay, parseReplay, type Replay } from "../../formats/replay/replay.js";
import { parseSummary } from "../../formats/replay/summary.js";
import { fingerprint } from "../../formats/wire/fingerprint.js";
import { formatStage } from "../../formats/wire/stage-text.js";
import { storedText } from "../../text/data/stored.js";
import { campaignText } from "../../text/menus.js";
import { FileProblem } from "../../text/problem.js";
import type { Text } from "../../text/text.js";
import {
  type Campaign,
  campaignOfFiles,
  campaignOfStages,
  findCampaign,
  type Level,
  levelsOf,
  stageOf,
} from "../campaigns/campaign.js";
import type { DocumentStore } from "./document-store.js";
import { type ReplaySummary, summaryReader } from "./replay-summary.js";

const PREFIX = "save-";
const LAST_GAME = "last";
export const MAX_SAVES = 20;

const readSummary = summaryReader(parseSave);

export interface Save {
  readonly file: string;
  readonly level: Level;
  readonly replay: Replay;
}

/** Unfinished games, each in a file named by its time, and the last game played. */
export class Saves {
  private readonly store: DocumentStore;
  private tooLarge: Campaign | undefined;

  constructor(store: DocumentStore) {
    this.store = store;
  }

  /** The newest first. No replay is played. */
  summaries(count = MAX_SAVES): ReplaySummary[] {
    const found: ReplaySummary[] = [];
    for (const file of this.store.files(PREFIX).reverse()) {
      const summary = found.length < count ? this.store.read(file, readSummary) : null;
      if (summary) found.push(summary.value);
    }
    return found;
  }

  /** Plays a save through. Null if it is gone, or, with a notice, damaged. */
  open({ file }: { readonly file: string }): Save | null {
    const saved = this.store.read(file, parseSave);
    return saved && { file, ...saved.value };
  }

  /** The newest first. Each is played through, so lists take `summaries`. */
  newest(count = MAX_SAVES): Save[] {
    return this.summaries(count).flatMap((summary) => this.open(summary) ?? []);
  }

  /** Another running game may have taken a save on, and finished it. */
  has(file: string): boolean {
    return this.store.files(file).length > 0;
  }

  /** Saves a game in place of its earlier save, and gives the file that holds it now. */
  keep(level: Level, replay: Replay, date: string, earlier?: string): string | undefined {
    const text = this.textOf(level, replay, date);
    // With the clock set back, the newest save must still sort last, or it would be the next to make way.
    const [now, latest] = [date, this.store.files(PREFIX).at(-1)?.split("-")[1] ?? ""].map(stampOf) as [
      bigint,
      bigint,
    ];
    const file = this.store.put(
      `${PREFIX}${now >= latest ? now : latest + 1n}-${digest(text)}`,
      text,
      readSummary,
    );
    if (!file) return earlier;
    if (earlier && earlier !== file) this.forget(earlier, file);
    if (replay.final.tick === 0) this.forgetPassed(file);
    const others = this.store.files(PREFIX).filter((other) => other !== file);
    for (const old of others.slice(0, 1 - MAX_SAVES)) {
      const summary = this.store.read(old, readSummary)?.value;
      if (!summary) continue;
      this.forget(old, file);
      this.store.tell(storedText.saveMadeWay(MAX_SAVES, summary.name));
    }
    return file;
  }

  /** The save stays until its heir, if it has one, has been written. */
  forget(file: string, heir?: string): void {
    this.store.discard(file, heir);
  }

  /** Takes in a save from elsewhere, unless it is here already or there is no room. Throws if it is damaged. */
  merge(file: string, text: string): "added" | "known" | "full" {
    const { name, seed, tickMs, moves } = readSummary(text, file);
    const ours = this.summaries();
    const isPast = (own: ReplaySummary): boolean =>
      own.name.en === name.en && own.seed === seed && own.tickMs === tickMs && own.moves.startsWith(moves);
    if (ours.some(isPast)) return "known";
    if (this.store.files(PREFIX).length >= MAX_SAVES) return "full";
    return this.store.put(`${PREFIX}${file.split("-")[1]}-${digest(text)}`, text, readSummary)
      ? "added"
      : "full";
  }

  hasLastGame(): boolean {
    return this.store.get(LAST_GAME, parseSummary) !== null;
  }

  lastGame(): Replay | null {
    return this.store.get(LAST_GAME, parseReplay)?.value ?? null;
  }

  keepAsLastGame(replay: Replay): void {
    this.store.put(LAST_GAME, formatReplay(replay), parseSummary);
  }

  /** A save of tick 0 only marks a place in a campaign. Those that lie no further on would crowd out real games. */
  private forgetPassed(file: string): void {
    const place = this.store.read(file, readSummary)?.value.resume;
    for (const { file: old, ticks, resume } of this.summaries()) {
      if (old === file || ticks > 0 || !place?.campaign.length || !resume) continue;
      if (resume.index <= place.index && String(resume.campaign) === String(place.campaign))
        this.forget(old, file);
    }
  }

  /** A player's own stages go into the save, so that it outlives their files. */
  private textOf({ campaign, index }: Level, replay: Replay, date: string): string {
    const saveOf = (stages: string | string[], name?: Text): string =>
      formatReplay({ ...replay, resume: { campaign: stages, index, date, name } });
    if (campaign.id !== null) return saveOf(campaign.id);
    if (campaign.size === 1 || campaign === this.tooLarge) return saveOf([]);
    const files = levelsOf(campaign).map((each) => formatStage(stageOf(each).design));
    const text = saveOf(files, campaign.name === campaignText.own ? undefined : campaign.name);
    if (fitsDocument(text)) return text;
    this.tooLarge = campaign;
    this.store.tell(storedText.campaignNotSaved);
    return saveOf([]);
  }
}

function stampOf(date: string): bigint {
  return BigInt(date.replace(/\D/g, ""));
}

function parseSave(text: string): Omit<Save, "file"> {
  const replay = parseReplay(text);
  if (!replay.resume || replay.final.status !== "playing")
    throw new FileProblem(storedText.badField("resume"));
  const { campaign: given, index, name } = replay.resume;
  const campaign = typeof given === "string" ? findCampaign(given) : campaignOfFiles(given, null, name);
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
