import { sizeOf } from "../../editor/drawing/shapes.js";
import type { History } from "../../editor/history.js";
import { formatUndoSteps, parseUndoSteps, type UndoSteps } from "../../formats/wire/undo-1.js";

/** The undo history is kept in `sessionStorage`, which survives a reload and takes no room from the player's stages. */
const KEY = "snakegame/undo";
/** The most undo steps that are kept, and the most redo steps. A large map keeps fewer, so that they fit. */
const MOST_STEPS = 100;
const MOST_CELLS = 700_000;

export function keepUndo(history: History, address: string): void {
  const { width, height } = sizeOf(history.design.rows);
  const steps = history.steps(Math.min(MOST_STEPS, Math.floor(MOST_CELLS / (width * height))));
  try {
    sessionStorage.setItem(KEY, formatUndoSteps({ address, ...steps }));
  } catch {
    // Where storage is blocked or full, undo lasts as long as the page does.
  }
}

export function keptUndo(address: string): UndoSteps | undefined {
  try {
    const kept = parseUndoSteps(sessionStorage.getItem(KEY) ?? "");
    return kept.address === address ? kept : undefined;
  } catch {
    // No steps were stored, or they cannot be read.
    return undefined;
  }
}
