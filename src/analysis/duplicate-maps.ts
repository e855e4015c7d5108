import { HEADS } from "../engine/stage/design.js";
import { hasRandomness } from "../engine/stage/randomness.js";
import type { Stage } from "../engine/stage/stage.js";
import { warningText } from "../text/check.js";
import { printable } from "../text/text.js";
import type { Warning } from "./inspect.js";

const HEAD_SYMBOLS: readonly string[] = Object.values(HEADS);

/** Finds the stages whose map has been seen before. */
export class DuplicateMaps {
  private readonly firstLabels = new Map<string, string>();

  warningsFor(stage: Stage, label: string): Warning[] {
    const key = mapKey(stage);
    const first = this.firstLabels.get(key);
    if (first !== undefined)
      return [{ code: "duplicate", text: warningText.duplicate(printable(first)), cells: [] }];
    this.firstLabels.set(key, label);
    return [];
  }
}

/**
 * Returns a key that is equal for equal maps, even if one is mirrored or rotated. On a stage with randomness only the
 * walls count. In a puzzle, everything that is drawn counts.
 */
export function mapKey(stage: Stage): string {
  // A mirror changes the way that a head points, so all heads are written alike.
  const drawn = (hasRandomness(stage) ? stage.map : stage.design.rows).map((row) =>
    [...row].map((symbol) => (HEAD_SYMBOLS.includes(symbol) ? HEADS.up : symbol)),
  );
  const transposed = (drawn[0] ?? []).map((_, x) => drawn.map((row) => row[x] as string));
  const views = [drawn, transposed]
    .flatMap((rows) => [rows, [...rows].reverse()])
    .flatMap((rows) => [rows, rows.map((row) => [...row].reverse())]);
  return views.map((rows) => rows.map((row) => row.join("")).join("\n")).sort()[0] as string;
}
