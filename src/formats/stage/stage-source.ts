import { plainDesign } from "../../engine/stage/design.js";
import type { Stage } from "../../engine/stage/stage.js";
import { plainMapText } from "../../text/plain-map.js";
import { stageFileText } from "../../text/stage-file.js";
import { looksLikeDocument } from "../document.js";
import { readArrayMaps } from "../import/c/c-maps.js";
import { type Legend, NO_LEGEND } from "../import/plain/legend.js";
import { readPlainMaps } from "../import/plain/plain-map.js";
import type { Note } from "../span.js";
import { StageError } from "./stage-error.js";
import {
  buildPlaced,
  checkedText,
  KEY_LINE,
  type NotedDesign,
  type PlacedDesign,
  parseDesign,
} from "./stage-file.js";
import { tomlPlaces } from "./toml-places.js";

export type { Note };

export interface ReadStage {
  readonly stage: Stage;
  readonly notes: readonly Note[];
  readonly placeOf: PlacedDesign["placeOf"];
}

export interface ReadDesign extends NotedDesign {
  /** A stage file, rows of cells, or C and C++ array literals. */
  readonly form: "stage" | "plain" | "array";
}

/** Lines that only a stage file has. */
const STAGE_LINE =
  /^[ \t]*(["']?map["']?[ \t]*=[ \t]*["'](?!.*;[ \t]*$)|\w+[ \t]*=[ \t]*('''|""")|\[(mission|items|gates)\])/m;
const SETTING_LINE = /^[ \t]*(format|name|hint|mission|items|gates)[ \t]*=.*[^;\s][ \t]*$/m;
const CODE =
  /[=)\],{]\s*\{|\{\s*\d+\s*,|^[ \t]*(\{\s*[\d'"/]|#[ \t]*include\b|(const|static|char|string|std::|auto)\b.*=)|[\w>]\s*\{\s*["{]/m;

/** The stages in a file of any form. Throws a `StageError` if one of them is none. */
export function readStages(text: string, fileName: string, legend: Legend = NO_LEGEND): ReadStage[] {
  return readDesigns(text, fileName, legend).map((read) => ({
    stage: buildPlaced(read, ({ code, text }) =>
      read.form !== "stage" && code === "unpaired" ? plainMapText.orLegend(text) : text,
    ),
    notes: read.notes,
    placeOf: read.placeOf,
  }));
}

/** The same without judging the designs: a map must be a rectangle of known cells, and no more. */
export function readDesigns(text: string, fileName: string, legend: Legend = NO_LEGEND): ReadDesign[] {
  const plain = checkedText(text);
  const name = fileName.replace(/^.*[/\\]/s, "").replace(/(?<=.)\.[^.]*$/, "");
  const form = formOf(plain, fileName);
  if (form === "stage") return [{ ...parseDesign(plain, name, legend, tomlPlaces), form }];
  const maps = (form === "array" ? readArrayMaps : readPlainMaps)(plain, legend);
  return maps.map(({ rows, mission, notes, placeOf }, index) => ({
    design: { ...plainDesign(maps.length > 1 ? `${name} ${index + 1}` : name, rows), mission },
    form,
    notes: [...notes].sort((a, b) => a.place.line - b.place.line || a.place.column - b.place.column),
    placeOf,
  }));
}

function formOf(text: string, fileName: string): ReadDesign["form"] {
  if (looksLikeDocument(text)) throw new StageError(stageFileText.savedData);
  if (STAGE_LINE.test(text) || (/\.toml$/i.test(fileName) && KEY_LINE.test(text) && !/\};/.test(text)))
    return "stage";
  if (CODE.test(text.replace(/\/\/.*/g, "")) || (/\.(c|h|[ch]pp|cc)$/i.test(fileName) && text.includes("{")))
    return "array";
  return SETTING_LINE.test(text) ? "stage" : "plain";
}
