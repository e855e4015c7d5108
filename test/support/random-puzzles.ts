import { DesignProblem, NO_ITEMS, plainDesign } from "../../src/engine/stage/design.js";
import { buildStage } from "../../src/engine/stage/stage.js";

/** A small stage with any of the options. Most have no chance, and draw what they have. */
export function randomPuzzle({ below, pick }) {
  for (;;) {
    const [width, height] = [5 + below(4), 5 + below(3)];
    const inside = pick(["....X", "...X#", "......XXAB", "......XXABP", "..........XBBP"]);
    const border = pick(["X", "X", "X", "XXXXXXX#", "XX.", "XXX.AB"]);
    const cells = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => pick(x % (width - 1) && y % (height - 1) ? inside : border)),
    );
    const hasPair = below(2) === 0;
    const drawn = `${"+".repeat(pick([0, 1, 2, 3, 4, 5, 24]))}${"-".repeat(below(3))}${hasPair ? "GG" : ""}`;
    for (const symbol of drawn) cells[below(height)][below(width)] = symbol;
    const snake = pick(["oo>", "ooo>", "<oo", "<oooo"]);
    cells[1 + below(height - 2)].splice(below(width - snake.length + 1), snake.length, ...snake);
    const rows = cells.map((row) => row.join(""));
    const some = (symbol) => below(rows.join("").split(symbol).length + Number(below(9) === 0));
    const rarely = (value) => (below(6) === 0 ? value : 0);
    const goals = {
      ...NO_ITEMS,
      length: rarely(below(9)),
      growth: some("+"),
      poison: some("-"),
      ticks: rarely(below(20)),
    };
    const gates = {
      after: below(4),
      length: below(6),
      life: rarely(1 + below(6)),
      exit: pick(["clockwise", "axis"]),
    };
    const hasGates = hasPair || below(3) === 0;
    try {
      return buildStage({
        ...plainDesign("random", rows),
        mission: below(30) === 0 ? "endless" : { ...goals, gates: hasGates ? below(5) : 0 },
        items: {
          ...NO_ITEMS,
          growth: rarely(below(2)),
          poison: rarely(below(2)),
          life: rarely(1 + below(20)),
          most: 30,
        },
        gates: hasGates ? gates : "none",
        edges: pick(["solid", "solid", "wrap"]),
        limit: rarely(5 + below(20)),
        doors: { period: 1 + below(5) },
      });
    } catch (error) {
      if (!(error instanceof DesignProblem)) throw error;
    }
  }
}
