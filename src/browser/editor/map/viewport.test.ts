import { expect, test } from "vitest";
import { Viewport } from "./viewport.js";

function phone(side = 30) {
  const viewport = new Viewport();
  viewport.resize({ width: 320, height: 280 }, { width: side, height: side }, 2);
  return viewport;
}

test.each([5, 30, 256])("a map of %i cells a side opens whole", (side) => {
  const viewport = phone(side);
  const [first, last] = [viewport.cellAt([0, 0]), viewport.cellAt([320, 280])];
  expect(Math.max(...first)).toBeLessThan(0);
  expect(Math.min(...last)).toBeGreaterThanOrEqual(side);
  expect(viewport.canZoomOut).toBe(false);
});

test("zooming keeps the cell under the fingers, up to cells that a finger can hit", () => {
  const viewport = phone();
  const cell = viewport.cellAt([150, 120]);
  for (let step = 0; step < 300; step++) viewport.zoom(1.01, [150, 120]);
  expect(viewport.cell).toBeGreaterThanOrEqual(44);
  expect(viewport.cellAt([150, 120])).toEqual(cell);
});

test("panning reaches each corner and goes no further, and the cursor is brought into sight", () => {
  const viewport = phone();
  viewport.zoom(5);
  viewport.pan([9999, 9999]);
  expect(viewport.cellAt([40, 40])).toEqual([0, 0]);
  viewport.reveal([29, 29]);
  expect(viewport.cellAt([280, 240])).toEqual([29, 29]);
});
