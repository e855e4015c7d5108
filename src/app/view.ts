import type { Game } from "../engine/game.js";
import type { Passage } from "../engine/gates.js";
import type { Direction } from "../engine/grid.js";
import type { Language, Text } from "../text/text.js";

/** What to show, in the game's terms: no colours, glyphs or pixels. */
export interface View {
  readonly language: Language;
  readonly muted: boolean;
  /** What the player must be told, whatever the screen. */
  readonly notices: readonly Text[];
  readonly screen: MenuView | GameView;
}

/** Something that keys do now: a hint on a keyboard, or buttons that press them. */
export interface Action {
  readonly keys: readonly string[];
  readonly label: Text;
  /** Pointers have a better way, so it gets no button. */
  readonly hintOnly?: boolean;
}

export const THINGS = ["snake", "growth", "poison", "gate", "wall", "immune"] as const;
export type Thing = (typeof THINGS)[number];

export interface RowView {
  readonly id: string;
  readonly label: Text;
  readonly value?: Text;
  /** Left and right change the value. */
  readonly adjustable: boolean;
  /** What else can be done with this row, once it is in focus. */
  readonly extra?: Action;
  /** Rows of one group stand together. */
  readonly group?: string;
}

export interface Guide {
  readonly lines: readonly Text[];
  readonly warning: Text;
}

export interface MenuView {
  readonly kind: "title" | "list" | "victory";
  readonly heading: Text;
  readonly lines: readonly Text[];
  readonly rows: readonly RowView[];
  readonly focus: number;
  /** About the row in focus. */
  readonly detail?: Text;
  readonly guide?: Guide;
  readonly actions: readonly Action[];
}

export interface PanelLine {
  /** `B`, `+`, `-`, `G` or `T`. */
  readonly symbol: string;
  readonly label: Text;
  readonly value: Text;
  /** Of a goal: from 0, to 1 when it is met. */
  readonly progress?: number;
}

export interface Banner {
  readonly tone: "calm" | "good" | "bad";
  readonly title: Text;
  readonly lines: readonly Text[];
}

export interface GameView {
  readonly kind: "game";
  readonly name: Text;
  readonly hint: Text;
  /** Its place in the campaign, the speed and the seed. */
  readonly facts: readonly Text[];
  readonly game: Game;
  /** The game before the latest tick, if that was played just now. */
  readonly previous: Game | null;
  /** When the next tick is due, or null while the game stands still. */
  readonly dueAt: number | null;
  readonly tickMs: number;
  readonly facing: Direction;
  /** Where the gate that the head is lined up with leads. */
  readonly passage: Passage | null;
  readonly score: readonly PanelLine[];
  readonly mission: readonly PanelLine[];
  readonly banner: Banner | null;
  /** Given while watching instead of steering. The autopilot's game has no known end. */
  readonly playback?: { readonly lastTick: number | null };
  readonly actions: readonly Action[];
}

export const WARNING_TICKS = 6;

/** The ticks left to an item or a pair once they are few, else null. A held pair stays at 0. */
export function countdown(expires: number | null, tick: number): number | null {
  return expires !== null && expires - tick <= WARNING_TICKS ? Math.max(0, expires - tick) : null;
}
