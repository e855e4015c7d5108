import type { Goals } from "../../engine/stage/design.js";
import { designText } from "../../text/design.js";
import { quoted } from "../../text/text.js";
import type { Note } from "../span.js";
import { StageError } from "../stage/stage-error.js";
import { guessSymbols } from "./guess-symbols.js";
import type { Legend } from "./plain/legend.js";
import { type PlacedRows, readCells } from "./plain/map-cells.js";
import { cutStageMap } from "./plain/plain-map.js";
import { questionText } from "./symbol-question.js";

/** A stage file's `map` that is indented, in digits or the like. Its symbols are ours, so only unknown ones are asked about. */
export function readLooseMap(
  text: string,
  legend: Legend,
  wantsMission: boolean,
  notes: Note[],
): PlacedRows & { mission: Goals | null } {
  const map = cutStageMap(text, legend, wantsMission);
  const symbols = guessSymbols([map], legend).map((symbol) => ({ ...symbol, isInDoubt: !symbol.usual }));
  const [unknown, another] = symbols.filter(({ isInDoubt }) => isInDoubt);
  if (unknown) {
    const slip =
      unknown.count === 1 && !another ? designText.unknownSymbol(quoted(unknown.first.text)) : undefined;
    throw new StageError(questionText(symbols, legend, slip), unknown.first);
  }
  const read = readCells(map, legend);
  notes.push(...map.notes);
  return { ...read, mission: (map.settings?.mission as Goals | undefined) ?? null };
}
