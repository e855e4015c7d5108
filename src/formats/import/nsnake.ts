import { FLOOR, WALL } from "../../engine/stage/board.js";
import { MAX_SIDE, MIN_SIDE } from "../../engine/stage/design.js";
import { designText } from "../../text/data/design.js";
import { plainMapText } from "../../text/data/plain-map.js";
import { verbatim } from "../../text/text.js";
import { type Note, note, type Span, warning } from "../span.js";
import { StageError } from "../stage/stage-error.js";
import type { CutMap } from "./cut-map.js";
import { ringOf } from "./plain/map-grid.js";
import { BARE_HEAD, type Legend } from "./symbols/legend.js";

const START = /^[ \t]*start[ \t]*$/m;
const NAME = /^[ \t]*name[ \t]*=(.{1,200})/m;
/**
 * Matches something that only nSnake files have. It is needed because a map in digits or dots may also lie between
 * `start` and `end`.
 */
const OWN_MARK = /^[ \t]*(name|author)[ \t]*=|^[ \t#]*@[ \t#]*$/m;

export function isNsnake(text: string, fileName: string): boolean {
  const isNamed = /\.nsnake$/i.test(fileName);
  return (
    START.test(text) &&
    (isNamed || (OWN_MARK.test(text) && !/^[\d \t,]{5,}$/m.test(text.replaceAll(" ", ""))))
  );
}

/** A level of nSnake: between `start` and `end`, `#` is wall, `@` a head that goes right, and all else floor. */
export function cutNsnake(text: string, legend: Legend): CutMap[] {
  const lines = text.split("\n").map((line, index): Span => ({ text: line, line: index + 1, column: 1 }));
  const start = lines.findIndex((line) => START.test(line.text));
  const end = lines.findIndex((line, at) => at > start && line.text.trim() === "end");
  const opening = lines[start] as Span;
  if (end < 0) throw new StageError(plainMapText.unclosed('"start"', '"end"'), opening);

  const rows = lines.slice(start + 1, end).filter((line) => line.text !== "" && !line.text.startsWith(";"));
  // The margin of an indented map is not floor, and neither are blanks after its right wall.
  const drawn = rows.filter((row) => row.text.trim() !== "");
  const isWalled = drawn.every((row) => /^#(.*#)?$/.test(row.text.trim())) && drawn.length === rows.length;
  const left = isWalled ? drawn.reduce((least, row) => Math.min(least, row.text.indexOf(WALL)), MAX_SIDE) : 0;
  const texts = rows.map((row) => [...(isWalled ? row.text.trimEnd() : row.text).slice(left)]);
  const width = texts.reduce((most, row) => Math.max(most, row.length), 0);
  if (width === 0 || Math.max(width, rows.length) > MAX_SIDE) {
    throw new StageError(designText.badSize(width, rows.length, MIN_SIDE, MAX_SIDE), opening);
  }
  const cells = rows.map(({ line }, y) =>
    Array.from({ length: width }, (_, x): Span => {
      const symbol = texts[y]?.[x] ?? FLOOR;
      const isKept = symbol === WALL || symbol === BARE_HEAD || legend.has(symbol);
      return { text: isKept ? symbol : FLOOR, line, column: left + x + 1 };
    }),
  );

  const notes: Note[] = [];
  const second = lines.slice(end).find((line) => START.test(line.text));
  if (second) notes.push(warning(plainMapText.secondLevel, second));
  const opened = ringOf(cells).find((cell) => cell.text === FLOOR || cell.text === BARE_HEAD);
  if (opened) notes.push(note(plainMapText.wraps, opened));
  const name = NAME.exec(text)?.[1]?.trim();
  const settings = { ...(name && { name: verbatim(name) }), ...(opened && { edges: "wrap" as const }) };
  return [{ cells, notes, settings, heading: "right" }];
}
