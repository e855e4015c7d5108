import type { Direction } from "../../engine/grid.js";
import { type Edges, IMMUNE, WALL } from "../../engine/stage/board.js";
import type { Theme, Tile } from "../theme.js";

export type TileAt = (x: number, y: number) => Tile;

/**
 * Chooses the tile for immune walls. A puzzle is mostly immune wall, and its only ordinary walls are under its
 * gates, so its immune walls need not stand out.
 */
function immuneTile(rows: readonly string[], theme: Theme): Tile {
  let walls = 0;
  for (const row of rows) {
    walls += row.split(WALL).length - 1;
    if (walls > 2) return theme.things.immune;
  }
  return theme.rock;
}

/**
 * Returns the tiles of the walls and the floor. Where the edges wrap, the floor shows each way out that is not
 * blocked by a wall on the opposite side.
 */
export function groundTiles(
  rows: readonly string[],
  edges: Edges | undefined,
  theme: Theme,
  immune = immuneTile(rows, theme),
): TileAt {
  const [right, bottom] = [(rows[0]?.length ?? 0) - 1, rows.length - 1];
  const wallAt = (x: number, y: number): Tile | undefined => {
    const symbol = rows[y]?.[x];
    return symbol === WALL ? theme.things.wall : symbol === IMMUNE ? immune : undefined;
  };
  const wayOut = (x: number, y: number): Direction | undefined => {
    if ((y === 0 || y === bottom) && !wallAt(x, bottom - y)) return y === 0 ? "up" : "down";
    if ((x === 0 || x === right) && !wallAt(right - x, y)) return x === 0 ? "left" : "right";
    return undefined;
  };
  return (x, y) => {
    const outwards = edges === "wrap" && wayOut(x, y);
    return wallAt(x, y) ?? (outwards ? theme.opening(outwards) : theme.floor);
  };
}
