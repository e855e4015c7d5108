import { FILE_START, type Place } from "../text/problem.js";

/** Strings and comments, then the marks and words that keys are made of. */
const TOKEN =
  /'''[\s\S]*?'{3,5}|"""(?:\\[\s\S]|[^\\])*?"{3,5}|'[^'\n]*'|"(?:\\.|[^"\\\n])*"|#.*|[\w-]+|[[\]{}=,\n]/g;

/** Where a key stands in valid TOML, or else the nearest table around it. The TOML parser keeps no places. */
export function placeOfKey(toml: string, path: readonly string[]): Place {
  let best = { depth: 0, offset: -1 };
  for (const key of keysOf(toml)) {
    const differsAt = path.findIndex((part, index) => part !== key.path[index]);
    const depth = differsAt < 0 ? path.length : differsAt;
    if (depth > best.depth) best = { depth, offset: key.offset };
  }
  return best.offset < 0 ? FILE_START : placeOfOffset(toml, best.offset);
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
