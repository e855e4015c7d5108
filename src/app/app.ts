import { MAX_TICK_MS } from "../formats/replay/speed.js";
import type { Settings } from "../formats/settings.js";
import { gameText } from "../text/game.js";
import { Problem } from "../text/problem.js";
import type { Language, Text } from "../text/text.js";
import { type Level, stageOf } from "./campaigns/campaign.js";
import { withChosenLook } from "./chosen-look.js";
import type { Host } from "./host.js";
import { directionOf } from "./keys.js";
import { type PuzzleOrder, PuzzleSupply } from "./puzzles/puzzle-supply.js";
import type { Command, Context, Screen } from "./screens/screen.js";
import { DocumentStore, damagedFileOf, isAboutUnsaved } from "./storage/document-store.js";
import { withLocalDays } from "./storage/migrations.js";
import { MyStages } from "./storage/my-stages.js";
import { Preferences } from "./storage/preferences.js";
import { Records } from "./storage/records.js";
import { Saves } from "./storage/saves.js";
import { seenReplayFiles } from "./storage/seen-replays.js";
import type { View } from "./view.js";

const SEEKING_KEYS = ["[", "]", "pageup", "pagedown"];

export interface AppOptions {
  /** Replaces the random seed. The daily stage keeps its own seed, so that its records stay comparable. */
  readonly seed?: number;
  /** These settings apply to this run only, and are not stored. */
  readonly settings?: Partial<Settings>;
}

/**
 * The app is a stack of screens. A front end passes it commands and the time, and asks when to wake it next.
 */
export class App implements Context {
  readonly host: Host;
  readonly store: DocumentStore;
  readonly myStages: MyStages;
  readonly preferences: Preferences;
  readonly records: Records;
  readonly saves: Saves;
  readonly puzzles: PuzzleSupply;
  readonly given: Context["given"];
  private readonly screens: Screen[] = [];
  private lastShown: Screen | undefined;
  private lastKeyScreen: Screen | undefined;
  private told: readonly Text[] = [];

  constructor(host: Host, { seed, settings = {} }: AppOptions = {}) {
    const store: DocumentStore = new DocumentStore(
      host.storage,
      (notice) => this.tell(notice),
      () => [...seenReplayFiles(store), ...this.saves.throwawayFiles()],
    );
    this.host = host;
    this.given = { seed, tickMs: settings.tickMs };
    this.store = store;
    this.myStages = new MyStages(store, () => host.timestamp());
    this.puzzles = new PuzzleSupply(() => host.randomSeed());
    this.records = new Records(store);
    this.preferences = new Preferences(store, settings, (stored) =>
      withLocalDays(stored, () => this.records.dates(), host.timestamp()),
    );
    this.saves = new Saves(store, host);
  }

  /** The last screen has been closed. */
  get done(): boolean {
    return this.screens.length === 0;
  }

  get language(): Language {
    return this.preferences.current.language ?? this.host.language;
  }

  /**
   * A key dismisses the first notice, but only while nothing moves, so that steering cannot dismiss it
   * unread.
   */
  get notices(): readonly Text[] {
    return this.store.hasUnsaved ? this.told : this.told.filter((notice) => !isAboutUnsaved(notice));
  }

  /** The open screens, from the first to the one that is shown. */
  get trail(): readonly Screen[] {
    return this.screens;
  }

  /**
   * Closes screens until `depth` are left, as a browser's Back does. A game that is closed is paused and
   * saved.
   */
  backTo(depth: number, now: number): void {
    while (this.screens.length > depth) {
      this.top?.handle({ type: "interrupt" }, now);
      if (this.top?.asksBeforeClosing?.()) break;
      this.close();
    }
    this.noteTopShown(now);
  }

  /** Puts a screen over the others, at a front end's request. */
  push(screen: Screen, now: number): void {
    this.command({ type: "interrupt" }, now);
    this.open(screen);
    this.noteTopShown(now);
  }

  /** Opens a screen at a front end's request, and closes all others except the first. */
  show(screen: Screen, now: number): void {
    this.command({ type: "interrupt" }, now);
    this.screens.splice(1, this.screens.length, screen);
    this.noteTopShown(now);
  }

