import type { Replay } from "../../formats/replay/replay.js";

/** How far a solo game has come. */
export interface Position {
  readonly replay: Replay;
  /**
   * Counts each move, undo, redo and hint, so it only grows. Of two copies of a game, the one with more steps
   * is newer.
   */
  readonly steps: number;
  /** The moves that were undone and can be redone, in playing order. */
  readonly undone?: string;
}
