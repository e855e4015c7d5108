import { type Cell, DIRECTIONS, type Direction, neighbour, opposite, sameCell } from "./grid.js";
import type { Random } from "./random.js";
import { cellAhead, terrainAt, WALL } from "./stage/board.js";
import { exitCells, exitSide, exitSides } from "./stage/gate-sites.js";
import type { Pair, Stage } from "./stage/stage.js";
import { report } from "./tick-event.js";
import {
  type Draft,
  expiry,
  type Gates,
  headOf,
  type Passage,
  type Snake,
  type Surroundings,
} from "./world.js";

/** The passage of a snake that moves into this cell with this heading, or null if the cell is no gate. */
export function passageAt(stage: Stage, gates: Gates | null, cell: Cell, heading: Direction): Passage | null {
  if (!gates || stage.gates === "none" || !isGate(gates, cell)) return null;
  const exit = gates.at[sameCell(cell, gates.at[0]) ? 1 : 0];
  return { entry: cell, exit, heading: exitSide(stage, stage.gates.exit, exit, heading) };
}

function isGate(gates: Gates, cell: Cell): boolean {
  return sameCell(cell, gates.at[0]) || sameCell(cell, gates.at[1]);
}

/** Whether it is time for the first pair, or for a pair that is not held to move. */
export function gatesDue({ stage, tick, gates }: Surroundings, snakes: readonly Snake[]): boolean {
  if (stage.gates === "none") return false;
  if (gates ? gates.expires === null || tick < gates.expires || gates.inUse : tick < stage.gates.after)
    return false;
  return gates ? !isFaced(stage, gates, snakes) : isReached(stage.gates.length, snakes);
}

function isFaced(stage: Stage, gates: Gates, snakes: readonly Snake[]): boolean {
  return snakes.some((snake) => isGate(gates, cellAhead(stage, headOf(snake), snake.heading)));
}

function isReached(length: number, snakes: readonly Snake[]): boolean {
  return snakes.some(({ score }) => score.bestLength >= length);
}

export function renewGates(world: Draft<Surroundings>, random: Random): void {
  const { stage, tick, gates } = world;
  const retired = gates && stage.sites.indexes.length >= 4 ? gates.at : [];
  world.gates = { at: drawPair(stage, retired, random), expires: gateExpiry(stage, tick), inUse: false };
  report(world, { type: "gates-moved", from: gates?.at ?? null });
}

export function gateExpiry({ gates }: Stage, placedAt: number): number | null {
  return gates === "none" ? null : expiry(placedAt, gates.life);
}

function drawPair(stage: Stage, retired: readonly Cell[], random: Random): Pair {
  const first = random.cell(stage, stage.sites, retired) as Cell;
  const taken = [...retired, first];
  const second =
    random.cell(stage, stage.sites, withSitesSharingExit(stage, first, taken)) ??
    random.cell(stage, stage.sites, taken);
  return [first, second as Cell];
}

/** Returns `cells` together with every gate site that shares an exit cell with this site. */
function withSitesSharingExit(stage: Stage, site: Cell, cells: readonly Cell[]): Cell[] {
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
