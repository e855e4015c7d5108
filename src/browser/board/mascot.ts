import { clamp } from "../../app/clamp.js";
import type { Pen, Point } from "./pen.js";
import { bodyThrough, drawSnake } from "./snake.js";
import { drawGate, drawItem } from "./sprites.js";

export const MASCOT_CELLS = 11;
/** The distance of each gate from the middle, in cells. */
const GATE_X = 4.8;
const ITEM_X = 3.2;
const START_X = 1.6;
const LENGTH = 6;
const POINTS_A_CELL = 5;
const CELLS_A_SECOND = 2.4;
const LAP = 2 * GATE_X;

const onWave = (x: number): Point => [x, 0.5 * Math.sin((x * 6 * Math.PI) / LAP)];

/** The title's snake winds from gate to gate, and eats on the way. */
export function drawMascot(pen: Pen, ms: number): void {
  const { context } = pen;
  const headX = ((START_X + GATE_X + (ms * CELLS_A_SECOND) / 1000) % LAP) - GATE_X;
  context.clearRect(-LAP, -LAP, 2 * LAP, 2 * LAP);
  // The item comes back once the tail is past it.
  const pastItem = (headX - ITEM_X + LAP) % LAP;
  const size = clamp(Math.min((pastItem - LENGTH - 0.5) * 2, (LAP - pastItem) * 2), 0, 1);
  pen.at(onWave(ITEM_X), () => drawItem(pen, "growth"), size);

  context.save();
  context.beginPath();
  context.rect(-GATE_X, -LAP, LAP, 2 * LAP);
  context.clip();
  for (const x of [headX, headX + LAP]) {
    const points = Array.from({ length: LENGTH * POINTS_A_CELL }, (_, index) =>
      onWave(x - index / POINTS_A_CELL),
    );
    const rise = onWave(x + 0.1)[1] - onWave(x - 0.1)[1];
    drawSnake(pen, bodyThrough(points), Math.atan2(0.2, -rise), 0);
  }
  context.restore();
  for (const x of [-GATE_X, GATE_X]) pen.at([x, 0], () => drawGate(pen), 1.1, ms / 400);
}
