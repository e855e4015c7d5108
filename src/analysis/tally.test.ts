import { expect, test } from "vitest";
import { Tally } from "./tally.js";

function summaryOf(...games) {
  const tally = new Tally();
  for (const [status, tick] of games) tally.add({ status, tick, score: { bestLength: 3 } });
  return tally.summary();
}

test("the median is the lower one, over cleared games only", () => {
  const cleared = [100, 9, 30, 20].map((tick) => ["cleared", tick]);
  expect(summaryOf(...cleared, ["dead", 1], ["playing", 500])).toEqual({
    games: 6,
    cleared: 4,
    dead: 1,
    unfinished: 1,
    medianTicks: 20,
  });
  expect(summaryOf(...cleared, ["cleared", 100]).medianTicks).toBe(30);
});

test("there is no median without a clear", () => {
  expect(summaryOf(["dead", 3]).medianTicks).toBeNull();
});
