import { type Design, DOORS, type Goals, PLATE } from "../../engine/stage/design.js";
import { designText } from "../../text/data/design.js";
import { quoted } from "../../text/text.js";
import type { Note } from "../span.js";
import { StageError } from "../stage/stage-error.js";
import { cutStageMap } from "./plain/plain-map.js";
import { guessSymbols } from "./symbols/guess-symbols.js";
import type { Legend } from "./symbols/legend.js";
import { type PlacedRows, readCells } from "./symbols/map-cells.js";
import { questionText } from "./symbols/symbol-question.js";

/**
 * These letters mean doors and plates only in a stage file. In a plain map they more often mean an apple, a body or a
 * player.
 */
const DOOR_LETTERS = [...DOORS, PLATE].flatMap((own) => [
  [own, own] as const,
  [own.toLowerCase(), own] as const,
]);

/** A stage file's `map` that is indented, in digits or the like. Its symbols are ours, so none is in doubt. */
export function readLooseMap(
  text: string,
  legend: Legend,
  settings: Omit<Design, "rows">,
  notes: Note[],
): PlacedRows & { mission: Goals | null } {
  const withDoors = new Map([...DOOR_LETTERS, ...legend]);
  const map = cutStageMap(text, withDoors, settings.mission === null);
  const symbols = guessSymbols([map], legend).map((symbol) => ({
    ...symbol,
    isInDoubt: !symbol.usual && !withDoors.has(symbol.first.text),
  }));
  const [unknown, another] = symbols.filter(({ isInDoubt }) => isInDoubt);
  if (unknown) {
    const slip =
      unknown.count === 1 && !another ? designText.unknownSymbol(quoted(unknown.first.text)) : undefined;
    throw new StageError(questionText(symbols, legend, slip), unknown.first);
  }
  const read = readCells(map, withDoors, settings.items.most);
  notes.push(...map.notes);
  return { ...read, mission: (map.settings?.mission as Goals | undefined) ?? null };
}
