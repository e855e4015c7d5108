import { expect, test } from "vitest";
import { Comparison, signTest } from "./comparison.js";

test.each([
  [0, 0, 1],
  [5, 5, 1],
  [5, 0, 0.0625],
  [1, 9, 0.0215],
  [60, 40, 0.0569],
  [5100, 4900, 0.0466],
])("%i against %i has p = %f", (better, worse, p) => {
  expect(signTest(better, worse)).toBe(p);
});

test("each seed counts for one measure at most", () => {
  const game = (status, tick, bestLength = 3, mission = {}) => ({
    status,
    tick,
    score: { bestLength },
    stage: { mission },
  });
  const comparison = new Comparison();
  comparison.add(game("dead", 5), game("cleared", 50));
  comparison.add(game("cleared", 40), game("cleared", 50));
  comparison.add(game("cleared", 50), game("cleared", 50));
  comparison.add(game("dead", 5, 9), game("playing", 50));
  comparison.add(game("dead", 5, 9, "endless"), game("playing", 50, 4, "endless"));
  expect(comparison.splits()).toMatchObject({
    cleared: { better: 0, worse: 1 },
    ticks: { better: 1, worse: 0 },
    length: { better: 1, worse: 0 },
  });
});
