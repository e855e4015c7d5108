import { parse, TomlError } from "smol-toml";
import { type Design, DesignProblem } from "../../engine/stage/design.js";
import { buildStage, type Stage } from "../../engine/stage/stage.js";
import { stageFileText } from "../../text/data/stage-file.js";
import type { Place } from "../../text/message.js";
import { FILE_START } from "../../text/problem.js";
import { printable } from "../../text/text.js";
import type { Note } from "../span.js";
import { MAX_NESTING, StageError } from "./stage-error.js";
import { readSettings } from "./stage-settings.js";

/** A design, with a way to find each of its parts in the text that it was read from. */
export interface PlacedDesign {
  readonly design: Design;
  placeOf(where: DesignProblem["where"]): Place;
  /** How a fault in the design is reported, where there is more to say than the fault and its place. */
  errorOf?(problem: DesignProblem): StageError;
}

/** A stage from a file of any form, with what the reader has to say about it. */
export interface ReadStage {
  readonly stage: Stage;
  readonly notes: readonly Note[];
  readonly placeOf: PlacedDesign["placeOf"];
}

/**
 * Reads a stage that is built in, or that the game wrote. Its map needs no guessing, so the launch need not load the
 * importer.
 */
export function parseStoredStage(text: string): Stage {
  return buildPlaced({ design: parseStoredDesign(text), placeOf: () => FILE_START });
}

export function parseStoredDesign(text: string, defaultName = "stage"): Design {
  const { map, ...settings } = readSettings(parseToml(text), defaultName, (problem) => {
    throw new StageError(problem);
  });
  return { ...settings, rows: map.match(/\S+/g) ?? [] };
}

export function buildPlaced(placed: PlacedDesign): Stage {
  return checkPlaced(placed, buildStage);
}

/** Runs one of the engine's checks, and reports a fault at its place in the text. */
export function checkPlaced<T>({ design, placeOf, errorOf }: PlacedDesign, judge: (design: Design) => T): T {
  try {
    return judge(design);
  } catch (error) {
    if (!(error instanceof DesignProblem)) throw error;
    throw errorOf?.(error) ?? new StageError(error.text, placeOf(error.where));
  }
}

export function parseToml(toml: string): Record<string, unknown> {
  try {
    return parse(toml, { maxDepth: MAX_NESTING });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const reason = error.message.split("\n")[0]?.replace("Invalid TOML document: ", "") ?? "";
    throw new StageError(stageFileText.notToml(printable(reason)), error);
  }
}
