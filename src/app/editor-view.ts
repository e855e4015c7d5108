import type { WarningCode } from "../analysis/inspect.js";
import type { Cell } from "../engine/grid.js";
import type { Edges } from "../engine/stage/board.js";
import type { Pose } from "../engine/stage/drawn-snake.js";
import type { Text } from "../text/text.js";

/**
 * The brushes are in the order of their keys. Up to the gate, each key is the digit that a plain map uses for
 * that cell.
 */
export const BRUSHES = [
  "floor",
  "wall",
  "immune",
  "snake",
  "body",
  "growth",
  "poison",
  "gate",
  "doorA",
  "doorB",
  "plate",
] as const;
export type Brush = (typeof BRUSHES)[number];

/** What the editor shows. A test play uses `GameView` instead. */
export interface EditorView {
  readonly kind: "editor";
  /** The stage's name. */
  readonly heading: Text;
  readonly map: MapView;
  readonly palette: readonly (readonly [heading: Text, entries: readonly PaletteEntry[]])[];
  /**
   * Errors and warnings, with the one under the cursor first. This is null until a large map has been
   * checked.
   */
  readonly findings: readonly Finding[] | null;
  /** Null while the design is not a valid stage. */
  readonly verdict: VerdictView | null;
  readonly message: Message | null;
  readonly advice: Text;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

/** The solver's result for a stage with no randomness, or the autopilot's result for any other stage. */
export interface VerdictView {
  readonly bySolver: boolean;
  readonly brief: Message;
  /** Names a built-in stage of about the same difficulty. */
  readonly likeness?: Text;
  readonly lines: readonly Text[];
  /** Runs from 0 to 1, and is 1 when the work has stopped. */
  readonly progress: number;
  readonly hasSolution: boolean;
  /** A par that one key would set, and where it comes from. */
  readonly parOffer?: Text;
}

export interface MapView {
  readonly width: number;
  readonly height: number;
  /** The map, including the shape that is being drawn. */
  readonly rows: readonly string[];
  readonly cursor: Cell;
  /** The other cells that would be painted because mirroring is on. */
  readonly cursorImages: readonly Cell[];
  /**
   * Each snake is listed head first. The list is empty while the snakes cannot be told apart, though `rows`
   * still has their cells.
   */
  readonly snakes: readonly Pose[];
  /** True if no snake is drawn, in which case `snakes` holds the one that the game would place. */
  readonly snakeIsDefault: boolean;
  readonly edges: Edges;
  readonly findings: readonly Finding[];
}

/** A brush, a tool or a command, and the key that chooses it. */
export interface PaletteEntry {
  readonly key: string;
  readonly label: Text;
  readonly brush?: Brush;
  readonly chosen?: boolean;
}

export interface Finding {
  /** An error is what `check` would fail. */
  readonly kind: "error" | "warning";
  readonly code?: WarningCode;
  readonly text: Text;
  readonly cells: readonly Cell[];
}

export interface Message {
  readonly tone: "calm" | "good" | "bad";
  readonly text: Text;
}
