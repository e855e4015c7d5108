import { plainMapText } from "../../../text/data/plain-map.js";
import type { Span } from "../../span.js";
import { StageError } from "../../stage/stage-error.js";

export interface Token extends Span {
  readonly kind: "string" | "character" | "word" | "mark" | "directive";
}

/** Every closing mark is optional, so that no text is scanned twice. The groups are in the order of `KINDS`. */
const TOKEN = new RegExp(
  [
    /(\/\/[^\n]*|\/\*[\s\S]*?(?:\*\/|$)|#[ \t]*if[ \t]+0\b[\s\S]*?(?:\n[ \t]*#[ \t]*(?:else|endif)|$))/,
    /(#(?:\\\n|[^\n/]|\/(?![/*]))*)/,
    /((?:u8|[LuU])?(?:R"\w{0,16}\([\s\S]*?(?:\)\w{0,16}"|$)|"(?:\\[\s\S]|[^"\\\n])*"?)|'[^'\\\n]{3,}')/,
    /((?:u8|[LuU])?'(?:\\.[^'\n]{0,8}|[^'\\\n]{1,2})')/,
    /(\w+(?:::\w+)*)/,
    /(\S)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gu",
);
const KINDS = [undefined, "directive", "string", "character", "word", "mark"] as const;
/** Scripts write arrays in square brackets. */
const SCRIPT_ARRAY = /\[\s*\[\s*[\d'"-]|=\s*\[\s*['"]/;
const AS_BRACE: Readonly<Record<string, string>> = { "[": "{", "]": "}" };

/** The tokens of C or C++ code, less its comments and what `#if 0` leaves out. */
export function* tokensOf(code: string): Generator<Token> {
  const isScript = SCRIPT_ARRAY.test(code);
  let line = 1;
  let lineStart = 0;
  let lineEnd = code.indexOf("\n");
  for (const match of code.matchAll(TOKEN)) {
    for (; lineEnd >= 0 && lineEnd < match.index; lineEnd = code.indexOf("\n", lineStart)) {
      line++;
      lineStart = lineEnd + 1;
    }
    const [text] = match;
    const column = match.index - lineStart + 1;
    const kind = KINDS[match.indexOf(text, 1) - 1];
    if (kind) yield { kind, text: (isScript && kind === "mark" && AS_BRACE[text]) || text, line, column };
    else if (text.startsWith("/*") && !text.endsWith("*/")) {
      throw new StageError(plainMapText.unclosed("/*", "*/"), { line, column });
    }
  }
}

/** What a string or character holds, a span for each of its lines that is not empty. */
export function contentsOf({ text, line, column }: Token): Span[] {
  const opening = /^\w*R"\w*\(|^\w*["']/.exec(text)?.[0] ?? "";
  const isRaw = opening.endsWith("(");
  const body = text.slice(opening.length).replace(isRaw ? /\)\w{0,16}"$/ : /["']$/, "");
  return body.split(isRaw ? "\n" : "\\\n").flatMap((physical, down) => {
    let at = down === 0 ? column + opening.length : 1;
    return (isRaw ? [physical] : physical.split("\\n")).flatMap((piece) => {
      const span = { text: piece, line: line + down, column: at };
      at += piece.length + 2;
      return piece === "" || (isRaw && piece.trim() === "") ? [] : [span];
    });
  });
}
