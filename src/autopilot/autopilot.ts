import type { Game } from "../engine/game.js";
import type { Direction } from "../engine/grid.js";
import type { Stage } from "../engine/stage.js";
import { chooseErrands } from "./errands.js";
import { Middles } from "./middles.js";
import { Reach, SLACK } from "./reach.js";
import { Rehearsal } from "./rehearsal.js";
import { cellOf, directionOf, type Pose, Roads, TURNS, turned } from "./roads.js";

/** How far to look for a better place to wait when there is nothing to fetch. */
const ROAMING_STEPS = 8;
/** A short cut every so many ticks changes the shape of a snake that would run the same lap for ever. */
const SHORT_CUT_EVERY = 13;

/** Working space for one stage. Every move starts it afresh, so nothing is remembered. */
interface Pilot {
  readonly roads: Roads;
  readonly reach: Reach;
  readonly rehearsal: Rehearsal;
  readonly middles: Middles;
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
    pilot = { roads, reach: new Reach(roads), rehearsal: new Rehearsal(roads), middles: new Middles(roads) };
    pilots.set(stage, pilot);
  }
  return pilot;
}

function runErrand({ roads, reach, rehearsal }: Pilot): Pose | undefined {
  for (const { cell, entrance, wins } of chooseErrands(roads, reach)) {
    const route = reach.routeTo(cell);
    if (entrance !== null) route.push(entrance);
    if (wins ? rehearsal.survives(route) : rehearsal.outlook(route, SLACK).safe) return route[0];
  }
  return undefined;
}

/** Makes for the middle of its region, where the next item is likely to be nearest. */
function roam({ roads, reach, rehearsal, middles }: Pilot): Pose | undefined {
  const route = reach.routeTo(reach.nearestTo(middles.of(cellOf(roads.head)), ROAMING_STEPS));
  return rehearsal.outlook(route, SLACK).safe ? route[0] : undefined;
}

/** A safe move if there is one, and then the longest way round: the tail gets time to make room. */
function playForTime({ roads, rehearsal }: Pilot): Pose {
  const choices = TURNS.map((turn) => turned(roads.head, turn)).map((move) => ({
    move,
    ...rehearsal.outlook([move], 0),
  }));
  const shortCut = roads.game.tick % SHORT_CUT_EVERY === 0;
  choices.sort(
    (a, b) => Number(b.safe) - Number(a.safe) || (b.steps - a.steps) * (a.safe && shortCut ? -1 : 1),
  );
  return choices[0]?.move as Pose;
}
