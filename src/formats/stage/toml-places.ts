import { FILE_START, type Place } from "../../text/problem.js";
import { MAX_NESTING } from "./stage-error.js";

/** A TOML string or a comment. An unclosed string matches too, or it would be scanned again and again. */
export const STRING_OR_COMMENT =
  /'''[\s\S]*?(?:'{3,5}|$)|"""(?:\\[\s\S]?|[^\\])*?(?:"{3,5}|$)|'[^'\n]*'?|"(?:\\.|[^"\\\n])*"?|#[^\n]*/;
/** Those, and the words and marks that keys are made of. */
const TOKEN = new RegExp(`${STRING_OR_COMMENT.source}|[\\w-]+|[[\\]{}=,\\n]`, "g");

/** Where a key stands in valid TOML, or else the nearest table around it. The TOML parser keeps no places. */
export function placeOfKey(toml: string, path: readonly string[]): Place {
  const offset = offsetOfKey(toml, path);
  return offset < 0 ? FILE_START : placeOfOffset(toml, offset);
}

/** From places in a key's string to places in the file. One written with escapes has only its key's place. */
export function placesInString(toml: string, key: string, value: string): (place: Place) => Place {
  const opening = /[^=]*=[ \t]*(?:'''\n?|"""\n?|['"])/y;
  opening.lastIndex = offsetOfKey(toml, [key]);
  if (!(opening.test(toml) && toml.startsWith(value, opening.lastIndex))) {
    const place = placeOfKey(toml, [key]);
    return () => place;
  }
  const start = placeOfOffset(toml, opening.lastIndex);
  return ({ line, column }) => ({
    line: start.line + line - 1,
    column: line === 1 ? start.column + column - 1 : column,
  });
}

/** Where brackets or a dotted key first go past the limit, in any text. */
export function placeTooDeep(toml: string): Place | undefined {
  let brackets = 0;
  let words = 0;
  for (const { 0: token, index } of toml.matchAll(TOKEN)) {
    if (token === "[" || token === "{") brackets++;
    else if (token === "]" || token === "}") brackets--;
    words = "[]{}=,\n".includes(token) ? 0 : words + 1;
    if (Math.max(brackets, words) > MAX_NESTING) return placeOfOffset(toml, index);
  }
  return undefined;
}

function offsetOfKey(toml: string, path: readonly string[]): number {
  let best = { depth: 0, offset: -1 };
  for (const key of keysOf(toml)) {
    const differsAt = path.findIndex((part, index) => part !== key.path[index]);
    const depth = differsAt < 0 ? path.length : differsAt;
    if (depth > best.depth) best = { depth, offset: key.offset };
    if (depth === path.length) break;
  }
  return best.offset;
}

export function placeOfOffset(text: string, offset: number): Place {
  const lines = text.slice(0, offset).split("\n");
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

function* keysOf(toml: string): Generator<{ path: string[]; offset: number }> {
  let table: string[] = [];
  const inlineTables: string[][] = [];
  let latest: string[] = [];
  let words: string[] = [];
  let offset = 0;
  let inValue = false;
  for (const { 0: token, index } of toml.matchAll(TOKEN)) {
    if (token.startsWith("#")) continue;
    if (!"[]{}=,\n".includes(token)) {
      if (words.length === 0) offset = index;
      words.push(token.replace(/^["']|["']$/g, ""));
      continue;
    }
    if (token === "=") {
      latest = [...(inlineTables.at(-1) ?? table), ...words];
      inValue = true;
      yield { path: latest, offset };
    } else if (token === "]" && !inValue && words.length > 0) {
      table = words;
      yield { path: table, offset };
    } else if (token === "{") inlineTables.push(latest);
    else if (token === "}") inlineTables.pop();
    else if (token === "\n") inValue = false;
    words = [];
  }
}
