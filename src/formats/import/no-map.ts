// Recognises files that people open as maps although they hold no rows, so that the error can say what the file is.
import { MIN_SIDE } from "../../engine/stage/design.js";
import { plainMapText } from "../../text/data/plain-map.js";
import type { Text } from "../../text/text.js";

const PYTHON_LINE = /^(import \w|from [\w.]+ import |def \w+\()/m;
const ROW_OF_CELLS = /([0-2#.X][ ,]{0,2}){5}/;
/** Such as `3 14`, `(3, 14` or `[3,14,1`: x and y, perhaps with what stands there. */
const COORDINATES = /^[\s,;([{]*\d{1,3}([ \t,;] ?\d{1,3}){1,2}[\s,;]*$/;

export function isPython(text: string, fileName: string): boolean {
  return /\.py$/i.test(fileName) || PYTHON_LINE.test(text);
}

/** For a file that could not be read: what it is and what to do, if it is of a kind that we know. */
export function whyNoMap(text: string, fileName: string): Text | undefined {
  const lines = text.split("\n");
  if (isPython(text, fileName))
    return lines.filter((line) => ROW_OF_CELLS.test(line)).length < MIN_SIDE
      ? plainMapText.python
      : undefined;
  const groups = text.split(/[\n)\]}]/).filter((group) => /\d/.test(group));
  // A map that is merely too narrow has only a wall's and a floor's digits.
  const isList = groups.length > 2 && groups.every((group) => COORDINATES.test(group)) && /[3-9]/.test(text);
  return isList ? plainMapText.coordinates : undefined;
}
