import type { Cell, Direction } from "../engine/grid.js";
import type { Design, Goal, ItemKind } from "../engine/stage/design.js";
import type { Language, Text } from "../text/text.js";
import type { EditorView } from "./editor-view.js";
import type { BoardView } from "./game/board-view.js";

/** What to show, in the game's terms: no colours, glyphs or pixels. */
export interface View {
  readonly language: Language;
  readonly muted: boolean;
  readonly hidesPad?: boolean;
  /** What the player must be told, whatever the screen. */
  readonly notices: readonly Text[];
  /** Something could not be saved yet, and would be lost if the game ended now. */
  readonly unsaved: boolean;
  readonly screen: ScreenView;
}

export type ScreenView = MenuView | GameView | EditorView;

export function isMenu(view: ScreenView): view is MenuView {
  return view.kind !== "game" && view.kind !== "editor";
}

/** Two people share the keyboard or the screen. */
export function isForTwo(view: ScreenView | undefined): boolean {
  return view?.kind === "game" && view.match?.players.some(({ person }) => person === 1) === true;
}

/** Something that keys do now: a hint on a keyboard, or buttons that press them. */
export interface Action {
  readonly keys: readonly string[];
  readonly label: Text;
  /** Pointers have a better way, so it gets no button. */
  readonly hintOnly?: boolean;
}

export const THINGS = ["snake", "growth", "poison", "gate", "wall", "immune"] as const;
export type Thing = (typeof THINGS)[number] | ItemKind;

/** What only some stages hold, and is explained in the first game that has it. */
export type Lesson = "ghost" | "plates" | "doors" | "expiry" | "wrap" | "gates" | Exclude<ItemKind, "growth">;

/** A map as it is drawn, in the symbols of a stage file. It may be unfinished. */
export interface Picture extends Pick<Design, "rows" | "edges"> {
  /** The look of each snake that is drawn on it, where that is not its number. */
  readonly looks?: readonly number[];
}

export interface Stars {
  readonly earned: number;
  readonly most: number;
}

export interface RowView {
  readonly id: string;
  readonly label: Text;
  readonly value?: Text;
  /** Left and right change the value. */
  readonly adjustable: boolean;
  /** What else can be done with this row, once it is in focus. */
  readonly extra?: Action;
  /** Rows of one group stand together, under its section if it has one. */
  readonly group?: string;
  /** It stands for a stage, or for a campaign by its first. */
  readonly picture?: Picture;
  readonly stars?: Stars;
  /** It stands for a snake of a match: see `SnakeView`. */
  readonly look?: number;
}

export interface Section {
  readonly group: string;
  readonly heading: Text;
  readonly note?: Text;
  readonly stars?: Stars;
}

export interface Guide {
  readonly lines: readonly Text[];
  readonly warning: Text;
  /** Of the player's snake, where it is not the first. */
  readonly look?: number;
}

export interface MenuView {
  /** A gallery is a grid of pictures where there is room. A list may be about the one stage in its `picture`. */
  readonly kind: "title" | "gallery" | "list" | "victory";
  readonly heading: Text;
  readonly lines: readonly Text[];
  readonly picture?: Picture;
  readonly stars?: Stars;
  readonly sections?: readonly Section[];
  readonly rows: readonly RowView[];
  readonly focus: number;
  /** About the row in focus. */
  readonly detail?: Text;
  readonly guide?: Guide;
  /** A line of text is being asked for. The front end takes the typing, and answers with a `text` command. */
  readonly prompt?: { readonly label: Text; readonly text: string };
  readonly actions: readonly Action[];
}

export interface PanelLine {
  readonly measure: Goal | "limit" | "moves";
  /** `B`, `+`, `-`, `G`, `T`, `M` for moves, or `!` for the time limit. */
  readonly symbol: string;
  readonly label: Text;
  readonly value: Text;
  /** Of a goal: from 0, to 1 when it is met. */
  readonly progress?: number;
  /** Time is nearly up. */
  readonly urgent?: boolean;
}

export interface Banner {
  readonly tone: "calm" | "good" | "bad";
  readonly title: Text;
  readonly lines: readonly Text[];
  /** The one of its lines that stands out. */
  readonly highlight?: Text;
  /** What this clear earned, and how many the player had until now. */
  readonly stars?: Stars & { readonly before: number };
  /** The winner's, in a match. */
  readonly look?: number;
}

/** A banner that waits for an answer, such as whether to restart. */
export interface Question extends Banner {
  /** The one that loses nothing comes first. */
  readonly answers: readonly Action[];
}

export function isQuestion(banner: Banner | Question | null): banner is Question {
  return banner !== null && "answers" in banner;
}

/** The stars that a stage has given so far, and the time to make for more. */
export interface StarGoal extends Stars {
  /** How many stars `time` earns. Once all are earned, `time` is the player's best. */
  readonly next: number;
  readonly time: Text;
  /** This game has already taken longer. */
  readonly missed: boolean;
}

export interface PlayerView {
  readonly look: number;
  readonly name: Text;
  /** For a person: 0 on the left of the keyboard or screen, 1 on the right. */
  readonly person?: number;
  /** How a person steers. */
  readonly controls?: Text;
  readonly alive: boolean;
  /** Rounds won, of `MatchView.toWin`. */
  readonly wins: number;
  /** Each goal, with a value such as `2/5`. */
  readonly mission: readonly PanelLine[];
}

export interface MatchView {
  /** In the order chosen, whatever their seats. */
  readonly players: readonly PlayerView[];
  /** The rounds that win the series. Zero in a replay of a single round. */
  readonly toWin: number;
  /** 3, 2 or 1 before play. It is the time to show whose snake is whose. */
  readonly countdown: number | null;
}

/** Undo, redo, hint or restart. It keeps its place while it can do nothing. */
export interface TurnTool {
  readonly name: "undo" | "redo" | "hint" | "restart";
  readonly key: string;
  readonly label: Text;
  readonly enabled: boolean;
  /** Holding it repeats it just now. */
  readonly repeats: boolean;
}

/** Of a game that is played a move at a time. */
export interface TurnsView {
  /** It changes with each move, refused or not, and each undo, redo and restart. */
  readonly turnNumber: number;
  /** The board that an undo has just left, with the move that it took back. */
  readonly undone: BoardView | null;
  /** The move that was just refused, and the cell to blame. */
  readonly bump: { readonly direction: Direction; readonly cell: Cell } | null;
  /** The move that a hint advises, and the cell that it enters. */
  readonly hint: { readonly direction: Direction; readonly cell: Cell } | null;
  readonly tools: readonly TurnTool[];
  /** For a screen reader: what just happened, and what lies each way. */
  readonly narration: readonly Text[];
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
  /** The wait between ticks just now, which hurry shortens. */
  readonly tickMs: number;
  readonly hurrying?: boolean;
  /** In a match these hold only what is shared: the time, and the limit. */
  readonly score: readonly PanelLine[];
  readonly mission: readonly PanelLine[];
  readonly lessons?: readonly Lesson[];
  readonly starGoal?: StarGoal;
  readonly match?: MatchView;
  /** It is or was played by turns, so its board is shown as large as can be. */
  readonly stepwise?: boolean;
  readonly turns?: TurnsView;
  readonly banner: Banner | Question | null;
  /** Given while watching instead of steering. A game that is still being played has no known end. */
  readonly playback?: { readonly lastTick: number | null };
  readonly actions: readonly Action[];
}