  command(command: Command, now: number): void {
    if (command.type === "hangul") {
      this.command({ type: "interrupt" }, now);
      this.tell(gameText.hangulIsLate);
      return;
    }
    if (command.type === "toggle-pad") {
      this.command({ type: "interrupt" }, now);
      this.preferences.change({ hidesPad: !this.preferences.current.hidesPad });
      return;
    }
    if (command.type === "key" && command.repeat && !this.takesRepeatsOf(command.key)) return;
    if (command.type === "key") this.lastKeyScreen = this.top;
    // A player who does something else no longer waits for a puzzle.
    if (command.type === "key" || command.type === "row") this.puzzles.cancelRequest();
    // A screen whose next wake is far off, such as at midnight, also counts as still.
    const isStill = (this.top?.wakeAt?.() ?? Number.POSITIVE_INFINITY) - now > MAX_TICK_MS;
    const idleKey = command.type === "key" && !command.repeat && isStill;
    if (idleKey || command.type === "row") this.told = this.notices.slice(1);
    if (command.type === "set-aside") this.setAside(command.file);
    if (command.type === "export") this.host.exportData?.();
    if (idleKey || command.type !== "key") this.store.retry();
    if (command.type === "reload") this.preferences.reload();
    if (command.type === "key" && command.key === "m" && this.host.hasSound && !this.top?.takesAnyKey) {
      this.preferences.change({ muted: !this.preferences.current.muted });
    } else this.passToTop(command, now);
    this.noteTopShown(now);
  }

  /** The time at which `advance` should next be called, or null if nothing happens until a command comes. */
  wakeAt(): number | null {
    return this.unmadePuzzle === undefined ? (this.top?.wakeAt?.() ?? null) : 0;
  }

  advance(now: number): void {
    const { top, unmadePuzzle } = this;
    // A puzzle that the player is waiting for is generated before the screen does its own work. A puzzle that
    // is generated in advance waits for the screen.
    const isScreenDue = !this.puzzles.awaited && (top?.wakeAt?.() ?? Number.POSITIVE_INFINITY) <= now;
    if (unmadePuzzle === undefined || isScreenDue) top?.advance?.(now);
    else if (this.puzzles.work(unmadePuzzle)) {
      // The screen is refreshed, because its rows may show the new puzzle.
      top?.shown?.(now);
      this.noteTopShown(now);
    }
  }

  view(): View {
    // The screen's view is built before the notices are read, because reading a record may add a notice.
    const screen = this.store.withOneListing(() => (this.top as Screen).view());
    const waiting = this.puzzles.notice;
    const { muted, hidesPad, look = 0 } = this.preferences.current;
    return {
      language: this.language,
      muted,
      hidesPad,
      notices: waiting ? [waiting, ...this.notices] : this.notices,
      unsaved: this.store.hasUnsaved,
      screen: withChosenLook(screen, look),
    };
  }

  tell(notice: Text): void {
    this.told = [...this.notices.filter(({ en }) => en !== notice.en), notice];
  }

  /** Takes away a notice that has been read, or no longer holds. */
  withdraw(notice: Text): void {
    this.puzzles.noteDismissed(notice);
    this.told = this.notices.filter((each) => each !== notice);
  }

  seedFor(level: Level): number {
    return level.campaign.seed ?? this.given.seed ?? stageOf(level).seed ?? this.host.randomSeed();
  }

  open(screen: Screen): void {
    this.screens.push(screen);
  }

  close(): void {
    this.screens.pop();
  }

  private get top(): Screen | undefined {
    return this.screens.at(-1);
  }

  private get unmadePuzzle(): PuzzleOrder | undefined {
    const order = this.puzzles.awaited ?? this.top?.nextPuzzle;
    return order === undefined || this.puzzles.peek(order) ? undefined : order;
  }

  /**
   * A held key repeats only if it steers, moves, seeks or undoes, and only on the screen where it was
   * pressed.
   */
  private takesRepeatsOf(key: string): boolean {
    if (this.top !== this.lastKeyScreen || this.top?.takesAnyKey) return false;
    return (
      directionOf(key, this.preferences.current.keys) !== undefined ||
      SEEKING_KEYS.includes(key) ||
      this.top?.repeats?.(key) === true
    );
  }

  /**
   * Lists do not fully validate the player's stages, so choosing one may throw a `Problem`, which becomes a
   * notice.
   */
  private passToTop(command: Command, now: number): void {
    try {
      this.top?.handle(command, now);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.tell(error.text);
    }
  }

  private setAside(file: string): void {
    this.told = this.notices.filter((notice) => damagedFileOf(notice) !== file);
    this.host.download?.(file, this.store.textOf(file) ?? "");
    this.store.setAside(file);
  }

  /** Tells the top screen if it has just come to the top. */
  private noteTopShown(now: number): void {
    if (this.top === this.lastShown) return;
    this.puzzles.cancelRequest();
    this.top?.shown?.(now);
    this.lastShown = this.top;
  }
}
