import type { Direction } from "../../engine/grid.js";
import type { Language, Text } from "../../text/text.js";
import type { Level } from "../campaigns/campaign.js";
import type { Host } from "../host.js";
import type { KeyPress } from "../keys.js";
import type { PuzzleOrder, PuzzleSupply } from "../puzzles/puzzle-supply.js";
import type { DocumentStore } from "../storage/document-store.js";
import type { MyStages } from "../storage/my-stages.js";
import type { Preferences } from "../storage/preferences.js";
import type { Records } from "../storage/records.js";
import type { Saves } from "../storage/saves.js";
import type { ScreenView } from "../view.js";

/** A front end turns its input into these commands. */
export type Command =
  | ({ readonly type: "key" } & KeyPress)
  /** A pointer chose a menu's row, or changed its value. */
  | { readonly type: "row"; readonly row: number; readonly change?: number }
  /** Focus moved to a menu's row. */
  | { readonly type: "focus"; readonly row: number }
  /** A touch or a gamepad steered for one of two people. */
  | { readonly type: "steer"; readonly person: number; readonly direction: Direction }
  /** Put the arrow pad away, or bring it back. The app pauses, since the board may move. */
  | { readonly type: "toggle-pad" }
  /** The answer to a menu's prompt, or null to cancel it. */
  | { readonly type: "text"; readonly text: string | null }
  | { readonly type: "seek"; readonly tick: number }
  /** Hand the player a damaged file that a notice named, and stop reading it. */
  | { readonly type: "set-aside"; readonly file: string }
  /** Hand the player all their data, with what could not be saved. */
  | { readonly type: "export" }
  /** Another running game changed the stored data. */
  | { readonly type: "reload" }
  /**
   * A key came through a Korean input method, which delays each key until the next. The app pauses, and says
   * so.
   */
  | { readonly type: "hangul" }
  /** The player is away: focus was lost, the window changed, or the process is being suspended or ended. */
  | { readonly type: "interrupt" };

/** Times are in milliseconds, on any monotonic clock. */
export interface Screen {
  handle(command: Command, now: number): void;
  view(): ScreenView;
  /** The address from which `screenAt` reopens this screen after a reload or Forward. */
  readonly address?: string;
  /** The screen is waiting for any key or for text, so the app's own shortcuts are off. */
  readonly takesAnyKey?: boolean;
  /** The generated puzzle that may be asked for next. The app makes it while this screen is shown. */
  readonly nextPuzzle?: PuzzleOrder;
  /** Whether holding this key repeats it here, as holding a direction does everywhere. */
  repeats?(key: string): boolean;
  /** Called before Back closes it. True keeps it open, because it now has a question for the player. */
  asksBeforeClosing?(): boolean;
  /** Called each time that the screen becomes the top one. */
  shown?(now: number): void;
  /** The time at which `advance` should next be called, or null if nothing happens until a command comes. */
  wakeAt?(): number | null;
  advance?(now: number): void;
}

/** What screens share. */
export interface Context {
  readonly host: Host;
  readonly store: DocumentStore;
  readonly myStages: MyStages;
  readonly preferences: Preferences;
  readonly records: Records;
  readonly saves: Saves;
  readonly puzzles: PuzzleSupply;
  /** The seed and speed from the command line, which override those of a challenge. */
  readonly given: { readonly seed?: number; readonly tickMs?: number };
  readonly language: Language;
  tell(notice: Text): void;
  /** The seed for a new game. */
  seedFor(level: Level): number;
  /** Puts a screen over the current one. */
  open(screen: Screen): void;
  /** Closes the current screen. Closing the last ends the app. */
  close(): void;
}
