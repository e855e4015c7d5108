import { MAX_SEED } from "../../engine/random.js";
import {
  DEFAULT_GATES,
  DEFAULT_ITEMS,
  DEFAULT_OPTIONS,
  type Design,
  EXIT_RULES,
  MAX_ITEMS,
  MAX_MOST_ITEMS,
  MAX_SETTING,
  MAX_SNAKES,
  NO_GOALS,
  type StageOptions,
} from "../../engine/stage/design.js";
import { stageFileText } from "../../text/data/stage-file.js";
import { LANGUAGES, quoted, type Text, verbatim } from "../../text/text.js";
import { closestWord } from "../spelling.js";

export const STAGE_FORMAT = 3;
/** Keeps a stage within the limit for files when it is written out again, escapes and all. */
const MAX_TEXT_LENGTH = 20_000;
const TOP_KEYS = [
  "format",
  "name",
  "hint",
  "map",
  "mission",
  "items",
  "gates",
  ...Object.keys(DEFAULT_OPTIONS),
];
/** The numbers that do not run from 0 to `MAX_SETTING`. */
const RANGES: Readonly<Record<string, readonly [least: number, most: number]>> = {
  format: [1, STAGE_FORMAT],
  seed: [0, MAX_SEED],
  par: [1, MAX_SETTING],
  snakes: [1, MAX_SNAKES],
  "items.most": [1, MAX_MOST_ITEMS],
  "doors.period": [1, MAX_SETTING],
};

type Table = Readonly<Record<string, unknown>>;
/** Throws for the key at this path. */
type Reject = (text: Text, ...path: string[]) => never;

export interface StageSettings extends Omit<Design, "rows"> {
  readonly map: string;
}

/** Checks the keys and values of a parsed stage file, and fills in the defaults. */
export function readSettings(file: Table, defaultName: string, reject: Reject): StageSettings {
  const format = file.format ?? STAGE_FORMAT;
  // The format is checked first, because a newer file may have keys that are unknown here.
  if (typeof format === "number" && format > STAGE_FORMAT)
    reject(stageFileText.newerFormat(format), "format");
  readNumber(format, ["format"], reject);
  checkKeys(file, TOP_KEYS, [], reject);

  const settings = {
    name: readText(file, "name", defaultName, reject),
    hint: readText(file, "hint", "", reject),
    mission: readMission(file, reject),
    items: readItems(file, reject),
    gates: readGates(file, reject),
    ...readOptions(file, reject),
  };
  if (file.map === undefined) reject(stageFileText.noMap);
  if (typeof file.map !== "string") reject(stageFileText.wantsText("map"), "map");
  return { ...settings, map: file.map };
}

function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

function checkKeys(table: Table, known: readonly string[], path: readonly string[], reject: Reject): void {
  const key = Object.keys(table).find((candidate) => !known.includes(candidate));
  if (key === undefined) return;
  if (path[0] && TOP_KEYS.includes(key)) reject(stageFileText.keyUnderTable(key, path[0]), ...path, key);
  const meant = closestWord(key, known);
  const text = meant
    ? stageFileText.misspeltKey(quoted(key), meant)
    : stageFileText.unknownKey(quoted(key), known.join(", "));
  reject(text, ...path, key);
}

function readText(file: Table, key: string, fallback: string, reject: Reject): Text {
  const value = file[key] ?? fallback;
  const texts = isTable(value) ? Object.values(value) : [value];
  if (texts.some((text) => typeof text === "string" && text.length > MAX_TEXT_LENGTH))
    reject(stageFileText.tooLong(key, MAX_TEXT_LENGTH), key);
  if (typeof value === "string") return verbatim(value);
  if (!isTable(value)) reject(stageFileText.wantsText(key), key);
  checkKeys(value, LANGUAGES, [key], reject);
  const [en, ko] = LANGUAGES.map((language) => {
    const text = value[language];
    if (text === undefined || typeof text === "string") return text;
    return reject(stageFileText.wantsText(`${key}.${language}`), key, language);
  });
  return { en: en ?? ko ?? fallback, ko: ko ?? en ?? fallback };
}

function readMission(file: Table, reject: Reject): Design["mission"] {
  if (file.mission === undefined) return null;
  if (file.mission === "endless") return "endless";
  return readTable(file, "mission", NO_GOALS, stageFileText.wantsTableOr("mission", "endless"), reject);
}

function readItems(file: Table, reject: Reject): Design["items"] {
  const defaults = { ...DEFAULT_ITEMS, most: MAX_ITEMS };
  const { most, ...items } = readTable(file, "items", defaults, stageFileText.wantsTable("items"), reject);
  return most === MAX_ITEMS ? items : { ...items, most };
}

/** Options are accepted under `format = 1` too, so that an author who adds one does not have to update that line. */
function readOptions(file: Table, reject: Reject): StageOptions {
  const { edges, limit, seed, snakes, pace, par } = { ...DEFAULT_OPTIONS, ...file } as Table;
  if (edges !== "solid" && edges !== "wrap") reject(stageFileText.wantsEdges, "edges");
  if (pace !== "clock" && pace !== "turns") reject(stageFileText.wantsPace, "pace");
  return {
    edges,
    limit: readNumber(limit, ["limit"], reject),
    seed: seed === null ? null : readNumber(seed, ["seed"], reject),
    snakes: readNumber(snakes, ["snakes"], reject),
    doors: readTable(file, "doors", DEFAULT_OPTIONS.doors, stageFileText.wantsTable("doors"), reject),
    pace,
    par: par === null ? null : readNumber(par, ["par"], reject),
  };
}

function readGates(file: Table, reject: Reject): Design["gates"] {
  if (file.gates === "none") return "none";
  const gates = readTable(file, "gates", DEFAULT_GATES, stageFileText.wantsTableOr("gates", "none"), reject);
  if (!EXIT_RULES.includes(gates.exit)) reject(stageFileText.wantsExit, "gates", "exit");
  return gates;
}

/** Reads a table and fills in its defaults. Where the default is a number, the value must be one too. */
function readTable<T extends object>(
  file: Table,
  name: string,
  defaults: T,
  notTable: Text,
  reject: Reject,
): T {
  const table = file[name] ?? {};
  if (!isTable(table)) reject(notTable, name);
  checkKeys(table, Object.keys(defaults), [name], reject);
  const entries = Object.entries(defaults).map(([key, fallback]) => {
    const value = table[key] ?? fallback;
    return [key, typeof fallback === "number" ? readNumber(value, [name, key], reject) : value];
  });
  return Object.fromEntries(entries) as T;
}

function readNumber(value: unknown, path: readonly string[], reject: Reject): number {
  const [least, most] = RANGES[path.join(".")] ?? [0, MAX_SETTING];
  if (typeof value !== "number" || !Number.isInteger(value) || value < least || value > most) {
    reject(stageFileText.wantsNumber(path.join("."), least, most), ...path);
  }
  // TOML allows -0, which would not read back the same.
  return Math.abs(value);
}
