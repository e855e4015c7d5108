import type { Language, Text } from "../text/text.js";
import type { BoardView } from "./play/board-view.js";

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
  /** The one of its lines that stands out. */
  readonly highlight?: Text;
}

export interface GameView {
  readonly kind: "game";
  readonly name: Text;
  readonly hint: Text;
  /** Its place in the campaign, the speed and the seed. */
  readonly facts: readonly Text[];
  readonly board: BoardView;
  readonly over: boolean;
  /** When the next tick is due, or null while the game stands still. */
  readonly dueAt: number | null;
  readonly tickMs: number;
  readonly score: readonly PanelLine[];
  readonly mission: readonly PanelLine[];
  readonly banner: Banner | null;
  /** Given while watching instead of steering. The autopilot's game has no known end. */
  readonly playback?: { readonly lastTick: number | null };
  readonly actions: readonly Action[];
}
