import { MAX_SIDE, MIN_SIDE, SYMBOLS } from "../../engine/stage/design.js";
import type { Stage } from "../../engine/stage/stage.js";
import { stageFileText } from "../../text/data/stage-file.js";
import { FILE_START } from "../../text/problem.js";
import { fitsDocument } from "../document.js";
import { readLooseMap } from "../import/loose-map.js";
import { type Legend, NO_LEGEND } from "../import/symbols/legend.js";
import type { PlacedRows } from "../import/symbols/map-cells.js";
import { type Note, plainText, refuseBinary } from "../span.js";
import { MAX_STAGE_BYTES, StageError } from "./stage-error.js";
import { readSettings } from "./stage-settings.js";
import { buildPlaced, type PlacedDesign, parseStoredStage, parseToml } from "./stored-stage.js";
import { tomlPlaces } from "./toml-places.js";
import { asToml } from "./typed-toml.js";

export { formatStage } from "../wire/stage-text.js";
export { buildPlaced, type PlacedDesign };

const ONLY_SYMBOLS = new RegExp(`^[${SYMBOLS.replace("-", "\\-")}]{${MIN_SIDE},${MAX_SIDE}}$`);

export interface NotedDesign extends PlacedDesign {
  readonly notes: readonly Note[];
}

/** A stage file as a person may have typed it. */
export function parseStage(text: string, defaultName = "stage"): Stage {
  return buildPlaced(parseDesign(text, defaultName));
}

/** A stage in a replay or a code. The game writes these exactly, but another program may put one there as it was typed. */
export function parseSentStage(text: string): Stage {
  try {
    return parseStoredStage(text);
  } catch (error) {
    if (error instanceof StageError) return parseStage(text);
    throw error;
  }
}

/** Reads a stage file without judging its design, as the editor must. */
export function parseDesign(text: string, defaultName: string, legend: Legend = NO_LEGEND): NotedDesign {
  const notes: Note[] = [];
  const toml = asToml(checkedText(text), notes);
  const file = parseToml(toml);
  const { ofKey, inMap } = tomlPlaces(toml);
  const { map, ...settings } = readSettings(file, defaultName, (problem, ...path) => {
    throw new StageError(problem, ofKey(path));
  });
  const mapNotes: Note[] = [];
  try {
    const { rows, mission, placeOf } =
      (legend.size === 0 && readExact(map)) || readLooseMap(map, legend, settings, mapNotes);
    return {
      design: { ...settings, rows, mission: settings.mission ?? mission },
      notes: [...notes, ...mapNotes.map((said) => ({ ...said, place: inMap(said.place) }))],
      placeOf: (where) => (typeof where === "string" ? ofKey([where]) : inMap(placeOf(where))),
    };
  } catch (error) {
    throw error instanceof StageError ? new StageError(error.text, inMap(error)) : error;
  }
}

/** A map just as `formatStage` writes it needs no guessing. */
function readExact(map: string): (PlacedRows & { mission: null }) | null {
  const rows = map.replace(/\n$/, "").split("\n");
  const isExact = (row: string): boolean => row.length === rows[0]?.length && ONLY_SYMBOLS.test(row);
  if (!rows.every(isExact)) return null;
  const placeOf: PlacedRows["placeOf"] = (where) =>
    typeof where === "string" ? FILE_START : { line: where[1] + 1, column: where[0] + 1 };
  return { rows, mission: null, placeOf };
}

/** Normalises the text for the readers. Throws if it is too large, binary or empty. */
export function checkedText(text: string): string {
  if (!fitsDocument(text, MAX_STAGE_BYTES)) throw new StageError(stageFileText.tooLarge);
  const plain = plainText(text);
  refuseBinary(plain);
  if (plain.trim() === "") throw new StageError(stageFileText.empty);
  return plain;
}
