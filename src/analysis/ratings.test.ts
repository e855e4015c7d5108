import fc from "fast-check";
import { expect, test } from "vitest";
import { hashBelow } from "../autopilot/hash.js";
import { MEAN_RATING, rate } from "./ratings.js";

const MANY = 2 ** 30;

/** The tables of many tournaments between players of known strength. */
function simulate(truths, games, { runs = 300, ties = 0 } = {}) {
  let draws = 0;
  const chance = () => hashBelow(draws++, MANY) / MANY;
  return Array.from({ length: runs }, () => {
    const points = truths.map(() => truths.map(() => 0));
    for (const a of truths.keys())
      for (let b = 0; b < a; b++) {
        const expected = 1 / (1 + 10 ** ((truths[b] - truths[a]) / 400));
        // Ties take as much from each side, and so leave the expected score as it is.
        const tie = 2 * ties * Math.min(expected, 1 - expected);
        for (let game = 0; game < games; game++) {
          const draw = chance();
          const won = draw < tie ? 0.5 : Number(draw < expected + tie / 2);
          points[a][b] += won;
          points[b][a] += 1 - won;
        }
      }
    return rate(points);
  });
}

const spaced = (players, gap) =>
  Array.from({ length: players }, (_, player) => MEAN_RATING + gap * (player - (players - 1) / 2));
const share = (flags) => flags.filter(Boolean).length / flags.length;

test.each([
  [2, 100, 20, 0],
  [3, 0, 10, 0],
  [4, 300, 10, 0],
  [8, 60, 2, 0],
  [8, 150, 10, 0],
  [8, 60, 40, 0.2],
])(
  "with %i players %i points apart, %i games a pair and ties at %f, about 95 intervals in 100 hold the truth",
  (players, gap, games, ties) => {
    const truths = spaced(players, gap);
    const rows = simulate(truths, games, { ties }).flat();
    const coverage = share(
      rows.map(({ player, low, high }) => low <= truths[player] && truths[player] <= high),
    );
    expect(coverage).toBeGreaterThan(0.93);
    expect(coverage).toBeLessThan(0.99);
  },
);

test("equals are seldom told apart, and players 200 points apart nearly always are", () => {
  const toldApart = (gap) => share(simulate(spaced(2, gap), 100).map(([first]) => !first.isCloseToNext));
  expect(toldApart(0)).toBeLessThan(0.08);
  expect(toldApart(200)).toBeGreaterThan(0.98);
});

test("odds of 10 to 1 are 400 points", () => {
  expect(
    rate([
      [0, 1000],
      [10_000, 0],
    ]),
  ).toMatchObject([
    { player: 1, rank: 1, rating: 1700, isCloseToNext: false },
    { player: 0, rank: 2, rating: 1300 },
  ]);
});

test("any results give finite figures in the order of the points, and equal points share a rank", () => {
  const results = fc.tuple(
    fc.integer({ min: 2, max: 7 }),
    fc.constantFrom(2, 10, 100_000),
    fc.infiniteStream(fc.constantFrom(0, 0, 0, 0.5, 1)),
  );
  fc.assert(
    fc.property(results, ([players, games, shares]) => {
      const points = Array.from({ length: players }, () => Array(players).fill(0));
      for (const a of points.keys())
        for (let b = 0; b < a; b++) {
          points[a][b] = games * shares.next().value;
          points[b][a] = games - points[a][b];
        }
      const totals = points.map((row) => row.reduce((sum, won) => sum + won));
      for (const [place, { player, rank, rating, low, high }] of rate(points).entries()) {
        expect(rank).toBe(1 + totals.filter((total) => total > totals[player]).length);
        expect(rank).toBeLessThanOrEqual(place + 1);
        expect(low < rating && rating < high && Number.isFinite(high - low)).toBe(true);
      }
    }),
  );
});
