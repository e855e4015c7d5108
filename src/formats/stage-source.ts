import type { Stage } from "../engine/stage.js";
import type { Place } from "../text/problem.js";
import type { Text } from "../text/text.js";
import type { Legend } from "./legend.js";
import { buildPlaced, type PlacedDesign, parseDesign } from "./stage-file.js";

export interface Note {
  readonly kind: "warning" | "note";
  readonly text: Text;
  readonly place: Place;
}

export interface ReadStage {
  readonly stage: Stage;
  readonly notes: readonly Note[];
  readonly placeOf: PlacedDesign["placeOf"];
}

export interface ReadDesign extends PlacedDesign {
  readonly form: "stage" | "plain" | "array";
  readonly notes: readonly Note[];
}

export function readStages(text: string, fileName: string, legend?: Legend): ReadStage[] {
  return readDesigns(text, fileName, legend).map((read) => ({
    stage: buildPlaced(read),
    notes: read.notes,
    placeOf: read.placeOf,
  }));
}

export function readDesigns(text: string, fileName: string, _legend?: Legend): ReadDesign[] {
  const name = fileName.replace(/^.*[/\\]/s, "").replace(/(?<=.)\.[^.]*$/, "");
  return [{ ...parseDesign(text, name), form: "stage", notes: [] }];
}
