import { expect, test } from "vitest";
import { TUNES, tunesBetween } from "./tunes.js";

/** The person has the second seat. */
const MATCH = { countdown: null, players: [{ look: 0, person: 0 }, { look: 1 }] };
const SNAKES = [
  { seat: 0, look: 1 },
  { seat: 1, look: 0 },
];
const viewOf = (events, rest = {}) => ({
  board: { events, snakes: SNAKES, followed: 0 },
  over: false,
  dueAt: 1,
  banner: null,
  ...rest,
});
const ate = (seat) => ({ type: "ate", seat, item: { kind: "growth" } });
const after = (events, rest) => tunesBetween(viewOf(null), viewOf(events, rest));

test("a tick is heard once, by what matters most in it", () => {
  const view = viewOf([{ type: "goal-met", seat: 0 }, ate(0)]);
  expect(tunesBetween(null, view)).toEqual([TUNES["goal-met"]]);
  expect(tunesBetween(view, { ...view })).toEqual([]);
});

test("people are heard, and rivals are not", () => {
  expect(after([ate(0), { type: "died", seat: 0 }], { match: MATCH })).toEqual([]);
  expect(after([ate(1)], { match: MATCH })).toEqual([TUNES.growth]);
});

test("a round that a rival clears is lost, and one that a rival's death ends is won", () => {
  const ending = (tone) => ({ match: MATCH, over: true, banner: { tone } });
  expect(after([{ type: "cleared", seat: 0 }], ending("bad"))).toEqual([TUNES.lost]);
  expect(after([{ type: "died", seat: 0 }], ending("good"))).toEqual([TUNES.cleared]);
});

test("each number of the countdown sounds once, and a pause is no start", () => {
  const at = (countdown, dueAt = null) => viewOf(null, { match: { ...MATCH, countdown }, dueAt });
  expect(tunesBetween(at(3), at(2))).toEqual([TUNES.count]);
  expect(tunesBetween(at(2), at(2))).toEqual([]);
  expect(tunesBetween(at(1), at(null, 5))).toEqual([TUNES.go]);
  expect(tunesBetween(at(1), at(null))).toEqual([]);
});

test("a clear is followed by a note for each star", () => {
  const [first, stars] = after([{ type: "cleared", seat: 0 }], {
    over: true,
    banner: { stars: { earned: 2 } },
  });
  expect(first).toBe(TUNES.cleared);
  expect(stars.hertz).toHaveLength(2);
});
