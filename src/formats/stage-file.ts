import { parse, TomlError } from "smol-toml";
import { type Design, DesignProblem } from "../engine/design.js";
import { buildStage, type Stage } from "../engine/stage.js";
import type { Place } from "../text/problem.js";
import { stageFileText } from "../text/stage-file.js";
import { printable, type Text } from "../text/text.js";
import { MAX_STAGE_BYTES, StageError } from "./stage-error.js";
import { readSettings, STAGE_FORMAT } from "./stage-settings.js";
import { placeOfKey } from "./toml-places.js";

/** A design, and the way back from its parts to the text that it was read from. */
export interface PlacedDesign {
  readonly design: Design;
  placeOf(where: DesignProblem["where"]): Place;
}

export function parseStage(text: string, defaultName = "stage"): Stage {
  return buildPlaced(parseDesign(text, defaultName));
}

export function buildPlaced({ design, placeOf }: PlacedDesign): Stage {
  try {
    return buildStage(design);
  } catch (error) {
    throw error instanceof DesignProblem ? new StageError(error.text, placeOf(error.where)) : error;
  }
}

/** Reads a stage file without judging its map, as the editor must. */
export function parseDesign(text: string, defaultName: string): PlacedDesign {
  if (text.length > MAX_STAGE_BYTES) throw new StageError(stageFileText.tooLarge);
  const toml = text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const { map, ...settings } = readSettings(parseToml(toml), defaultName, (problem, ...path) => {
    throw new StageError(problem, placeOfKey(toml, path));
  });
  const rows = map
    .split("\n")
    .map((row) => row.trim())
    .filter((row) => row !== "");
  const placeOf = (where: DesignProblem["where"]): Place =>
    typeof where === "string" ? placeOfKey(toml, [where]) : placeOfCell(toml, rows, where[0], where[1]);
  return { design: { ...settings, rows }, placeOf };
}

function parseToml(toml: string): Record<string, unknown> {
  try {
    return parse(toml);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const reason = error.message.split("\n")[0]?.replace("Invalid TOML document: ", "") ?? "";
    throw new StageError(stageFileText.notToml(printable(reason)), error);
  }
}

function placeOfCell(toml: string, rows: readonly string[], x: number, y: number): Place {
  const key = placeOfKey(toml, ["map"]);
  let row = 0;
  for (const [index, line] of toml.split("\n").entries()) {
    const start = index + 1 < key.line ? -1 : line.indexOf(rows[row] as string);
    if (start >= 0 && row++ === y) return { line: index + 1, column: start + x + 1 };
  }
  // The rows were written with escapes, so they stand nowhere as they are.
  return key;
}

/** A stage file that reads back as this design. */
export function formatStage({ name, hint, rows, mission, items, gates }: Design): string {
  const lines = [`format = ${STAGE_FORMAT}`, `name = ${formatText(name)}`];
  if (hint.en || hint.ko) lines.push(`hint = ${formatText(hint)}`);
  const parts = Object.entries({ mission, items, gates });
  for (const [key, part] of parts) if (typeof part === "string") lines.push(`${key} = "${part}"`);
  lines.push("map = '''", ...rows, "'''");
  for (const [key, part] of parts) {
    if (part === null || typeof part === "string") continue;
    lines.push(
      "",
      `[${key}]`,
      ...Object.entries(part).map(([field, value]) => `${field} = ${JSON.stringify(value)}`),
    );
  }
  return `${lines.join("\n")}\n`;
}

function formatText({ en, ko }: Text): string {
  return en === ko ? formatString(en) : `{ en = ${formatString(en)}, ko = ${formatString(ko)} }`;
}

/** JSON's escapes are TOML's too, but JSON leaves some control characters bare. */
function formatString(text: string): string {
  return JSON.stringify(text.replace(/\p{Cs}/gu, "\ufffd")).replace(
    /\p{Cc}/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
