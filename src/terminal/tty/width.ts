import { eastAsianWidth } from "get-east-asian-width";

let zeroWidth: RegExp | undefined;

/** The columns that one character takes. */
export function charWidth(char: string): number {
  const code = char.codePointAt(0) ?? 0;
  // Latin and drawing characters skip the Unicode tables, which are slow to load.
  if (code < 0x300 || (code >= 0x2500 && code < 0x25fd) || (code > 0x2728 && code < 0x274c)) return 1;
  if (code >= 0xac00 && code <= 0xd7a3) return 2;
  zeroWidth ??= /[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]/u;
  return zeroWidth.test(char) ? 0 : eastAsianWidth(code);
}

export function textWidth(text: string): number {
  let width = 0;
  for (const char of text) width += charWidth(char);
  return width;
}

export function pad(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - textWidth(text)));
}

/** The longest start of the text that fits. */
function cut(text: string, width: number): string {
  let kept = "";
  let room = width;
  for (const char of text) {
    room -= charWidth(char);
    if (room < 0) break;
    kept += char;
  }
  return kept;
}

/** The text, shortened with dots if it is too wide. */
export function shorten(text: string, width: number): string {
  return cut(text, width) === text ? text : cut(`${cut(text, width - 2)}..`, width);
}

/** Lines no wider than `width`, broken at spaces where there are any. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (let rest = text; rest !== ""; ) {
    const most = cut(rest, Math.max(2, width));
    const space = most === rest ? -1 : rest.lastIndexOf(" ", most.length);
    const line = space > 0 ? rest.slice(0, space) : most;
    lines.push(line);
    rest = rest.slice(line.length).trimStart();
  }
  return lines;
}

/** Rows of cells as lines, with the columns lined up. */
export function tabulate(rows: readonly (readonly string[])[]): string[] {
  const widths =
    rows[0]?.map((_, column) => Math.max(...rows.map((row) => textWidth(row[column] ?? "")))) ?? [];
  return rows.map((row) =>
    row
      .map((cell, column) => pad(cell, widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}
