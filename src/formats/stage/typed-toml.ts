// People put a title above a stage file, or copy it from a chat or a web page. What comes along with it is not TOML.
import { plainMapText } from "../../text/data/plain-map.js";
import { quoted } from "../../text/text.js";
import { type Note, note } from "../span.js";

/** A line that starts with a key or a table. */
export const KEY_LINE = /^[ \t]*(["']?[\w.-][\w."'-]*[ \t]*=(?!=)|\[[a-z]+\])/m;
const MISTYPED_KEY = /^\s*(\[?(format|name|hint|map|mission|items|gates)\b|\w+\W+["']|["']?\w[^=]*=)/;
const MOST_TITLE_LINES = 5;
const MARKDOWN_FENCE = /^\s*(`{3,}|~{3,})\s*\w*\s*$/;
const NO_WORDS = /^[\s,;]*(#|$)/;
const STRING_OR_COMMENT = /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"?|'[^'\n]*'?|#.*/;
const WIDE_OR_NO_BREAK_SPACE = /[\u00a0\u2000-\u200a\u202f\u3000]/;

/** TOML allows only spaces and tabs between its words. A name or a hint keeps whatever spaces it has. */
export function withPlainSpaces(text: string): string {
  if (!WIDE_OR_NO_BREAK_SPACE.test(text)) return text;
  const keptOrSpace = new RegExp(`(${STRING_OR_COMMENT.source})|${WIDE_OR_NO_BREAK_SPACE.source}`, "g");
  return text.replace(keptOrSpace, (_, kept?: string) => kept ?? " ");
}

/**
 * Turns a title, a Markdown fence and any words after the fence into comments, so that every line keeps its number.
 * A line that may be a mistyped key stays as it is, to be reported.
 */
export function asToml(text: string, notes: Note[] = []): string {
  const lines = withPlainSpaces(text).split("\n");
  const start = Math.max(
    0,
    lines.findIndex((line) => KEY_LINE.test(line)),
  );
  const lastFence = lines.findLastIndex((line) => MARKDOWN_FENCE.test(line));
  const isInsideString = lines.slice(lastFence).some((line) => /'''|"""/.test(line));
  const end = lastFence > start && !isInsideString ? lastFence : lines.length;
  const isOutside = (index: number): boolean => index < start || index >= end;
  const titles = lines.flatMap((text, index) =>
    isOutside(index) && !NO_WORDS.test(text) && !MARKDOWN_FENCE.test(text) ? [{ text, index }] : [],
  );
  const isKey = ({ text }: { text: string }): boolean => MISTYPED_KEY.test(text) || KEY_LINE.test(text);
  if (titles.length > MOST_TITLE_LINES || titles.some(isKey)) return lines.join("\n");
  for (const { text, index } of titles) {
    notes.push(note(plainMapText.skippedText(quoted(text.trim())), { line: index + 1, column: 1 }));
  }
  return lines
    .map((line, index) => (isOutside(index) ? line.replace(/^(?=\s*[^#\s])/, "# ") : line))
    .join("\n");
}
