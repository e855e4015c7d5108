import { goalsOf } from "../autopilot/needs.js";
import { isOpen } from "../engine/doors.js";
import { type Cell, DIRECTIONS, isAmong } from "../engine/grid.js";
import { cellAhead, type Regions } from "../engine/stage/board.js";
import { type Goals, MIN_LENGTH } from "../engine/stage/design.js";
import type { Stage } from "../engine/stage/stage.js";
import { impossibleText } from "../text/check.js";
import type { Text } from "../text/text.js";
import { supply, type Territory } from "./territory.js";
import { regionsWithLoops } from "./useless-walls.js";

/**
 * Lists the reasons why the mission cannot be met on any seed. Each reason is a proof that assumes the best case, so
 * a possible mission never gets one. An impossible mission may also get none.
 */
export function whyImpossible(stage: Stage, regions: Regions, territory: Territory): Text[] {
  const goals = goalsOf(stage);
  return [
    ...itemReasons(stage, goals, territory),
    gateReason(stage, goals, territory),
    survivalReason(stage, goals, regions, territory),
    limitReason(stage, goals),
  ].filter((reason) => reason !== null);
}

function itemReasons(stage: Stage, goals: Goals, { size, has, barred }: Territory): Text[] {
  const { snake } = stage.start;
  const lastTick = Math.min(...[stage.items.life, stage.limit].filter((ticks) => ticks > 0));
  const inTime = (cell: Cell): boolean => !barred || fewestSteps(stage, snake[0] as Cell, cell) <= lastTick;
  const inReach = (cell: Cell): boolean => has(cell) && inTime(cell);
  const growth = supply(stage, "growth", inReach);
  const poison = supply(stage, "poison", inReach);
  const longest = snake.length + growth;
  const leastFinalLength = snake.length + goals.growth - poison;

  const reasons: Text[] = [];
  if (goals.length > size) reasons.push(impossibleText.tooLittleFloor(goals.length, size));
  else if (goals.length > longest) reasons.push(impossibleText.tooShort(goals.length, longest));
  if (goals.growth > growth) reasons.push(impossibleText.tooLittleGrowth(goals.growth, growth));
  else if (leastFinalLength > size)
    reasons.push(impossibleText.outgrowsFloor(goals.growth, leastFinalLength, size));
  if (goals.poison > poison) reasons.push(impossibleText.tooLittlePoison(goals.poison, poison));
  else if (goals.poison > longest - MIN_LENGTH) {
    reasons.push(impossibleText.fatalPoison(goals.poison, longest - MIN_LENGTH));
  }
  return reasons;
}

function fewestSteps({ width, height, edges }: Stage, from: Cell, to: Cell): number {
  const along = (gap: number, side: number): number => (edges === "wrap" ? Math.min(gap, side - gap) : gap);
  return along(Math.abs(from[0] - to[0]), width) + along(Math.abs(from[1] - to[1]), height);
}

/** A tick eats one item at most, and passes one gate at most. */
function limitReason({ limit, start, gates }: Stage, goals: Goals): Text | null {
  const items = Math.max(goals.growth, goals.length - start.snake.length) + goals.poison;
  const wait = goals.gates > 0 && gates !== "none" && !start.gates ? gates.after : 0;
  const least = Math.max(goals.ticks, items, wait + goals.gates);
  return limit > 0 && least > limit ? impossibleText.tooLittleTime(least, limit) : null;
}

function gateReason({ gates, design }: Stage, goals: Goals, { barred }: Territory): Text | null {
  if (goals.gates === 0 || !barred) return null;
  if (gates === "none") return design.gates === "none" ? impossibleText.gatesOff : impossibleText.tooFewSites;
  return barred === "tooShort" ? impossibleText.gatesWait(gates.length) : impossibleText.gatesOutOfReach;
}

function survivalReason(stage: Stage, goals: Goals, regions: Regions, territory: Territory): Text | null {
  const { snake } = stage.start;
  const isWayOn = (cell: Cell): boolean =>
    isOpen(stage, cell, "A") ? !isAmong(cell, snake.slice(0, -1)) : isAmong(cell, territory.sites);
  if (!DIRECTIONS.some((side) => isWayOn(cellAhead(stage, snake[0] as Cell, side))))
    return impossibleText.boxedIn;
  const runsOut = territory.barred && goals.ticks > territory.size - snake.length;
  return runsOut && !regionsWithLoops(stage, regions)[territory.home]
    ? impossibleText.noLoop(goals.ticks)
    : null;
}
