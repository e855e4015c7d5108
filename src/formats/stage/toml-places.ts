// smol-toml reads a file's values but not their positions. The parser used here keeps positions, but it takes five
// times as long, which would slow the launch. So it runs only when a message needs a position.
import { type AST, parseTOML } from "toml-eslint-parser";
import type { Place } from "../../text/message.js";
import { FILE_START } from "../../text/problem.js";
import { placeOfOffset } from "../span.js";

/**
 * This is ten times as many separators as the largest map has. A megabyte of `[1,1,1,...]` would take the parser
 * seconds.
 */
const MOST_SEPARATORS = 100_000;
/** No message names a key deeper than `mission.length`. */
const DEEPEST = 2;

/** Finds places in a stage file that is valid TOML. */
export interface TomlPlaces {
  /** Where a key stands, or else the nearest table around it. */
  ofKey(path: readonly string[]): Place;
  /** From a place in the map to one in the file. A map written with escapes has only its key's place. */
  inMap(place: Place): Place;
}

/** One name in a key: `mission.length = 5` has two. */
interface KeyName {
  readonly path: readonly string[];
  readonly offset: number;
  readonly value?: AST.TOMLContentNode;
}

export function tomlPlaces(toml: string): TomlPlaces {
  let names: readonly KeyName[] | undefined;
  const find = (path: readonly string[]): KeyName | undefined => {
    names ??= namesIn(toml);
    return names.find((name) => JSON.stringify(name.path) === JSON.stringify(path));
  };
  const ofKey = (path: readonly string[]): Place => {
    const name = find(path);
    if (name) return placeOfOffset(toml, name.offset);
    return path.length > 1 ? ofKey(path.slice(0, -1)) : FILE_START;
  };
  const inMap = ({ line, column }: Place): Place => {
    const map = find(["map"])?.value;
    if (map?.type !== "TOMLValue" || map.kind !== "string") return ofKey(["map"]);
    if (map.style === "basic" && toml.slice(...map.range).includes("\\")) return ofKey(["map"]);
    // The start is counted back from the closing quotes, since a line break after the opening ones is not part of the
    // string.
    const start = placeOfOffset(toml, map.range[1] - (map.multiline ? 3 : 1) - map.value.length);
    return { line: start.line + line - 1, column: line === 1 ? start.column + column - 1 : column };
  };
  return { ofKey, inMap };
}

function namesIn(toml: string): KeyName[] {
  if (toml.split(/[,=.[\n]/).length > MOST_SEPARATORS) return [];
  try {
    return namesUnder([], parseTOML(toml).body[0].body);
  } catch {
    // A string of over 100 KB overflows the parser's stack. The file can still be read, and messages point to its
    // start.
    return [];
  }
}

function namesUnder(
  table: readonly string[],
  entries: readonly (AST.TOMLKeyValue | AST.TOMLTable)[],
): KeyName[] {
  return entries.flatMap((entry) => {
    const value = entry.type === "TOMLKeyValue" ? entry.value : undefined;
    const inner =
      entry.type === "TOMLTable" ? entry.body : value?.type === "TOMLInlineTable" ? value.body : [];
    const { keys } = entry.key;
    const path = [...table, ...keys.map((key) => (key.type === "TOMLBare" ? key.name : key.value))];
    const own = keys.slice(0, DEEPEST - table.length).map(({ range }, index) => ({
      path: path.slice(0, table.length + index + 1),
      offset: range[0],
      value,
    }));
    return path.length < DEEPEST ? [...own, ...namesUnder(path, inner)] : own;
  });
}
