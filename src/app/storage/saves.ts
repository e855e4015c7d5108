import { digest } from "../../formats/digest.js";
import { fitsDocument } from "../../formats/document.js";
import { formatReplay, parseReplay, type Replay } from "../../formats/replay/replay.js";
import { parseSummary } from "../../formats/replay/summary.js";
import { storedText } from "../../text/data/stored.js";
import { type Campaign, campaignOfStages, type Level } from "../campaigns/campaign.js";
import { championOf, scoreOf } from "../game/series.js";
import type { Host } from "../host.js";
import type { DocumentStore } from "./document-store.js";
import { areOneOldGame } from "./migrations.js";
import {
  type Clear,
  formatGame,
  type GameSummary,
  movesCampaignOn,
  parseGame,
  parseGameSummary,
  type SavedGame,
  type SoloGame,
  storedCampaign,
} from "./saved-game.js";
import { nextName, trimReloadFiles } from "./timed-files.js";

/** The prefix of the files of games that Continue offers. */
const SAVE = "save-";
/**
 * The prefix of games that have ended or not begun. Except for `latestPlaces`, only a reload or another
 * window needs them.
 */
const RECENT = "recent-";
const LAST_GAME = "last";
/**
 * Nothing but finishing or restarting a game removes its save, so with no limit, abandoned games would fill a browser's
 * storage and leave no room for records. This many holds an attempt at every built-in stage and puzzle.
 */
export const MAX_SAVES = 100;

/**
 * Stores games by id, one in each file, and the last game played. A file is never changed: a later position
 * is written to a new file, and then the old one is removed. So windows need no lock, and cannot undo each
 * other's progress.
 */
export class Saves {
  private readonly store: DocumentStore;
  private readonly host: Host;
  private idsGiven = 0;
  private tooLarge: Campaign | undefined;

  constructor(store: DocumentStore, host: Host) {
    this.store = store;
    this.host = host;
  }

  newId(): string {
    return digest(`${this.host.timestamp()} ${this.host.randomSeed()} ${this.idsGiven++}`);
  }

  /** The games that can be continued, the newest first. No replay is played. */
  summaries(count = MAX_SAVES): GameSummary[] {
    const found: GameSummary[] = [];
    for (const file of this.store.files(SAVE).reverse()) {
      const summary = found.length < count ? this.summaryOf(file) : undefined;
      if (summary) found.push(summary);
    }
    return found;
  }

  /**
   * Loads and replays the furthest copy of a game. Returns undefined if it is gone, or if it is damaged,
   * which raises a notice.
   */
  find(id: string): SavedGame | undefined {
    const [furthest] = this.copiesOf(id);
    return furthest && this.store.read(furthest.file, parseGame)?.value;
  }

  /** How far the stored game has come, if there is one. */
  stepsOf(id: string): number | undefined {
    return this.copiesOf(id)[0]?.steps;
  }

  /** Stores a game, unless a stored copy has at least as many steps. */
  keep(game: SavedGame): void {
    if (game.steps <= (this.stepsOf(game.id) ?? -1)) return;
    const file = this.write(canContinue(game) ? SAVE : RECENT, game);
    if (!file || game.kind === "series" || game.steps === 0 || !movesCampaignOn(game)) return;
    // The campaign's place is removed, or Continue would offer it beside the game that began from it.
    const { campaign, index } = game.level;
    for (const place of campaign.id === null ? this.placesIn(campaign) : [])
      if (place.index === index) this.store.discard(place.file, file);
  }

  /**
   * A campaign's place is stored as a game of its next stage that has not begun, and holds the results so far. This
   * replaces the place at a level with `next`, or removes it after the last stage. Continue offers the place in a
   * campaign of the player's own, since Play knows only the built-in ones.
   */
  markPlace({ campaign, index }: Level, next: SoloGame | undefined): void {
    const passed = this.placesIn(campaign).filter((place) => place.index <= (next?.level.index ?? index));
    const file = next && this.write(campaign.id === null ? SAVE : RECENT, next);
    for (const place of file || !next ? passed : []) this.store.discard(place.file, file);
  }

  /** The results that led to a level, if the campaign was left there. */
  clearsBefore({ campaign, index }: Level): readonly Clear[] {
    const place = index > 0 ? this.placesIn(campaign).findLast((each) => each.index === index) : undefined;
    const game = place && this.store.read(place.file, parseGame)?.value;
    return game?.kind === "solo" ? game.clears : [];
  }

  /** Removes a game, unless another window has taken it further. It stays until the file that replaces it is written. */
  forget({ id, steps }: SavedGame, replacement?: string): void {
    for (const copy of this.copiesOf(id)) if (copy.steps <= steps) this.store.discard(copy.file, replacement);
  }

