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

/** Something that the player can do now. It is shown as a key hint, or as buttons that press the keys. */
export interface Action {
  readonly keys: readonly string[];
  readonly label: Text;
  /** The action gets no button, because a mouse or a finger has a better way to do it. */
  readonly hintOnly?: boolean;
}

export const THINGS = ["snake", "growth", "poison", "gate", "wall", "immune"] as const;
export type Thing = (typeof THINGS)[number] | ItemKind;

/** A feature that only some stages have. It is explained in the first game that has it. */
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
  /** Rows of the same group are shown together, under the group's section heading if it has one. */
  readonly group?: string;
  /** The map of the row's stage, or of the first stage of the row's campaign. */
  readonly picture?: Picture;
  readonly stars?: Stars;
  /** The look of the snake that this row stands for. See `SnakeView`. */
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
  /** The look of the player's snake, if it is not the default. */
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
  /** An explanation of the row in focus. */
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
  /** The progress of a goal, from 0 to 1 when it is met. */
  readonly progress?: number;
  /** Time is nearly up. */
  readonly urgent?: boolean;
}

export interface Banner {
  readonly tone: "calm" | "good" | "bad";
  readonly title: Text;
  readonly lines: readonly Text[];
  /** The line to emphasise, if it is among `lines`. */
  readonly highlight?: Text;
  /** What this clear earned, and how many the player had until now. */
  readonly stars?: Stars & { readonly before: number };
  /** The look of the winner's snake, in a match. */
  readonly look?: number;
}

/** A banner that waits for an answer, such as whether to restart. */
export interface Question extends Banner {
  /** The answer that loses nothing comes first. */
  readonly answers: readonly Action[];
}

export function isQuestion(banner: Banner | Question | null): banner is Question {
  return banner !== null && "answers" in banner;
}

/** The stars earned on a stage so far, and the time needed to earn more. */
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
  /** The number of rounds won. `MatchView.toWin` says how many are needed. */
  readonly wins: number;
  /** Each goal, with a value such as `2/5`. */
  readonly mission: readonly PanelLine[];
}

export interface MatchView {
  /** The players are in the order in which they were chosen, not in seat order. */
  readonly players: readonly PlayerView[];
  /** The rounds that win the series. Zero in a replay of a single round. */
  readonly toWin: number;
  /** 3, 2 or 1 before play starts. While it counts, a front end shows which snake is whose. */
  readonly countdown: number | null;
}

/** Undo, redo, hint or restart. A disabled tool stays in the list, so that the buttons do not move. */
export interface TurnTool {
  readonly name: "undo" | "redo" | "hint" | "restart";
  readonly key: string;
  readonly label: Text;
  readonly enabled: boolean;
  /** Whether holding its key or button repeats it at the moment. */
  readonly repeats: boolean;
}

/** The extra view of a game that is played one move at a time. */
export interface TurnsView {
  /** It changes with each move, refused or not, and each undo, redo and restart. */
  readonly turnNumber: number;
  /** The board that an undo has just left, with the move that it took back. */
  readonly undone: BoardView | null;
  /** The move that was just refused, and the cell that blocked it. */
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
  /** The stage's place in its campaign, the speed and the seed. */
  readonly facts: readonly Text[];
  readonly board: BoardView;
  readonly over: boolean;
  /** When the next tick is due, or null while the game stands still. */
  readonly dueAt: number | null;
  /** The current wait between ticks, which is shorter while hurrying. */
  readonly tickMs: number;
  readonly hurrying?: boolean;
  /** In a match, `score` and `mission` hold only what the players share: the time and the time limit. */
  readonly score: readonly PanelLine[];
  readonly mission: readonly PanelLine[];
  readonly lessons?: readonly Lesson[];
  readonly starGoal?: StarGoal;
  readonly match?: MatchView;
  /** The game is or was played by turns, so its board is drawn as large as possible. */
  readonly stepwise?: boolean;
  readonly turns?: TurnsView;
  readonly banner: Banner | Question | null;
  /**
   * Present when the game is watched and not steered. `lastTick` is null for a game that is still being
   * played.
   */
  readonly playback?: { readonly lastTick: number | null };
  readonly actions: readonly Action[];
}
