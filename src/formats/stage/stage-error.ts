import { FileProblem } from "../../text/problem.js";

/** The error for text that is not a valid stage. `line` and `column` count from 1. */
export class StageError extends FileProblem {
  override readonly name = "StageError";
}

export const MAX_STAGE_BYTES = 1024 * 1024;
/** How deep brackets, braces and dotted keys may go. */
export const MAX_NESTING = 32;
/** How many maps one file may hold. */
export const MAX_MAPS = 100;
/** How many rows a file may hold, and how many characters a row. Past it, reading stops at once. */
export const MAX_ROWS = 10_000;
