import { terrainAt, WALL } from "./board.js";
import { expiry, type Gates } from "./game.js";
import { exitCells, exitSide, exitSides } from "./gate-sites.js";
import { type Cell, DIRECTIONS, type Direction, neighbour, opposite, sameCell } from "./grid.js";
import type { Lottery } from "./lottery.js";
import type { Pair, Stage } from "./stage.js";

/** A way through the pair. */
export interface Passage {
  readonly entry: Cell;
  readonly exit: Cell;
  /** The heading on the way out. */
  readonly heading: Direction;
}

/** The passage of a snake that moves into this cell with this heading, or null if the cell is no gate. */
export function passageAt(stage: Stage, gates: Gates | null, cell: Cell, heading: Direction): Passage | null {
  if (!gates || stage.gates === "none" || !isGate(gates, cell)) return null;
  const exit = gates.at[sameCell(cell, gates.at[0]) ? 1 : 0];
  return { entry: cell, exit, heading: exitSide(stage, stage.gates.exit, exit, heading) };
}

function isGate(gates: Gates, cell: Cell): boolean {
  return sameCell(cell, gates.at[0]) || sameCell(cell, gates.at[1]);
}

/** Places the first pair when it is due, and moves a pair whose time is up unless it is held. */
export function renewGates(
  stage: Stage,
  tick: number,
  bestLength: number,
  ahead: Cell,
  gates: Gates | null,
  lottery: Lottery,
): Gates | null {
  const settings = stage.gates;
  if (settings === "none") return null;
  const due = gates
    ? gates.expires !== null && tick >= gates.expires && !gates.inUse && !isGate(gates, ahead)
    : tick >= settings.after && bestLength >= settings.length;
  if (!due) return gates;
  const retired = gates && stage.sites.indexes.length >= 4 ? gates.at : [];
  return { at: drawPair(stage, retired, lottery), expires: expiry(tick, settings.life), inUse: false };
}

function drawPair(stage: Stage, retired: readonly Cell[], lottery: Lottery): Pair {
  const first = lottery.cell(stage, stage.sites, retired) as Cell;
  const taken = [...retired, first];
  const second =
    lottery.cell(stage, stage.sites, withSharers(stage, first, taken)) ??
    lottery.cell(stage, stage.sites, taken);
  return [first, second as Cell];
}

/** Some cells, and the sites that let out onto one of this site's exit cells. */
function withSharers(stage: Stage, site: Cell, cells: readonly Cell[]): Cell[] {
  const all = cells.slice();
  for (const exit of exitCells(stage, site)) {
    for (const direction of DIRECTIONS) {
      const cell = neighbour(exit, direction);
      if (terrainAt(stage, cell) !== WALL || all.some((known) => sameCell(known, cell))) continue;
      if (exitSides(stage, cell).includes(opposite(direction))) all.push(cell);
    }
  }
  return all;
}
