import { FileProblem } from "../text/problem.js";

/** Text that is no stage. `line` and `column` count from 1. */
export class StageError extends FileProblem {
  override readonly name = "StageError";
}

export const MAX_STAGE_BYTES = 1024 * 1024;
