import { type Inspection, inspect } from "../analysis/inspect.js";
import type { Finding } from "../app/editor-view.js";
import { type Design, DesignProblem } from "../engine/stage/design.js";
import { buildStage, type Stage } from "../engine/stage/stage.js";
import { checkText } from "../text/check.js";
import { forScreen } from "../text/message.js";

export interface Review {
  readonly design: Design;
  /** Null if the design is not a valid stage, in which case the only finding says why. */
  readonly stage: Stage | null;
  readonly inspection?: Inspection;
  /** Errors first. */
  readonly findings: readonly Finding[];
}

/** Finds the errors and warnings that `check` would report, without playing the stage. */
export function review(design: Design): Review {
  try {
    const stage = buildStage(design);
    const inspection = inspect(stage);
    const { warnings, impossible } = inspection;
    const findings = [
      ...impossible.map((why): Finding => ({ kind: "error", text: checkText.impossible(why), cells: [] })),
      ...warnings.map((warning): Finding => ({ kind: "warning", ...warning, text: forScreen(warning.text) })),
    ];
    return { design, stage, inspection, findings };
  } catch (error) {
    if (!(error instanceof DesignProblem)) throw error;
    const cells = typeof error.where === "string" ? [] : [error.where];
    return { design, stage: null, findings: [{ kind: "error", text: error.text, cells }] };
  }
}
