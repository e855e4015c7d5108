import { parse, TomlError } from "smol-toml";
import { type Design, DesignProblem, MAX_SIDE, MIN_SIDE, SYMBOLS } from "../../engine/stage/design.js";
import { buildStage, type Stage } from "../../engine/stage/stage.js";
import { plainMapText } from "../../text/plain-map.js";
import { FILE_START, type Place } from "../../text/problem.js";
import { stageFileText } from "../../text/stage-file.js";
import { printable, quoted, type Text } from "../../text/text.js";
import { refuseBinary } from "../encoding.js";
import { type Legend, NO_LEGEND } from "../import/plain/legend.js";
import { blockOf } from "../import/plain/map-blocks.js";
import type { PlacedRows } from "../import/plain/map-cells.js";
import { linesOf } from "../import/plain/map-lines.js";
import { readBlock } from "../import/plain/plain-map.js";
import { type Note, note, plainText } from "../span.js";
import { MAX_NESTING, MAX_STAGE_BYTES, StageError } from "./stage-error.js";
import { readSettings, STAGE_FORMAT } from "./stage-settings.js";
import { placeOfKey, placesInString, placeTooDeep } from "./toml-places.js";

/** A line that starts with a key or a table. */
export const KEY_LINE = /^[ \t]*(["']?[\w.-]+["']?[ \t]*=(?!=)|\[[a-z]+\])/m;
const MISTYPED_KEY = /^\s*(\[?(format|name|hint|map|mission|items|gates)\b|\w+\W+["']|\w[^=]*=)/;
const MOST_TITLE_LINES = 5;
const ONLY_SYMBOLS = new RegExp(`^[${SYMBOLS.replace("-", "\\-")}]{${MIN_SIDE},${MAX_SIDE}}$`);

/** A design, and the way back from its parts to the text that it was read from. */
export interface PlacedDesign {
  readonly design: Design;
  placeOf(where: DesignProblem["where"]): Place;
}

export interface NotedDesign extends PlacedDesign {
  readonly notes: readonly Note[];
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

/** Reads a stage file without judging its design, as the editor must. */
export function parseDesign(text: string, defaultName: string, legend: Legend = NO_LEGEND): NotedDesign {
  const notes: Note[] = [];
  const toml = withoutTitle(checkedText(text), notes);
  const { map, ...settings } = readSettings(parseToml(toml), defaultName, (problem, ...path) => {
    throw new StageError(problem, placeOfKey(toml, path));
  });
  const inFile = placesInString(toml, "map", map);
  const mapNotes: Note[] = [];
  try {
    const { rows, mission, placeOf } =
      (legend.size === 0 && readExact(map)) ||
      readBlock(blockOf(linesOf(map, legend), legend), legend, settings.mission === null, mapNotes);
    return {
      design: { ...settings, rows, mission: settings.mission ?? mission },
      notes: [...notes, ...mapNotes.map((said) => ({ ...said, place: inFile(said.place) }))],
      placeOf: (where) => (typeof where === "string" ? placeOfKey(toml, [where]) : inFile(placeOf(where))),
    };
  } catch (error) {
    throw error instanceof StageError ? new StageError(error.text, inFile(error)) : error;
  }
}

/** A map just as `formatStage` writes it needs no guessing. That is quicker, and stored stages depend on no guess. */
function readExact(map: string): (PlacedRows & { mission: null }) | null {
  const rows = map.replace(/\n$/, "").split("\n");
  const isExact = (row: string): boolean => row.length === rows[0]?.length && ONLY_SYMBOLS.test(row);
  if (!rows.every(isExact)) return null;
  const placeOf: PlacedRows["placeOf"] = (where) =>
    typeof where === "string" ? FILE_START : { line: where[1] + 1, column: where[0] + 1 };
  return { rows, mission: null, placeOf };
}

/** The text as the readers take it, if it could be a stage at all. */
export function checkedText(text: string): string {
  if (text.length > MAX_STAGE_BYTES) throw new StageError(stageFileText.tooLarge);
  const plain = plainText(text);
  refuseBinary(plain);
  if (plain.trim() === "") throw new StageError(stageFileText.empty);
  return plain;
}

/** Blanks a title above the first key, which is no TOML. A line that may be a mistyped key stays. */
function withoutTitle(toml: string, notes: Note[]): string {
  const start = Math.max(0, toml.search(KEY_LINE));
  const lines = toml.slice(0, start).split("\n");
  const titles = lines.flatMap((text, index) => (/^[\s,;]*(#|$)/.test(text) ? [] : [{ text, index }]));
  if (titles.length > MOST_TITLE_LINES || titles.some(({ text }) => MISTYPED_KEY.test(text))) return toml;
  for (const { text, index } of titles) {
    notes.push(note(plainMapText.passedText(quoted(text.trim())), { line: index + 1, column: 1 }));
  }
  return "\n".repeat(lines.length - 1) + toml.slice(start);
}

function parseToml(toml: string): Record<string, unknown> {
  const tooDeep = placeTooDeep(toml);
  if (tooDeep) throw new StageError(stageFileText.tooDeep(MAX_NESTING), tooDeep);
  try {
    return parse(toml);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const reason = error.message.split("\n")[0]?.replace("Invalid TOML document: ", "") ?? "";
    throw new StageError(stageFileText.notToml(printable(reason)), error);
  }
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
