import { FILE_START, type Place } from "../../text/problem.js";
import { placeOfOffset } from "../span.js";
import { StageError } from "./stage-error.js";
import { parseToml } from "./stored-stage.js";

/** Put before a word, to see whether the parser then finds a key of that name. */
const MARK = "_here_";
/** Characters parsed in looking for one key, which bounds the time that a huge file takes to refuse. */
const MAX_EFFORT = 5_000_000;

/** Finds places in a valid stage file, whose `map` has this value. */
export interface TomlPlaces {
  /** Where a key stands, or else the nearest table around it. */
  ofKey(path: readonly string[]): Place;
  /** From a place in the map to one in the file. A map written with escapes has only its key's place. */
  inMap(place: Place): Place;
}

export function tomlPlaces(toml: string, map: string): TomlPlaces {
  let mapKey: number | undefined;
  const ofKey = (path: readonly string[]): Place => {
    const offset = offsetOfKey(toml, path);
    if (offset >= 0) return placeOfOffset(toml, offset);
    return path.length > 1 ? ofKey(path.slice(0, -1)) : FILE_START;
  };
  const inMap = ({ line, column }: Place): Place => {
    const opening = /[^=]*=[ \t]*(?:'''\n?|"""\n?|['"])/y;
    mapKey ??= offsetOfKey(toml, ["map"]);
    opening.lastIndex = mapKey < 0 ? toml.length : mapKey;
    if (!(opening.test(toml) && toml.startsWith(map, opening.lastIndex))) return ofKey(["map"]);
    const start = placeOfOffset(toml, opening.lastIndex);
    return { line: start.line + line - 1, column: line === 1 ? start.column + column - 1 : column };
  };
  return { ofKey, inMap };
}

/** The parser keeps no places, but it can be asked: a key is the use of its name that renames it when it is marked. */
function offsetOfKey(toml: string, path: readonly string[]): number {
  const name = path.at(-1);
  // An empty name is found everywhere, for ever.
  if (!name) return -1;
  const marked = [...path.slice(0, -1), MARK + name];
  let effort = MAX_EFFORT;
  for (
    let at = toml.indexOf(name);
    at >= 0 && effort > 0;
    at = toml.indexOf(name, at + 1), effort -= toml.length
  ) {
    if (hasKey(toml.slice(0, at) + MARK + toml.slice(at), marked))
      return /["']/.test(toml.charAt(at - 1)) ? at - 1 : at;
  }
  return -1;
}

function hasKey(toml: string, path: readonly string[]): boolean {
  try {
    return (
      path.reduce<unknown>(
        (table, key) => (table as Record<string, unknown> | undefined)?.[key],
        parseToml(toml),
      ) !== undefined
    );
  } catch (error) {
    if (error instanceof StageError) return false;
    throw error;
  }
}
