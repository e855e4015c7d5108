// Tells a broken map, which must be reported, from a program or a report that only lies in the same folder.
import { MIN_SIDE } from "../../engine/stage/design.js";
import { looksLikeDocument } from "../document.js";
import { findShareCode } from "../share/find-share-code.js";
import { BANNER_NAME } from "./c/c-maps.js";

/** Matches a file extension that only maps have, or a name such as `stage2.txt`. */
const NAME_OF_A_MAP =
  /\.(toml|map|lvl|level|stage|nsnake)$|(^|[/\\])(map|stage|level)[ _-]*\d+(\.te?xt|\.dat)?$/i;
const STAGE_MAP = /^[ \t]*map[ \t]*=[ \t]*('''|""")/m;
const COMMENT = /\/\*[\s\S]*?(\*\/|$)|\/\/.*/g;
const BANNER = new RegExp(`(${BANNER_NAME.source})[\\w[\\] ]{0,40}=\\s*\\{[^}]*\\}?`, "gi");
/** A line of a table in a report has bars between its columns, where a map has them only at its sides. */
const TABLE_LINE = /^\s*[|+][^|+]{3,}[|+][^|+]{3,}[|+]/;
const PUNCTUATION = /[\s,;{}[\]()"']/g;
const LEAST_ROWS = 3;
/** A map has few symbols, so in a row each is used this many times on average. In code and prose, most are used once. */
const USES_OF_A_SYMBOL = 2;
const MOST_LETTERS_IN_A_ROW = 3;
/** A program may write a whole map as one list of digits. */
const FLAT_LIST = new RegExp(`(\\b\\d\\s*,\\s*){${MIN_SIDE ** 2}}`);

/** Whether a file that could not be read was meant as a map. The text of a binary file is given as empty. */
export function holdsMap(text: string, fileName: string): boolean {
  if (NAME_OF_A_MAP.test(fileName) || STAGE_MAP.test(text) || looksLikeDocument(text) || findShareCode(text))
    return true;
  const code = text.replace(COMMENT, "").replace(BANNER, "");
  const lines = code.split(/[\r\n}\]]/).filter((line) => cellsOf(line).length > 0);
  const startsRows = (_: string, at: number): boolean =>
    at + LEAST_ROWS <= lines.length && lines.slice(at, at + LEAST_ROWS).every(isRow);
  const isTinyMap = lines.length > 1 && lines.every((line) => /^[012#.X]{2,}$/.test(cellsOf(line).join("")));
  return isTinyMap || lines.some(startsRows) || FLAT_LIST.test(code);
}

function isRow(line: string): boolean {
  if (TABLE_LINE.test(line)) return false;
  const cells = cellsOf(line);
  // Where spaces are floor, a row may be little more than its two walls.
  const isWalledSpace = /^[\s"]*([^\s\w"]|[1XW]) {2,}.*\1[\s",]*$/.test(line) && !/\p{L}{3}/u.test(line);
  const hasFewSymbols = cells.length >= USES_OF_A_SYMBOL * new Set(cells).size;
  const hasWord = line.match(/[\p{L}_]+/gu)?.some((letters) => new Set(letters).size > MOST_LETTERS_IN_A_ROW);
  return isWalledSpace || (cells.length >= MIN_SIDE && hasFewSymbols && !hasWord);
}

function cellsOf(line: string): string[] {
  return [...line.replace(PUNCTUATION, "")];
}
