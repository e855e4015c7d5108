import { type Goals, NO_GOALS } from "../../../engine/stage/design.js";
import { plainMapText } from "../../../text/data/plain-map.js";
import { quoted } from "../../../text/text.js";
import { type Note, note, warning } from "../../span.js";
import { type Line, numbersOf } from "./map-lines.js";

/** A mission is written as four numbers: length, growth, poison and gates. */
const MISSION_NUMBERS = 4;
const MOST_NAMED_LINES = 8;

export type Size = readonly [width: number, height: number];

/**
 * Reads the lines above and below a grid, and gives their mission if one is wanted. Notes account for every
 * line. A size line may count the grid's padding or not, so there are several sizes.
 */
export function readMargins(
  margins: readonly (readonly Line[])[],
  sizes: readonly [Size, ...Size[]],
  wantsMission: boolean,
  notes: Note[],
): Goals | null {
  let mission: Goals | null = null;
  const unused: Line[] = [];
  for (const margin of margins) {
    const numeric = margin.filter((line) => line.kind === "numbers");
    const size = sizeLines(numeric, sizes);
    const rest = numeric.filter((line) => !size.includes(line));
    const goals: Line[] = wantsMission && !mission ? missionLines(rest, sizes) : [];
    if (size[0]) notes.push(note(plainMapText.tookSize(...sizes[0]), size[0]));
    if (goals[0]) {
      const [length = 0, growth = 0, poison = 0, gates = 0] = goals.flatMap(numbersOf);
      mission = { ...NO_GOALS, length, growth, poison, gates };
      notes.push(note(plainMapText.tookMission(length, growth, poison, gates), goals[0]));
    }
    for (const line of margin) if (!size.includes(line) && !goals.includes(line)) unused.push(line);
  }
  for (const line of unused.slice(0, MOST_NAMED_LINES)) notes.push(skippedLineNote(line, sizes[0]));
  const more = unused[MOST_NAMED_LINES];
  if (more) notes.push(warning(plainMapText.skippedMore(unused.length - MOST_NAMED_LINES), more));
  return mission;
}

/** The size on one line, or on the first lines unless those belong to a mission. */
function sizeLines(lines: readonly Line[], sizes: readonly Size[]): Line[] {
  const pair = lines.find((line) => isSize(numbersOf(line), sizes));
  if (pair) return [pair];
  if (lines.length === MISSION_NUMBERS) return [];
  const firstTwo = lines.slice(0, 2);
  if (lines.length !== MISSION_NUMBERS + 1 && isSize(firstTwo.flatMap(numbersOf), sizes)) return firstTwo;
  const side = lines.slice(0, 1).flatMap(numbersOf);
  return isSize([...side, ...side], sizes) ? lines.slice(0, 1) : [];
}

function isSize([a, b, extra]: readonly number[], sizes: readonly Size[]): boolean {
  return extra === undefined && sizes.some(([w, h]) => (a === w && b === h) || (a === h && b === w));
}

/** Four lines of one number, or one line of four that does not start with the size. */
function missionLines(lines: readonly Line[], sizes: readonly Size[]): Line[] {
  const singles = lines.filter((line) => numbersOf(line).length === 1);
  const fours = lines.filter((line) => numbersOf(line).length === MISSION_NUMBERS);
  const taken = singles.length === MISSION_NUMBERS ? singles : fours;
  const numbers = taken.flatMap(numbersOf);
  if (taken === fours && isSize(numbers.slice(0, 2), sizes)) return [];
  return numbers.length === MISSION_NUMBERS && numbers.some((number) => number > 0) ? taken : [];
}

function skippedLineNote(line: Line, size: Size): Note {
  const text = quoted(line.text);
  if (line.kind === "text") return note(plainMapText.skippedText(text), line);
  if (line.kind === "row") return warning(plainMapText.skippedRow(text), line);
  return warning(plainMapText.skippedNumbers(text, ...size), line);
}
