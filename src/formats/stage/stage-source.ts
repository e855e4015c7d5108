import {
  DEFAULT_ITEMS,
  type Design,
  findSymbols,
  ITEMS,
  MAX_ITEMS,
  MAX_MOST_ITEMS,
  plainDesign,
} from "../../engine/stage/design.js";
import { checkDrawing } from "../../engine/stage/stage.js";
import { stageFileText } from "../../text/data/stage-file.js";
import { looksLikeDocument } from "../document.js";
import { cutArrays } from "../import/c/c-maps.js";
import { isPython, whyNoMap } from "../import/no-map.js";
import { cutNsnake, isNsnake } from "../import/nsnake.js";
import { cutPlainMaps } from "../import/plain/plain-map.js";
import { guessSymbols } from "../import/symbols/guess-symbols.js";
import { type Legend, NO_LEGEND } from "../import/symbols/legend.js";
import { readCells } from "../import/symbols/map-cells.js";
import { SymbolQuestion } from "../import/symbols/symbol-question.js";
import type { Note } from "../span.js";
import { StageError } from "./stage-error.js";
import { buildPlaced, checkedText, type NotedDesign, parseDesign } from "./stage-file.js";
import { checkPlaced, type ReadStage } from "./stored-stage.js";
import { KEY_LINE, withPlainSpaces } from "./typed-toml.js";

export type { Note, ReadStage };

export interface ReadDesign extends NotedDesign {
  /** A stage file, rows of cells, a program's array literals, or a level of nSnake. */
  readonly form: "stage" | keyof typeof CUTTERS;
}

/** Lines that only a stage file has. */
const STAGE_LINE =
  /^[ \t]*(["']?map["']?[ \t]*=[ \t]*["'](?!.*;[ \t]*$)|\w+[ \t]*=[ \t]*('''|""")|\[(mission|items|gates)\])/m;
const SETTING_LINE = /^[ \t]*(format|name|hint|mission|items|gates)[ \t]*=.*[^;\s][ \t]*$/m;
const CODE =
  /[=)\],{]\s*\{|\{\s*\d+\s*,|^[ \t]*(\{\s*[\d'"/]|#[ \t]*include\b|(const|static|char|string|std::|auto)\b.*=)|[\w>]\s*\{\s*["{]/m;

const CUTTERS = { plain: cutPlainMaps, array: cutArrays, nsnake: cutNsnake };

/** Reads the stages in a file of any form. Throws a `StageError` if one of them is invalid. */
export function readStages(text: string, fileName: string, legend: Legend = NO_LEGEND): ReadStage[] {
  // Large maps are slow to build, so every map gets the quick checks before any is built.
  const reads = explained(text, fileName, () =>
    Array.from(designsIn(text, fileName, legend), (read) => {
      if (read.form !== "stage") checkPlaced(read, checkDrawing);
      return read;
    }),
  );
  return reads.map((read) => ({
    stage: buildPlaced(read),
    notes: read.notes,
    placeOf: read.placeOf,
  }));
}

/** Like `readStages`, but does not validate the designs. A map only has to be a rectangle of known symbols. */
export function readDesigns(text: string, fileName: string, legend: Legend = NO_LEGEND): ReadDesign[] {
  return explained(text, fileName, () => [...designsIn(text, fileName, legend)]);
}

function explained(text: string, fileName: string, read: () => ReadDesign[]): ReadDesign[] {
  try {
    return read();
  } catch (error) {
    const why = error instanceof StageError ? whyNoMap(text, fileName) : undefined;
    throw why ? new StageError(why) : error;
  }
}

function* designsIn(text: string, fileName: string, legend: Legend): Generator<ReadDesign> {
  const plain = checkedText(text);
  const name = fileName.replace(/^.*[/\\]/s, "").replace(/(.)\.[^.]*$/, "$1");
  const form = formOf(withPlainSpaces(plain), fileName);
  if (form === "stage") return yield { ...parseDesign(plain, name, legend), form };

  const maps = CUTTERS[form](plain, legend);
  const readAgain = (other: Legend): ReadStage[] => readStages(text, fileName, other);
  const symbols = guessSymbols(maps, legend);
  if (symbols.some(({ isInDoubt }) => isInDoubt)) throw new SymbolQuestion(maps, symbols, legend, readAgain);

  for (const [index, map] of maps.entries()) {
    const { rows, placeOf } = readCells(map, legend);
    yield {
      design: {
        ...plainDesign(maps.length > 1 ? `${name} ${index + 1}` : name, rows),
        ...roomForItems(rows),
        ...map.settings,
      },
      form,
      notes: map.notes.sort((a, b) => a.place.line - b.place.line || a.place.column - b.place.column),
      placeOf,
      // An error at a cell is as often caused by another game's symbols as by a typo, so the user is asked what they
      // mean.
      errorOf: ({ text, where }) => {
        const cell = typeof where === "string" ? undefined : map.cells[where[1]]?.[where[0]];
        if (!cell) return new StageError(text, placeOf(where));
        return new SymbolQuestion(maps, guessSymbols(maps, legend, cell.text), legend, readAgain, {
          ...cell,
          text,
        });
      },
    };
  }
}

/** A plain map has no setting for the item limit, so the limit is raised to fit the items that are drawn. */
function roomForItems(rows: readonly string[]): Pick<Design, "items"> | undefined {
  const drawn = findSymbols(rows, Object.values(ITEMS).join("")).length;
  return drawn > MAX_ITEMS
    ? { items: { ...DEFAULT_ITEMS, most: Math.min(drawn, MAX_MOST_ITEMS) } }
    : undefined;
}

function formOf(text: string, fileName: string): ReadDesign["form"] {
  if (looksLikeDocument(text)) throw new StageError(stageFileText.savedData);
  if (!STAGE_LINE.test(text) && isNsnake(text, fileName)) return "nsnake";
  const mayBeStage = /\.toml$/i.test(fileName) || !isPython(text, fileName);
  if (
    (mayBeStage && STAGE_LINE.test(text)) ||
    (/\.toml$/i.test(fileName) && KEY_LINE.test(text) && !/\};/.test(text))
  )
    return "stage";
  if (CODE.test(text.replace(/\/\/.*/g, "")) || (/\.(c|h|[ch]pp|cc)$/i.test(fileName) && text.includes("{")))
    return "array";
  return mayBeStage && SETTING_LINE.test(text) ? "stage" : "plain";
}
