import { plainMapText } from "../../../text/data/plain-map.js";
import type { Place } from "../../../text/message.js";
import { joined, printable, quoted, type Text } from "../../../text/text.js";
import { StageError } from "../../stage/stage-error.js";
import type { ReadStage } from "../../stage/stored-stage.js";
import type { CutMap } from "../cut-map.js";
import type { MapSymbol } from "./guess-symbols.js";
import { GAP, GAP_NAME, type Legend, MEANINGS, type Meaning } from "./legend.js";

/** Text with more unknown symbols than this is no map. */
const MOST_SYMBOLS = 40;

/**
 * The error for maps that cannot be read until the user says what their symbols mean. A command prints it, and the
 * page shows it as a question.
 */
export class SymbolQuestion extends StageError {
  /** Each map's cells, row by row, as the file writes them. */
  readonly maps: readonly (readonly (readonly string[])[])[];
  readonly symbols: readonly MapSymbol[];
  /** The error that the usual meanings caused, if trying them is what raised the question. */
  readonly fault: Text | undefined;
  /** Reads the file again, with these meanings for these cells. */
  readonly answer: (meanings: ReadonlyMap<string, Meaning>) => ReadStage[];

  constructor(
    maps: readonly CutMap[],
    symbols: readonly MapSymbol[],
    legend: Legend,
    read: (legend: Legend) => ReadStage[],
    fault?: { readonly text: Text } & Place,
  ) {
    super(
      questionText(symbols, legend, fault?.text),
      fault ?? symbols.find(({ isInDoubt }) => isInDoubt)?.first,
    );
    this.maps = maps.map(({ cells }) => cells.map((row) => row.map(({ text }) => text)));
    this.symbols = symbols;
    this.fault = fault?.text;
    // A legend turns off the reader's automatic fixes, so it gets only the symbols that were in doubt or that the
    // user changed.
    const isSaid = ([cell, meaning]: [string, Meaning]): boolean =>
      !symbols.some(({ first, isInDoubt, guess }) => first.text === cell && !isInDoubt && guess === meaning);
    this.answer = (meanings) =>
      read(
        new Map([
          ...legend,
          ...[...meanings].filter(isSaid).map(([cell, meaning]) => [cell, MEANINGS[meaning]] as const),
        ]),
      );
  }
}

/** Names every symbol in doubt, and ends with a whole `--legend` to paste. */
export function questionText(symbols: readonly MapSymbol[], legend: Legend, fault?: Text): Text {
  const doubts = symbols.filter(({ isInDoubt }) => isInDoubt);
  if (doubts.length > MOST_SYMBOLS)
    throw new StageError(plainMapText.tooManySymbols(doubts.length), doubts[0]?.first);
  const counted = ({ first, count }: MapSymbol): Text =>
    plainMapText.countedSymbol(quoted(first.text), count);
  const unknown = doubts.filter(({ usual }) => !usual).map(counted);
  const causes = [
    ...(unknown.length > 0 ? [plainMapText.unknownSymbols(joined(unknown, ", "), unknown.length)] : []),
    ...doubts.flatMap((one) => (one.usual ? [plainMapText.noSense(counted(one), one.usual)] : [])),
  ];
  const pairs = symbols
    .filter(({ isInDoubt, first }) => isInDoubt || legend.has(first.text))
    .map(
      ({ first: { text }, guess }) => `${text === GAP ? GAP_NAME : printable(text.slice(0, 40))}=${guess}`,
    );
  const option = `--legend ${forShell(pairs.join(","))}`;
  return fault ? plainMapText.orLegend(fault, option) : plainMapText.askLegend(joined(causes, "; "), option);
}

/** Double quotes work in every shell, Windows' too, unless they hold what a Unix shell expands. */
function forShell(text: string): string {
  if (/^[\w=,.+-]+$/.test(text)) return text;
  return /[$`!\\"]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}
