import { type Direction, opposite } from "../../engine/grid.js";

/** A stroke is judged in pieces of this many CSS pixels. A shorter stroke is a tap. */
export const STRETCH = 20;
/** A stroke that has slanted for this far is not going to straighten. */
const LONG_SLANT = 56;
/** A thumb's natural arc bends by less than this from one stretch to the next, and a corner by more. */
const CORNER = Math.PI / 3;
/** A finger is resting once it has stayed within `TREMBLE` pixels for this long. */
const REST_MS = 150;
const TREMBLE = 4;

export interface Point {
  readonly x: number;
  readonly y: number;
  /** In ms. */
  readonly time: number;
}

/**
 * Reads one finger's movement as swipes. A swipe gives one direction, and another at each sharp corner. It ends
 * when the finger rests.
 */
export class Stroke {
  private readonly takesCorners: boolean;
  /** Where the finger has been in this swipe. */
  private path: [Point, ...Point[]];
  private stillSince: Point;
  private last: Direction | undefined;

  constructor(start: Point, takesCorners: boolean) {
    this.path = [start];
    this.stillSince = start;
    this.takesCorners = takesCorners;
  }

  move(to: Point): Direction | undefined {
    if (this.last && to.time - this.stillSince.time >= REST_MS) {
      this.path = [this.path.at(-1) as Point];
      this.last = undefined;
    }
    if (distance(this.stillSince, to) >= TREMBLE) this.stillSince = to;
    this.path.push(to);
    const from = this.stretchBefore(to);
    if (!from) return undefined;
    if (slants(from, to)) return distance(this.path[0], to) < LONG_SLANT ? undefined : this.end();
    const direction = wayOf(from, to);
    if (this.last) {
      // A finger that springs back does not mean the opposite.
      const isAcross = direction !== this.last && direction !== opposite(this.last);
      if (!this.takesCorners || !isAcross || this.bendAt(from, to) < CORNER) return undefined;
    }
    this.last = direction;
    return direction;
  }

  /** Ends the stroke. A swipe that was diagonal throughout gives the direction that it was nearest to. */
  end(): Direction | undefined {
    const [from, to] = [this.path[0], this.path.at(-1) as Point];
    if (this.last || distance(from, to) < STRETCH) return undefined;
    this.last = wayOf(from, to);
    return this.last;
  }

  private stretchBefore(end: Point): Point | undefined {
    return this.path
      .slice(0, this.path.lastIndexOf(end))
      .findLast((point) => distance(point, end) >= STRETCH);
  }

  private bendAt(corner: Point, to: Point): number {
    const from = this.stretchBefore(corner) ?? this.path[0];
    return Math.acos(Math.cos(angleOf(corner, to) - angleOf(from, corner)));
  }
}

function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

function angleOf(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

function slants(from: Point, to: Point): boolean {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  return Math.min(across, down) > Math.max(across, down) / 2;
}

function wayOf(from: Point, to: Point): Direction {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? "left" : "right") : dy < 0 ? "up" : "down";
}
