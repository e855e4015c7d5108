import { expect, test } from "vitest";
import { Stroke } from "./stroke.js";

test.each([
  ["a straight swipe", "0,-25 0,-60", ["up"]],
  ["a bent one", "0,-40 40,-40", ["up", "right"]],
  ["one that starts diagonally", "15,-21 40,-26 70,-28", ["right"]],
  ["one that slants all the way", "21,-15 42,-30 63,-45 84,-60", ["right"]],
  ["a short slanting flick", "-15,22", ["down"]],
  ["one that springs back", "40,0 10,0", ["right"]],
  ["a tap that wobbles", "6,9", []],
])("%s", (_, path, turns) => {
  const stroke = new Stroke(0, 0);
  const moved = path.split(" ").map((point) => stroke.move(...(point.split(",").map(Number) as [0, 0])));
  expect([...moved, stroke.end()].filter(Boolean)).toEqual(turns);
});
