import { type Design, NO_GOALS, plainDesign } from "../src/engine/stage/design.js";

/**
 * A square room whose snake heads left for a lasting gate, folded on every other row. One that is shorter than a
 * row goes round through the gates for ever, unsteered.
 */
export function room(side: number, length: number, changes: Partial<Design> = {}): Design {
  const last = side - 1;
  const terrain = (x: number, y: number): string =>
    x % last && y % last ? "." : x % last || y % last ? "#" : "X";
  const rows = Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => terrain(x, y)));
  const draw = (x: number, y: number, symbol: string): void => {
    (rows[y] as string[])[x] = symbol;
  };
  const width = side - 4;
  for (let index = 0; index < length; index++) {
    const [run, along] = [Math.floor(index / (width + 1)), index % (width + 1)];
    const x = Math.min(along, width - 1);
    draw(2 + (run % 2 ? width - 1 - x : x), 2 + 2 * run + (along === width ? 1 : 0), index === 0 ? "<" : "o");
  }
  draw(0, 2, "G");
  draw(last, length < width ? 2 : 1, "G");
  return {
    ...plainDesign(
      "room",
      rows.map((row) => row.join("")),
    ),
    mission: { ...NO_GOALS, growth: 999_999 },
    gates: { after: 0, length: 0, life: 0, exit: "clockwise" },
    ...changes,
  };
}
