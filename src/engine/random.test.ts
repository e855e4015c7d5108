import fc from "fast-check";
import { expect, test } from "vitest";
import { sameCell } from "./grid.js";
import { poolOf, Random, seedRandom } from "./random.js";
import { cellsWhere } from "./stage/board.js";

// Stored replays depend on these numbers. If this fails, the code is wrong, not the test.
test("the generator never changes", () => {
  const draws = (seed) => {
    const random = new Random(seedRandom(seed));
    return [10, 784, 65536, 1000].map((count) => random.below(count));
  };
  expect([0, 1, 2 ** 32 - 1].map(draws)).toMatchInlineSnapshot(`
    [
      [
        2,
        603,
        41657,
        112,
      ],
      [
        1,
        180,
        12381,
        54,
      ],
      [
        8,
        218,
        39275,
        297,
      ],
    ]
  `);
});

test("drawing a cell is the same as listing the free ones row by row and drawing one", () => {
  const board = { width: 4, height: 3, map: [] };
  const cells = cellsWhere(board, ([x, y]) => x !== y);
  const anyCell = fc.tuple(fc.nat(3), fc.nat(2));
  fc.assert(
    fc.property(
      fc.nat(),
      fc.uniqueArray(anyCell, { maxLength: 12, size: "max", selector: String }),
      (seed, taken) => {
        const free = cells.filter((cell) => !taken.some((other) => sameCell(cell, other)));
        const expected = free.length === 0 ? null : free[new Random(seedRandom(seed)).below(free.length)];
        expect(
          new Random(seedRandom(seed)).cell(
            board,
            poolOf(
              board,
              cells.map(([x, y]) => y * board.width + x),
            ),
            taken,
          ),
        ).toEqual(expected);
      },
    ),
    { numRuns: 500 },
  );
});
