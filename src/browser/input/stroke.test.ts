import { expect, test } from "vitest";
import { Stroke } from "./stroke.js";

/** A step is a point that is reached 16 ms later, or some ms to wait. */
function turnsOf(steps, takesCorners = true) {
  let time = 0;
  const stroke = new Stroke({ x: 0, y: 0, time }, takesCorners);
  const turns = steps.split(" ").map((step) => {
    const [x, y] = step.split(",").map(Number);
    time += y === undefined ? x : 16;
    return y === undefined ? undefined : stroke.move({ x, y, time });
  });
  return [...turns, stroke.end()].filter(Boolean).join(" ");
}

/** Goes 60 px up, bends to the right along a quarter of a circle, and goes 60 px on, with a point every `gap` px. */
function bend(radius, gap) {
  const arc = (radius * Math.PI) / 2;
  return Array.from({ length: Math.ceil((120 + arc) / gap) }, (_, index) => {
    const gone = (index + 1) * gap;
    const angle = Math.min(Math.max(gone - 60, 0), arc) / radius;
    const x = radius * (1 - Math.cos(angle)) + Math.max(gone - 60 - arc, 0);
    return `${x},${-Math.min(gone, 60) - radius * Math.sin(angle)}`;
  }).join(" ");
}

test.each([
  ["a straight swipe", "0,-25 0,-60", "up"],
  ["one with a corner", "0,-40 40,-40", "up right"],
  ["one that starts diagonally", "15,-21 40,-26 70,-28", "right"],
  ["one that slants all the way", "21,-15 42,-30 63,-45 84,-60", "right"],
  ["a short slanting flick", "-15,22", "down"],
  ["one that springs back", "40,0 10,0", "right"],
  ["a tap that wobbles", "6,9", ""],
  ["a slow swipe", "0,-6 90 0,-12 90 0,-18 90 0,-24 90 0,-30 90 0,-40 90 0,-50", "up"],
  ["one that hesitates before it has turned", "0,-12 400 0,-24", "up"],
  ["the same way again after a rest", "0,-40 200 0,-70", "up up"],
  ["a rest in which the thumb trembles", "0,-40 60 1,-41 60 -1,-40 60 0,-42 0,-70", "up up"],
  ["a rest, and a lift", "0,-40 500 2,-43", "up"],
])("%s", (_, steps, turns) => {
  expect(turnsOf(steps)).toBe(turns);
});

test.each([3, 8, 15, 25])("with a point every %i px, a curve turns once and a corner twice", (gap) => {
  for (const radius of [30, 45, 70, 120]) expect(turnsOf(bend(radius, gap))).toBe("up");
  for (const radius of [1, 5, 10]) expect(turnsOf(bend(radius, gap))).toBe("up right");
});

test("where corners do not count, a rest still starts a new swipe", () => {
  expect(turnsOf("0,-40 40,-40 200 80,-40", false)).toBe("up right");
  expect(turnsOf("0,-40 40,-40", false)).toBe("up");
});
