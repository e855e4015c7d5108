import type { VNode } from "preact";
import type { Meaning } from "../../formats/import/symbols/legend.js";

/** On a larger map the symbols are too small to read. */
const MOST_LETTERED_SIDE = 48;

interface Props {
  readonly rows: readonly (readonly string[])[];
  readonly label: string;
  /** The symbol whose cells are lit. */
  readonly picked: string | undefined;
  meaningOf(symbol: string): Meaning;
  pick(symbol: string): void;
}

/** A map as its file writes it, in the colours of what each symbol is taken for. */
export function LegendMap({ rows, label, picked, meaningOf, pick }: Props): VNode {
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const shapes = shapesOf(rows);
  const letters = (symbol: string): VNode[] =>
    rows.flatMap((row, y) =>
      row.flatMap((cell, x) =>
        cell === symbol ? (
          <text x={x + 0.5} y={y + 0.72}>
            {[...cell].slice(0, 2).join("")}
          </text>
        ) : (
          []
        ),
      ),
    );
  return (
    <svg class="legend-map" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
      {[...shapes].map(([symbol, shape]) => (
        <g key={symbol} class={`means-${meaningOf(symbol)}`} onPointerUp={() => pick(symbol)}>
          <path d={shape} />
          {Math.max(width, height) <= MOST_LETTERED_SIDE && letters(symbol)}
        </g>
      ))}
      {picked !== undefined && <path class="picked" d={shapes.get(picked)} />}
    </svg>
  );
}

/** Each symbol's cells as one path, a rectangle for each run in a row. */
function shapesOf(rows: Props["rows"]): Map<string, string> {
  const shapes = new Map<string, string>();
  rows.forEach((row, y) => {
    let start = 0;
    row.forEach((symbol, x) => {
      if (row[x + 1] === symbol) return;
      shapes.set(symbol, `${shapes.get(symbol) ?? ""}M${start} ${y}H${x + 1}v1H${start}z`);
      start = x + 1;
    });
  });
  return shapes;
}
