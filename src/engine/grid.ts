/** Column and row, from 0 at the top left. */
export type Cell = readonly [x: number, y: number];

/** In clockwise order. */
export const DIRECTIONS = ["up", "right", "down", "left"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** The comparisons are written out, because `includes` would take about 5% of the time of the library's `step`. */
export function isDirection(value: unknown): value is Direction {
  return value === "up" || value === "right" || value === "down" || value === "left";
}

export function clockwise(direction: Direction): Direction {
  switch (direction) {
    case "up":
      return "right";
    case "right":
      return "down";
    case "down":
      return "left";
    case "left":
      return "up";
  }
}

export function opposite(direction: Direction): Direction {
  if (direction === "up") return "down";
  if (direction === "down") return "up";
  return direction === "left" ? "right" : "left";
}

export function anticlockwise(direction: Direction): Direction {
  return clockwise(opposite(direction));
}

export function neighbour(cell: Cell, direction: Direction): Cell {
  switch (direction) {
    case "up":
      return [cell[0], cell[1] - 1];
    case "right":
      return [cell[0] + 1, cell[1]];
    case "down":
      return [cell[0], cell[1] + 1];
    case "left":
      return [cell[0] - 1, cell[1]];
  }
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function isAmong(cell: Cell, cells: readonly Cell[]): boolean {
  return cells.some((other) => sameCell(other, cell));
}

/** The direction that leads from a cell to the one beside it, if they touch. */
export function directionTo(from: Cell, to: Cell): Direction | undefined {
  return DIRECTIONS.find((direction) => sameCell(neighbour(from, direction), to));
}
