import type { Game } from "../engine/game.js";
import type { Direction } from "../engine/grid.js";
import type { Stage } from "../engine/stage/stage.js";
import { cellOf, directionOf, type GraphNode, MoveGraph, TURNS, turned } from "./move-graph.js";
import { Reach, SLACK } from "./reach.js";
import { RegionCentres } from "./region-centres.js";
import { SafetyCheck } from "./safety-check.js";
import { chooseTargets } from "./targets.js";

/** How far to look for a better place to wait when there is nothing to fetch. */
const ROAMING_STEPS = 8;
/** A short cut every so many ticks changes the shape of a snake that would run the same lap for ever. */
const SHORT_CUT_EVERY = 13;

/** Working space for one stage. Every move starts it afresh, so nothing is remembered. */
interface Pilot {
  readonly graph: MoveGraph;
  readonly reach: Reach;
  readonly safety: SafetyCheck;
  readonly centres: RegionCentres;
}

const pilots = new WeakMap<Stage, Pilot>();

/** The direction for the next tick, or null to keep the heading. It goes only by what a player sees. */
export function autopilot(game: Game): Direction | null {
  const pilot = pilotFor(game.stage);
  pilot.graph.look(game);
  pilot.reach.restart();
  const direction = directionOf(seekTarget(pilot) ?? roam(pilot) ?? playForTime(pilot));
  return direction === game.heading ? null : direction;
}

function pilotFor(stage: Stage): Pilot {
  let pilot = pilots.get(stage);
  if (!pilot) {
    const graph = new MoveGraph(stage);
    pilot = {
      graph,
      reach: new Reach(graph),
      safety: new SafetyCheck(graph),
      centres: new RegionCentres(graph),
    };
    pilots.set(stage, pilot);
  }
  return pilot;
}

function seekTarget({ graph, reach, safety }: Pilot): GraphNode | undefined {
  for (const { cell, entrance, wins } of chooseTargets(graph, reach)) {
    const route = reach.routeTo(cell);
    if (entrance !== null) route.push(entrance);
    if (wins ? safety.survives(route) : safety.outlook(route, SLACK).safe) return route[0];
  }
  return undefined;
}

/** Makes for the middle of its region, where the next item is likely to be nearest. */
function roam({ graph, reach, safety, centres }: Pilot): GraphNode | undefined {
  const route = reach.routeTo(reach.nearestTo(centres.of(cellOf(graph.head)), ROAMING_STEPS));
  return safety.outlook(route, SLACK).safe ? route[0] : undefined;
}

/** A safe move if there is one, and then the longest way round: the tail gets time to make room. */
function playForTime({ graph, safety }: Pilot): GraphNode {
  const choices = TURNS.map((turn) => turned(graph.head, turn)).map((move) => ({
    move,
    ...safety.outlook([move], 0),
  }));
  const shortCut = graph.game.tick % SHORT_CUT_EVERY === 0;
  choices.sort(
    (a, b) => Number(b.safe) - Number(a.safe) || (b.steps - a.steps) * (a.safe && shortCut ? -1 : 1),
  );
  return choices[0]?.move as GraphNode;
}
