import { expect } from "vitest";
import { SymbolQuestion } from "../../src/formats/import/symbols/symbol-question.js";
import { StageError } from "../../src/formats/stage/stage-error.js";
import { readStages } from "../../src/formats/stage/stage-source.js";

/** One small map, drawn and in digits. */
export const DRAWN = ["X#######X", "#.......#", "#.<oo.+.#", "#...#...#", "#-......#", "X#######X"];
export const DIGITS = ["211111112", "100000001", "103440501", "100010001", "160000001", "211111112"];

export const separated = (separator, rows = DIGITS) => rows.map((row) => [...row].join(separator));
export const lines = (...parts) => `${parts.flat().join("\n")}\n`;
export const changed = (rows, y, row) => rows.map((old, at) => (at === y ? row : old));

export const mapsIn = (text, legend?) =>
  readStages(text, "map.txt", legend).map(({ stage }) => stage.design.rows);

export const notesOn = (text) =>
  readStages(text, "map.txt")
    .flatMap(({ notes }) => notes)
    .map(({ kind, text, place }) => `${place.line}:${place.column}: ${kind}: ${text.en}`)
    .join("\n");

/** `LINE:COLUMN: message` for a text that is no stage. */
export function errorIn(text, file = "map.txt") {
  try {
    readStages(text, file);
  } catch (error) {
    if (!(error instanceof StageError)) throw error;
    expect(error.text.ko).toMatch(/[가-힣]/);
    return `${error.line}:${error.column}: ${error.message}`;
  }
  return "no error";
}

export function questionOn(text, file = "map.txt", legend?) {
  try {
    readStages(text, file, legend);
  } catch (error) {
    if (error instanceof SymbolQuestion) return error;
    throw error;
  }
  throw new Error("it was read with no question");
}
