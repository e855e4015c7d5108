import { DIRECTIONS } from "../../src/engine/grid.js";
import { Random, seedRandom } from "../../src/engine/random.js";
import { DesignProblem, NO_ITEMS, plainDesign } from "../../src/engine/stage/design.js";
import { buildStage } from "../../src/engine/stage/stage.js";
import { step } from "../../src/engine/step.js";

/** Multiplies the length of every soak test. */
export const SOAK = Number(process.env.SOAK ?? 1);

export function dice(seed) {
  const random = new Random(seedRandom(seed + Number(process.env.FUZZ_SEED ?? 0)));
  return {
    below: (count) => random.below(count),
    pick: (choices) => choices[random.below(choices.length)],
  };
}

/** With `options`, it may wrap, and have doors, plates, a limit and more items. */
export function randomStage({ below, pick }, options = false) {
  for (;;) {
    const [width, height] = [5 + below(12), 5 + below(12)];
    const inside = pick([
      ".",
      "..........#",
      "......#X",
      "...#",
      ...(options ? ["..........AB#", "..........ABP"] : []),
    ]);
    const border = pick(["#", "#X", "X", "#.", "XXXXXXX#"]);
    const symbol = (x, y) => pick(x % (width - 1) && y % (height - 1) ? inside : border);
    const rows = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => symbol(x, y)).join(""),
    );
    const growth = below(4);
    try {
      return buildStage({
        ...plainDesign("random", rows),
        mission: pick([
          "endless",
          {
            ...NO_ITEMS,
            length: below(30),
            growth: below(9),
            poison: below(4),
            gates: below(9),
            ticks: 1 + below(200),
          },
        ]),
        items: {
          ...NO_ITEMS,
          growth,
          poison: below(4 - growth),
          life: pick([0, 1, 3, 20]),
          ...(options && pick([{}, { most: 9, growth: 6 }])),
        },
        ...(options && {
          edges: pick(["solid", "wrap"]),
          limit: pick([0, 0, 30]),
          doors: { period: 1 + below(9) },
        }),
        gates: below(8)
          ? {
              after: below(5),
              length: below(6),
              life: pick([0, 1, 2, 20]),
              exit: pick(["clockwise", "axis"]),
            }
          : "none",
      });
    } catch (error) {
      if (!(error instanceof DesignProblem)) throw error;
    }
  }
}

/** Mostly one that survives, so that games last. */
export function randomMove({ below, pick }, game) {
  const moves = [null, ...DIRECTIONS];
  const safe = moves.filter((move) => step(game, move).status !== "dead");
  return pick(safe.length > 0 && below(300) > 0 ? safe : moves);
}
