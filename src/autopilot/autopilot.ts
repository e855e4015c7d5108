import type { Game } from "../engine/game.js";
import type { Direction } from "../engine/grid.js";
import type { Stage } from "../engine/stage.js";
import { chooseErrands } from "./errands.js";
import { Reach } from "./reach.js";
import { Rehearsal } from "./rehearsal.js";
import { cellOf, directionOf, type Pose, Roads, TURNS, turned } from "./roads.js";

/** How far to look for open floor when there is nothing to fetch. */
const ROAMING_STEPS = 20;

/** Working space for one stage. Every move starts it afresh, so nothing is remembered. */
interface Pilot {
  readonly roads: Roads;
  readonly reach: Reach;
  readonly rehearsal: Rehearsal;
}

const pilots = new WeakMap<Stage, Pilot>();

/** The direction for the next tick, or null to keep the heading. It goes only by what a player sees. */
export function autopilot(game: Game): Direction | null {
  const pilot = pilotFor(game.stage);
  pilot.roads.look(game);
  pilot.reach.restart();
  const direction = directionOf(runErrand(pilot) ?? roam(pilot) ?? playForTime(pilot));
  return direction === game.heading ? null : direction;
}

function pilotFor(stage: Stage): Pilot {
  let pilot = pilots.get(stage);
  if (!pilot) {
    const roads = new Roads(stage);
    pilot = { roads, reach: new Reach(roads), rehearsal: new Rehearsal(roads) };
    pilots.set(stage, pilot);
  }
  return pilot;
}

function runErrand({ roads, reach, rehearsal }: Pilot): Pose | undefined {
  for (const { cell, entrance, wins } of chooseErrands(roads, reach)) {
    const route = reach.routeTo(cell);
    if (entrance !== null) route.push(entrance);
    if (wins ? rehearsal.survives(route) : rehearsal.outlook(route).safe) return route[0];
  }
  return undefined;
}

/** Makes for the middle of the floor in reach, where the next item is likely to be nearest. */
function roam({ roads, reach, rehearsal }: Pilot): Pose | undefined {
  const { width } = roads.stage;
  const poses = reach.within(ROAMING_STEPS);
  let x = 0;
  let y = 0;
  for (const pose of poses) {
    x += cellOf(pose) % width;
    y += Math.floor(cellOf(pose) / width);
  }
  let middle = cellOf(roads.head);
  let least = Number.POSITIVE_INFINITY;
  for (const pose of poses.subarray(1)) {
    const cell = cellOf(pose);
    const offset =
      Math.abs((cell % width) * poses.length - x) + Math.abs(Math.floor(cell / width) * poses.length - y);
    if (offset >= least || roads.itemAt(cell, 1)) continue;
    middle = cell;
    least = offset;
  }
  const route = reach.routeTo(middle);
  return rehearsal.outlook(route).safe ? route[0] : undefined;
}

/** A safe move if there is one, and then the longest way round: the tail gets time to make room. */
function playForTime({ roads, rehearsal }: Pilot): Pose {
  const choices = TURNS.map((turn) => turned(roads.head, turn)).map((move) => ({
    move,
    ...rehearsal.outlook([move]),
  }));
  choices.sort((a, b) => Number(b.safe) - Number(a.safe) || b.steps - a.steps);
  return choices[0]?.move as Pose;
}
