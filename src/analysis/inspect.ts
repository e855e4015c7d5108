import { isOpen } from "../engine/doors.js";
import { type Cell, sameCell } from "../engine/grid.js";
import { cellAhead, cellsWhere, FLOOR, findRegions, terrainAt } from "../engine/stage/board.js";
import { DEFAULT_OPTIONS } from "../engine/stage/design.js";
import { hasRandomness } from "../engine/stage/randomness.js";
import { buildStage, type Stage } from "../engine/stage/stage.js";
import { warningText } from "../text/check.js";
import type { Text } from "../text/text.js";
import { whyImpossible } from "./impossible.js";
import { stuckDoors } from "./stuck-doors.js";
import { findTerritory } from "./territory.js";
import { blindWalls, deadEndWalls } from "./useless-walls.js";

const ROOMY_SIDE = 21;

/** Scripts read these codes from `check --json`, so they must not change. */
export type WarningCode = keyof typeof warningText;

export interface Warning {
  readonly code: WarningCode;
  readonly text: Text;
  /** The cells concerned, row by row. It is empty if the warning is about the whole map. */
  readonly cells: readonly Cell[];
}

export interface Inspection {
  readonly warnings: readonly Warning[];
  /** Why the mission cannot be met. */
  readonly impossible: readonly Text[];
}

/** All that can be said of a stage without playing it, in time linear in its area. */
export function inspect(stage: Stage): Inspection {
  const { width, height } = stage;
  const stuck = stuckDoors(stage);
  const stuckKeys = new Set(stuck.map(String));
  const doors = stage.doors ? [...stage.doors.A, ...stage.doors.B] : [];
  const regions = findRegions(
    stage,
    doors.filter((door) => !stuckKeys.has(String(door))),
  );
  const seats = seatsOf(stage).map((seat) => ({ seat, territory: findTerritory(seat, regions) }));
  const floor = cellsWhere(stage, (cell) => terrainAt(stage, cell) === FLOOR);

  const warnings: Warning[] = [];
  const warn = (code: Exclude<WarningCode, "small" | "par" | "duplicate">, cells: readonly Cell[]): void => {
    if (cells.length > 0) warnings.push({ code, text: warningText[code], cells });
  };
  if (stage.pace === "clock" && Math.min(width, height) < ROOMY_SIDE) {
    warnings.push({ code: "small", text: warningText.small(width, height, ROOMY_SIDE), cells: [] });
  }
  // With gates turned off, the two kinds of wall are the same.
  if (stage.design.gates !== "none") warn("never-gate", blindWalls(stage));
  // In a puzzle, a gate that leads to a dead end is drawn there on purpose.
  if (stage.gates !== "none" && (stage.pace === "clock" || hasRandomness(stage))) {
    const sites = new Set(seats[0]?.territory.sites.map(String));
    warn(
      "dead-end",
      deadEndWalls(stage, regions).filter((cell) => sites.has(String(cell))),
    );
  }
  warn(
    "unreachable",
    floor.filter((cell) => !seats.some(({ territory }) => territory.has(cell))),
  );
  if (stage.edges !== "wrap")
    warn(
      "open-border",
      floor.filter(([x, y]) => x === 0 || y === 0 || x === width - 1 || y === height - 1),
    );
  warn(
    "faces-wall",
    seats.slice(-stage.design.snakes).flatMap(({ seat }) => wallAhead(seat)),
  );
  warn("idle-plate", stage.doors ? [] : stage.plates);
  warn("stuck-door", stuck);
  if (stage.plates.length > 0 && stage.doors && stage.doors.period !== DEFAULT_OPTIONS.doors.period)
    warnings.push({ code: "idle-period", text: warningText["idle-period"], cells: [] });
  const reasons = seats.map(({ seat, territory }) => whyImpossible(seat, regions, territory));
  return { warnings, impossible: reasons.every((each) => each.length > 0) ? (reasons[0] as Text[]) : [] };
}

/** The stage played alone, then as each drawn snake starts it in a match. A mission is possible if any of them might meet it. */
function seatsOf(stage: Stage): Stage[] {
  if (stage.design.snakes === 1) return [stage];
  const match = buildStage(stage.design, stage.design.snakes);
  return [stage, ...match.seats.map((seat) => ({ ...match, start: { ...match.start, ...seat } }))];
}

/** The head's cell, if it faces a wall: the wall itself may lie beyond the board. */
function wallAhead(stage: Stage): Cell[] {
  const { snake, heading, gates } = stage.start;
  const head = snake[0] as Cell;
  const ahead = cellAhead(stage, head, heading);
  return isOpen(stage, ahead, "A") || gates?.some((gate) => sameCell(gate, ahead)) ? [] : [head];
}