  /**
   * Adds an imported save or campaign's results, unless the copy here is as far on or there is no room.
   * Throws if the text is damaged or cannot be saved.
   */
  merge(file: string, text: string): "added" | "known" | "full" {
    const theirs = parseGame(text);
    const same = this.all().filter((ours) => this.isSameGame(ours, theirs, text));
    if (!canContinue(theirs) && theirs.steps > 0) return "known";
    if (same.some(({ steps }) => steps >= theirs.steps)) return "known";
    if (file.startsWith(RECENT)) return theirs.kind === "solo" ? this.mergePlace(theirs, text) : "known";
    const staying = this.store.files(SAVE).filter((each) => !same.some((ours) => ours.file === each));
    if (staying.length >= MAX_SAVES) return "full";
    const added = this.store.putNow(`${SAVE}${file.split("-")[1]}-${digest(text)}`, text, parseGameSummary);
    for (const ours of same) this.store.discard(ours.file, added);
    return "added";
  }

  /** Stores an imported last game, if there is none here. Throws if it is damaged or cannot be saved. */
  mergeLastGame(text: string): void {
    if (!this.hasLastGame()) this.store.putNow(LAST_GAME, formatReplay(parseReplay(text)), parseSummary);
  }

  /** The files that only a reload would miss, the oldest first. */
  throwawayFiles(): string[] {
    const places = this.latestPlaces();
    return this.store.files(RECENT).filter((file) => !places.includes(file));
  }

  /** For each built-in campaign, the file that holds its results so far. */
  latestPlaces(): string[] {
    const places = new Map<string, string>();
    for (const each of this.all()) if (isPlace(each) && each.id !== null) places.set(each.id, each.file);
    return [...places.values()];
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

  private write(prefix: string, game: SavedGame): string | undefined {
    const { store } = this;
    const date = this.host.timestamp();
    const text = this.textOf(game, date);
    const file = store.put(nextName(store, prefix, date, text), text, parseGameSummary);
    if (!file) return undefined;
    // The copies are listed after the write, so that if two windows write at once, one of them sees both
    // files.
    const [furthest, ...passed] = this.copiesOf(game.id);
    for (const copy of passed) store.discard(copy.file, furthest?.file);
    if (prefix === RECENT) trimReloadFiles(store, this.throwawayFiles());
    else this.dropOldestFor(file);
    return file;
  }

  /** Of two sets of results for a campaign, the one that reaches further wins. */
  private mergePlace({ level }: SoloGame, text: string): "added" | "known" {
    if (this.placesIn(level.campaign).some(({ index }) => index >= level.index)) return "known";
    this.store.putNow(nextName(this.store, RECENT, this.host.timestamp(), text), text, parseGameSummary);
    return "added";
  }

  private dropOldestFor(file: string): void {
    const others = this.store.files(SAVE).filter((other) => other !== file);
    for (const old of others.slice(0, 1 - MAX_SAVES).flatMap((each) => this.summaryOf(each) ?? [])) {
      this.store.discard(old.file, file);
      this.store.tell(storedText.saveMadeWay(MAX_SAVES, old.name));
    }
  }

  /** A campaign that is too large for a file is left out, and the game goes on alone. */
  private textOf(game: SavedGame, date: string): string {
    if (game.kind === "series") return formatGame(game, date);
    if (game.level.campaign !== this.tooLarge) {
      const text = formatGame(game, date);
      if (fitsDocument(text)) return text;
      this.tooLarge = game.level.campaign;
      this.store.tell(storedText.campaignNotSaved);
    }
    const level = { campaign: campaignOfStages([game.replay.stage]), index: 0 };
    return formatGame({ ...game, level, clears: [] }, date);
  }

  private isSameGame(ours: GameSummary, theirs: SavedGame, theirText: string): boolean {
    if (ours.gameId === theirs.id) return true;
    if (ours.kind !== "solo" || theirs.kind !== "solo" || ours.seed !== theirs.replay.seed) return false;
    const ourText = this.store.textOf(ours.file);
    return ourText !== null && areOneOldGame(ourText, theirText);
  }

  /** What `markPlace` has kept of a campaign. */
  private placesIn(campaign: Campaign): { readonly file: string; readonly index: number }[] {
    if (campaign.size === 1) return [];
    const stored = String(storedCampaign(campaign));
    return this.all()
      .filter(isPlace)
      .flatMap(({ file, resume }) =>
        resume && String(resume.campaign) === stored ? [{ file, index: resume.index }] : [],
      );
  }

  /** The stored copies of a game, the furthest first. All windows rank them alike. */
  private copiesOf(id: string): GameSummary[] {
    return this.all()
      .filter(({ gameId }) => gameId === id)
      .sort((a, b) => b.steps - a.steps);
  }

  private all(): GameSummary[] {
    const files = this.store.withOneListing(() =>
      [RECENT, SAVE].flatMap((prefix) => this.store.files(prefix)),
    );
    return files.flatMap((file) => this.summaryOf(file) ?? []);
  }

  private summaryOf(file: string): GameSummary | undefined {
    return this.store.readOnce(file, parseGameSummary);
  }
}

/** Whether `markPlace` wrote this save. A place from an earlier release holds no results. */
function isPlace(game: GameSummary): game is Extract<GameSummary, { kind: "solo" }> {
  return game.kind === "solo" && game.steps === 0 && (game.hasClears || game.file.startsWith(SAVE));
}

function canContinue(game: SavedGame): boolean {
  const goesOn = game.kind === "solo" ? !game.standing : championOf(scoreOf(game.match)) === undefined;
  return goesOn && game.steps > 0;
}
