import { clamp } from "../../app/clamp.js";
import { DIRECTIONS, neighbour } from "../../engine/grid.js";
import type { Point } from "./pen.js";
import type { CellRange } from "./scenery.js";

/** A rectangle around its centre, in cells. */
export interface Area {
  readonly at: Point;
  readonly width: number;
  readonly height: number;
}

interface Disc {
  readonly at: Point;
  readonly radius: number;
}

/** This many positions are tried between the middle and each edge. */
const STEPS = 12;

/** The disc nearest the middle that touches nothing. Where none of the wanted radius fits, it is the largest that does. */
export function clearSpot(
  { left, top, right, bottom }: CellRange,
  taken: readonly Area[],
  wanted: number,
): Disc {
  const steps = Array.from({ length: 2 * STEPS + 1 }, (_, step) => step / STEPS - 1);
  const discs = steps
    .flatMap((across) => steps.map((down): Point => [across, down]))
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))
    .map(([across, down]): Disc => {
      const x = (left + right + across * (right - left)) / 2;
      const y = (top + bottom + down * (bottom - top)) / 2;
      const toEdge = Math.min(x - left, right - x, y - top, bottom - y) + 0.5;
      const radius = taken.reduce(
        (least, area) => Math.min(least, distanceTo(area, [x, y])),
        Math.min(wanted, toEdge),
      );
      return { at: [x, y], radius };
    });
  return discs.reduce((best, disc) => (disc.radius > best.radius ? disc : best));
}

/**
 * Finds an area of this size next to a cell, on the side where it covers least. In a tie it takes the outer side,
 * which leaves the middle free.
 */
export function areaBeside(
  [x, y]: Point,
  { width, height }: Omit<Area, "at">,
  { left, top, right, bottom }: CellRange,
  taken: readonly Area[],
): Area {
  const covers = (area: Area): number => taken.reduce((sum, other) => sum + overlap(area, other), 0);
  const outwards = ({ at }: Area): number =>
    Math.hypot(at[0] - (left + right) / 2, at[1] - (top + bottom) / 2);
  const sides = DIRECTIONS.map((direction): Area => {
    const [across, down] = neighbour([0, 0], direction);
    const at: Point = [
      clamp(x + across * (1 + width / 2), left - 0.5 + width / 2, right + 0.5 - width / 2),
      clamp(y + down * (1 + height / 2), top - 0.5 + height / 2, bottom + 0.5 - height / 2),
    ];
    return { at, width, height };
  });
  return sides.sort(
    (a, b) => Math.round(10 * (covers(a) - covers(b))) || outwards(b) - outwards(a),
  )[0] as Area;
}

function overlap(a: Area, b: Area): number {
  const shared = (apart: number, one: number, other: number): number =>
    clamp((one + other) / 2 - Math.abs(apart), 0, Math.min(one, other));
  return shared(a.at[0] - b.at[0], a.width, b.width) * shared(a.at[1] - b.at[1], a.height, b.height);
}

function distanceTo({ at, width, height }: Area, [x, y]: Point): number {
  return Math.hypot(
    Math.max(0, Math.abs(x - at[0]) - width / 2),
    Math.max(0, Math.abs(y - at[1]) - height / 2),
  );
}
