import type { Direction } from "../../engine/grid.js";
import type { Design } from "../../engine/stage/design.js";
import { plainMapText } from "../../text/data/plain-map.js";
import type { Note, Span } from "../span.js";
import { MAX_MAPS, StageError } from "../stage/stage-error.js";
import type { MapRow } from "./plain/map-row.js";

/**
 * A map split into a rectangle of cells whose meanings are not known yet. Each form of file has its own function to
 * split it.
 */
export interface CutMap {
  readonly cells: readonly MapRow[];
  readonly notes: Note[];
  /** What the file says beside its cells. */
  readonly settings?: Partial<Design>;
  /** The heading of a head that has no body, if the file's form defines one. */
  readonly heading?: Direction;
}

export function refuseTooMany(mapStarts: readonly Span[]): void {
  const extra = mapStarts[MAX_MAPS];
  if (extra) throw new StageError(plainMapText.tooManyMaps(MAX_MAPS), extra);
}
