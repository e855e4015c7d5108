import {
  anticlockwise,
  type Cell,
  clockwise,
  DIRECTIONS,
  type Direction,
  neighbour,
  opposite,
} from "../grid.js";
import { type Board, FLOOR, terrainAt, WALL } from "./board.js";
import type { ExitRule } from "./design.js";

/** The sides on which a snake could leave a gate in this cell. */
export function exitSides(board: Board, cell: Cell): Direction[] {
  return possibleSides(board, cell).filter((side) => terrainAt(board, neighbour(cell, side)) === FLOOR);
}

/**
 * A gate on the border can only exit inwards. A corner has no exit, because both of its neighbours are on the border
 * too.
 */
function possibleSides(board: Board, cell: Cell): readonly Direction[] {
  const across = cell[0] === 0 ? "right" : cell[0] === board.width - 1 ? "left" : null;
  const along = cell[1] === 0 ? "down" : cell[1] === board.height - 1 ? "up" : null;
  if (across && along) return [];
  const inwards = across ?? along;
  return inwards ? [inwards] : DIRECTIONS;
}

export function exitCells(board: Board, site: Cell): Cell[] {
  return exitSides(board, site).map((side) => neighbour(site, side));
}

/** The walls that may become gates, row by row, or the first so many. */
export function findGateSites(board: Board, most = Number.POSITIVE_INFINITY): Cell[] {
  const sites: Cell[] = [];
  for (const [y, row] of board.map.entries()) {
    for (let x = row.indexOf(WALL); x >= 0 && sites.length < most; x = row.indexOf(WALL, x + 1))
      if (exitSides(board, [x, y]).length > 0) sites.push([x, y]);
  }
  return sites;
}

/** The side on which a snake leaves this gate, having entered the other with that heading. */
export function exitSide(board: Board, rule: ExitRule, gate: Cell, heading: Direction): Direction {
  const sides = exitSides(board, gate);
  const first = sides[0] as Direction;
  if (rule === "axis" && sides.length === 2 && sides[1] === opposite(first)) {
    const upOrLeft = heading === "left" || heading === "up";
    if (first === "up") return upOrLeft ? "up" : "down";
    return upOrLeft ? "left" : "right";
  }
  const preferred = [heading, clockwise(heading), anticlockwise(heading)];
  return preferred.find((side) => sides.includes(side)) ?? opposite(heading);
}
