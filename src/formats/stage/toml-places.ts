import { type AST, parseTOML, traverseNodes } from "toml-eslint-parser";
import { FILE_START, type Place } from "../../text/problem.js";
import { placeOfOffset } from "../span.js";

/** The parser that keeps places is slow, and overflows the stack on longer strings. So values come from another. */
const MAX_LENGTH = 100_000;

type Keyed = AST.TOMLKeyValue | AST.TOMLTable;

/** Finds places in a valid stage file, whose `map` has this value. */
export interface TomlPlaces {
  /** Where a key stands, or else the nearest table around it. */
  ofKey(path: readonly string[]): Place;
  /** From a place in the map to one in the file. A map written with escapes has only its key's place. */
  inMap(place: Place): Place;
}

export function tomlPlaces(toml: string, map: string): TomlPlaces {
  let found: Map<string, Keyed> | undefined;
  const nodeAt = (path: readonly string[]): Keyed | undefined => {
    found ??= nodesByPath(map.length > 1000 ? toml.replace(map, map.replace(/.+/g, "")) : toml);
    return path.length === 0 ? undefined : (found.get(path.join("\n")) ?? nodeAt(path.slice(0, -1)));
  };
  const ofKey = (path: readonly string[]): Place => {
    const start = nodeAt(path)?.key.loc.start;
    return start ? { line: start.line, column: start.column + 1 } : FILE_START;
  };
  const inMap = ({ line, column }: Place): Place => {
    const opening = /[^=]*=[ \t]*(?:'''\n?|"""\n?|['"])/y;
    opening.lastIndex = nodeAt(["map"])?.range[0] ?? toml.length;
    if (!(opening.test(toml) && toml.startsWith(map, opening.lastIndex))) return ofKey(["map"]);
    const start = placeOfOffset(toml, opening.lastIndex);
    return { line: start.line + line - 1, column: line === 1 ? start.column + column - 1 : column };
  };
  return { ofKey, inMap };
}

/** The first node that names each key. */
function nodesByPath(toml: string): Map<string, Keyed> {
  const nodes = new Map<string, Keyed>();
  const outer: string[][] = [[]];
  const enterNode = (node: AST.TOMLNode): void => {
    if (!("key" in node)) return;
    const path = [...(outer.at(-1) ?? [])];
    // A stage's keys go two deep.
    for (const key of node.key.keys.slice(0, 2)) {
      path.push("name" in key ? key.name : key.value);
      if (!nodes.has(path.join("\n"))) nodes.set(path.join("\n"), node);
    }
    outer.push(path);
  };
  try {
    const file = parseTOML(toml.length > MAX_LENGTH ? "" : toml, { tomlVersion: "1.1" });
    traverseNodes(file, { enterNode, leaveNode: (node) => "key" in node && outer.pop() });
  } catch {
    // The two parsers differ on oddities, such as a 30th of February. A message is still right without its place.
  }
  return nodes;
}
