import type { Game } from "../engine/game.js";
import type { Direction } from "../engine/grid.js";
import { indexOf } from "../engine/stage/board.js";
import type { Stage } from "../engine/stage/stage.js";
import type { Item } from "../engine/world.js";
import { type LanePilot, lanePilotFor } from "./filling/lane-pilot.js";
import { hashBelow } from "./hash.js";
import { NONE } from "./int-map.js";
import { cellOf, directionOf, type GraphNode, TURNS, turned } from "./move-graph.js";
import { isOverdue, needsOf, wantedKinds } from "./needs.js";
import { RegionCentres } from "./region-centres.js";
import { RouteFinder, SLACK } from "./route-finder.js";
import { SafetyCheck } from "./safety-check.js";
import { SoloGraph } from "./solo-graph.js";
import { anyItems, chooseTargets } from "./targets.js";

/** How far to look for a better place to wait when there is nothing to fetch. */
const ROAMING_STEPS = 8;
/**
 * Taking a short cut in one tick out of this many changes the shape of a snake that would run the same lap for ever.
 */
const SHORT_CUT_ONE_IN = 13;

/** The working buffers for one stage. They are reset for every move, so no move depends on an earlier one. */
interface Pilot {
  readonly graph: SoloGraph;
  readonly routes: RouteFinder;
  /** Null without doors. */
  readonly beyondDoors: RouteFinder | null;
  readonly safety: SafetyCheck;
  readonly centres: RegionCentres;
  readonly lanes: LanePilot | null;
}

const pilots = new WeakMap<Stage, Pilot>();

/** The direction for the next tick, or null to keep the heading. It goes only by what a player sees. */
export function autopilot(game: Game): Direction | null {
  const pilot = pilotFor(game.stage);
  pilot.graph.look(game);
  pilot.routes.restart();
  const direction = directionOf(
    pilot.lanes?.move(pilot.safety) ??
      seekTarget(pilot) ??
      approachDoor(pilot) ??
      roam(pilot) ??
      playForTime(pilot),
  );
  return direction === game.heading ? null : direction;
}

/**
 * The total work of all the autopilot's moves on this stage. Callers subtract two readings to keep to a budget
 * without a clock.
 */
export function effortSpentOn(stage: Stage): number {
  return pilotFor(stage).graph.effort;
}

function pilotFor(stage: Stage): Pilot {
  let pilot = pilots.get(stage);
  if (!pilot) {
    const graph = new SoloGraph(stage);
    pilot = {
      graph,
      routes: new RouteFinder(graph),
      beyondDoors: stage.doors && new RouteFinder(graph, true),
      safety: new SafetyCheck(graph),
      centres: new RegionCentres(graph),
      lanes: lanePilotFor(graph),
    };
    pilots.set(stage, pilot);
  }
  return pilot;
}

function seekTarget({ graph, routes, safety }: Pilot): GraphNode | undefined {
  const overdue = isOverdue(graph.stage, graph.game);
  const targets = chooseTargets(graph, routes);
  for (const { cell, entrance, wins } of overdue && targets.length === 0
    ? anyItems(graph, routes)
    : targets) {
    const route = routes.routeTo(cell);
    if (entrance !== null) route.push(entrance);
    // An endless game is scored by length, so one last item is worth more than circling for ever.
    const isLast = wins || (overdue && graph.stage.mission === "endless");
    if (isLast ? safety.survives(route) : safety.forecast(route, SLACK).safe) return route[0];
  }
  return undefined;
}

/** Goes as far towards a target as the doors allow, and stays near there. */
function approachDoor(pilot: Pilot): GraphNode | undefined {
  const { graph, beyondDoors, safety } = pilot;
  if (!beyondDoors) return undefined;
  beyondDoors.restart();
  const [target] = chooseTargets(graph, beyondDoors);
  const route = target ? beyondDoors.routeTo(target.cell) : [];
  let shut = firstShutDoor(graph, route);
  if (shut === NONE) return undefined;
  const toPlate = seekPlate(pilot, route[shut] as GraphNode);
  if (toPlate !== undefined) return toPlate;
  while (shut > 0 && graph.isDoor(cellOf(route[shut] as GraphNode))) shut--;
  if (shut > 0 && safety.forecast(route.slice(0, shut), SLACK).safe) return route[0];
  return makeFor(pilot, cellOf(route[shut] as GraphNode));
}

/** The index in a route of the first move that meets a shut door, or `NONE`. */
function firstShutDoor(graph: SoloGraph, route: readonly GraphNode[]): number {
  let { pressedUntil } = graph;
  return route.findIndex((move, at) => {
    const pose = graph.after(move, at + 1, pressedUntil);
    pressedUntil = graph.pressedAfter(cellOf(pose), at + 1, graph.game.snake.length, pressedUntil);
    return pose === NONE;
  });
}

/**
 * If this move enters a door that only a plate opens, heads for the nearest plate within a snake's length of that
 * door.
 */
function seekPlate({ graph, routes, safety }: Pilot, move: GraphNode): GraphNode | undefined {
  const { stage, game } = graph;
  const door = graph.beside(cellOf(move), move & 3);
  if (stage.doors?.kinds[door] !== "B") return undefined;
  const plate = stage.plates
    .map((cell) => indexOf(stage, cell))
    .filter((cell) => graph.distance(cell, door) <= game.snake.length)
    .sort((a, b) => graph.distance(a, door) - graph.distance(b, door))
    .find((cell) => routes.stepsTo(cell, Number.POSITIVE_INFINITY) > 0);
  const route = plate === undefined ? [] : routes.routeTo(plate);
  return route.length > 0 && safety.forecast(route, SLACK).safe ? route[0] : undefined;
}

/**
 * Heads for the middle of the snake's region, where the next item is likely to be nearest. If no new item is coming,
 * the snake wanders instead, to approach the existing item from another side or to be near a gate when it opens.
 */
function roam(pilot: Pilot): GraphNode | undefined {
  const { graph, centres } = pilot;
  const { stage, game, head } = graph;
  const floor = stage.floor.indexes;
  const isWanted = ({ kind }: Item): boolean => wantedKinds(stage, needsOf(stage, game)).includes(kind);
  const wanders = isOverdue(stage, game) || (stage.items.life === 0 && game.items.some(isWanted));
  const aim = wanders
    ? (floor[hashBelow(Math.floor(game.tick / stage.width), floor.length)] as number)
    : centres.of(cellOf(head));
  return makeFor(pilot, aim);
}

function makeFor({ routes, safety }: Pilot, aim: number): GraphNode | undefined {
  const route = routes.routeTo(routes.nearestTo(aim, ROAMING_STEPS));
  return safety.forecast(route, SLACK).safe ? route[0] : undefined;
}

/** Picks a safe move if there is one, and prefers the longest way round, which gives the tail time to make room. */
function playForTime({ graph, safety }: Pilot): GraphNode {
  const choices = TURNS.map((turn) => turned(graph.head, turn)).map((move) => ({
    move,
    ...safety.forecast([move], 0),
  }));
  const shortCut = hashBelow(graph.game.tick, SHORT_CUT_ONE_IN) === 0;
  choices.sort(
    (a, b) => Number(b.safe) - Number(a.safe) || (b.steps - a.steps) * (a.safe && shortCut ? -1 : 1),
  );
  return choices[0]?.move as GraphNode;
}
