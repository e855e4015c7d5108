import { clamp } from "../../../app/clamp.js";
import type { Size } from "../../../editor/drawing/shapes.js";
import type { Cell } from "../../../engine/grid.js";

/** In CSS pixels, from the top left of the canvas. */
export type Spot = readonly [x: number, y: number];

/** All in CSS pixels. */
const LARGEST_FITTED_CELL = 44;
const LARGEST_CELL = 72;
const MARGIN = 4;
/** The marks of an open edge reach this many cells beyond the map. */
const RIM = 0.45;
/** The view scrolls to keep this many cells visible beyond the cursor. */
const CURSOR_MARGIN = 1.5;

/** Which part of the map the canvas shows, and how large. It never loses the map from sight. */
export class Viewport {
  private room: Size = { width: 1, height: 1 };
  private map: Size = { width: 1, height: 1 };
  private density = 1;
  /** Null shows the whole map, whatever its size. */
  private zoomedCell: number | null = null;
  /** The place on the map, in cells, that is in the middle of the canvas. */
  private middle: Spot = [0, 0];

  get cell(): number {
    const cell = this.exactCell * this.density;
    // Whole device pixels keep the edges crisp.
    return (cell < 2 ? cell : Math.floor(cell)) / this.density;
  }

  get canZoomOut(): boolean {
    return this.exactCell > this.fittedCell;
  }

  /** Where the map's top left corner is. */
  get origin(): Spot {
    const { room, middle, cell } = this;
    return [room.width / 2 - middle[0] * cell, room.height / 2 - middle[1] * cell];
  }

  resize(room: Size, map: Size, density: number): void {
    this.density = density;
    this.room = room;
    this.map = map;
    this.pan([0, 0]);
  }

  holds(spot: Spot): boolean {
    const [x, y] = this.cellAt(spot);
    return x >= 0 && y >= 0 && x < this.map.width && y < this.map.height;
  }

  /** Returns the cell under a spot, which may be outside the map. */
  cellAt([x, y]: Spot): Cell {
    const { origin, cell } = this;
    return [Math.floor((x - origin[0]) / cell), Math.floor((y - origin[1]) / cell)];
  }

  pan([right, down]: Spot): void {
    const { room, map, middle, cell } = this;
    const along = (wanted: number, cells: number, pixels: number): number => {
      const half = Math.min((pixels / 2 - MARGIN) / cell - RIM, cells / 2);
      return clamp(wanted, half, cells - half);
    };
    this.middle = [
      along(middle[0] - right / cell, map.width, room.width),
      along(middle[1] - down / cell, map.height, room.height),
    ];
  }

  /** Zooms so that the point of the map under the given spot stays where it is. */
  zoom(factor: number, [x, y]: Spot = [this.room.width / 2, this.room.height / 2]): void {
    const before = this.cell;
    const wanted = Math.min(this.exactCell * factor, LARGEST_CELL);
    this.zoomedCell = wanted > this.fittedCell * 1.001 ? wanted : null;
    const growth = this.cell / before - 1;
    this.pan([(this.room.width / 2 - x) * growth, (this.room.height / 2 - y) * growth]);
  }

  reveal([x, y]: Cell): void {
    const { room, middle, cell } = this;
    const shortfall = (at: number, centre: number, pixels: number): number => {
      const reach = Math.max(0, pixels / 2 - (CURSOR_MARGIN + 0.5) * cell);
      const offset = (at + 0.5 - centre) * cell;
      return clamp(offset, -reach, reach) - offset;
    };
    this.pan([shortfall(x, middle[0], room.width), shortfall(y, middle[1], room.height)]);
  }

  private get exactCell(): number {
    return Math.max(this.zoomedCell ?? 0, this.fittedCell);
  }

  private get fittedCell(): number {
    const { room, map } = this;
    const cellFor = (side: keyof Size): number => (room[side] - 2 * MARGIN) / (map[side] + 2 * RIM);
    return clamp(Math.min(cellFor("width"), cellFor("height")), 0.5, LARGEST_FITTED_CELL);
  }
}
