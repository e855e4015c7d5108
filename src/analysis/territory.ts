import { type Cell, DIRECTIONS } from "../engine/grid.js";
import { cellAhead, cellAt, type Regions, regionAt } from "../engine/stage/board.js";
import type { ItemKind } from "../engine/stage/design.js";
import { exitCells } from "../engine/stage/gate-sites.js";
import type { Stage } from "../engine/stage/stage.js";

/** The part of the board that a snake could ever reach, given perfect play and perfect luck. */
export interface Territory {
  /** The region that it starts in. */
  readonly home: number;
  /** The walls that are ever gates. */
  readonly sites: readonly Cell[];
  /** Why it never passes a gate, if it never does. */
  readonly barred: "noGates" | "outOfReach" | "tooShort" | null;
  /** The number of floor and door cells in it. */
  readonly size: number;
  has(cell: Cell): boolean;
}

export function findTerritory(stage: Stage, regions: Regions): Territory {
  const { gates, start } = stage;
  const regionOf = (cell: Cell): number => regionAt(stage, regions, cell);
  const home = regionOf(start.snake[0] as Cell);
  const isHome = (cell: Cell): boolean => regionOf(cell) === home;
  const sites = possibleGates(stage);
  const longestAtHome = Math.min(
    start.snake.length + supply(stage, "growth", isHome),
    regions.sizes[home] as number,
  );

  let barred: Territory["barred"] = null;
  if (gates === "none") barred = "noGates";
  // All four sides are checked, and not only the exits: where the border is open, a gate on it can be entered
  // sideways.
  else if (!sites.some((site) => DIRECTIONS.some((side) => isHome(cellAhead(stage, site, side)))))
    barred = "outOfReach";
  // This applies only to solo play, because in a match the gates appear when any snake is long enough.
  else if (!start.gates && stage.seats.length === 1 && gates.length > longestAtHome) barred = "tooShort";

  const exits = barred ? [] : sites.flatMap((site) => exitCells(stage, site));
  const reached = new Set([home, ...exits.map(regionOf)]);
  const size = [...reached].reduce((sum, region) => sum + (regions.sizes[region] as number), 0);
  return { home, sites, barred, size, has: (cell) => reached.has(regionOf(cell)) };
}

/** The most items of a kind that can be eaten on some part of the floor. */
export function supply(stage: Stage, kind: ItemKind, inReach: (cell: Cell) => boolean): number {
  if (stage.items[kind] > 0) return Number.POSITIVE_INFINITY;
  return stage.start.items.filter((item) => item.kind === kind && inReach(item.at)).length;
}

function possibleGates(stage: Stage): readonly Cell[] {
  if (stage.gates === "none") return [];
  if (stage.start.gates && stage.gates.life === 0) return stage.start.gates;
  return stage.sites.indexes.map((index) => cellAt(stage, index));
}
