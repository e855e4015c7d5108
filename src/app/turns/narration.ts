import { openDoors } from "../../engine/doors.js";
import type { Game } from "../../engine/game.js";
import { type Cell, DIRECTIONS, type Direction, sameCell } from "../../engine/grid.js";
import { cellAhead, FLOOR, terrainAt } from "../../engine/stage/board.js";
import { DOORS, ITEM_KINDS } from "../../engine/stage/design.js";
import type { TickEvent } from "../../engine/world.js";
import { headOf } from "../../engine/world.js";
import { goalText } from "../../text/game.js";
import { directionText, thingText } from "../../text/menus.js";
import { joined, type Text } from "../../text/text.js";
import { narrationText } from "../../text/turns.js";
import type { TurnHistory } from "./turn-history.js";

/** What the latest turn did, what lies each way from the head, and where the nearest items are. */
export function narration(history: TurnHistory): Text[] {
  const { game } = history;
  if (game.status !== "playing") return [];
  return [
    ...happened(history),
    ...DIRECTIONS.map((direction) => lookAhead(game, direction)),
    ...nearestItems(game),
  ];
}

function happened({ turn, game, current }: TurnHistory): Text[] {
  if (turn.kind === "undo") return [narrationText.undone(game.tick)];
  if ((turn.kind !== "move" && turn.kind !== "redo") || !game.move || !current.before) return [];
  const switched = game.stage.doors && openDoors(game) !== openDoors(current.before.world);
  return [
    narrationText.moved(game.tick, directionText[game.move]),
    ...game.events.flatMap((event) => eventText(event, game) ?? []),
    ...(switched ? [narrationText.doorsSwitched] : []),
  ];
}

function eventText(event: TickEvent, { score }: Game): Text | undefined {
  if (event.type === "ate") return narrationText.ate(thingText[event.item.kind], score.length);
  if (event.type === "passed") return narrationText.passed(directionText[event.passage.heading]);
  return event.type === "goal-met" ? narrationText.goalMet(goalText[event.goal]) : undefined;
}

/** The loop always ends: where the edges wrap, it comes back to the snake's own head. */
function lookAhead(game: Game, direction: Direction): Text {
  let cell = headOf(game);
  for (let free = 0; ; free++) {
    cell = cellAhead(game.stage, cell, direction);
    const thing = thingAt(game, cell);
    if (thing) return narrationText.ahead(directionText[direction], free, thing);
  }
}

/** Undefined for bare floor. */
function thingAt(game: Game, cell: Cell): Text | undefined {
  const { stage, snake, items, gates } = game;
  const isHere = (other: Cell): boolean => sameCell(other, cell);
  if (snake.some(isHere)) return isHere(snake.at(-1) as Cell) ? narrationText.tail : narrationText.body;
  const item = items.find(({ at }) => isHere(at));
  if (item) return thingText[item.kind];
  if (gates?.at.some(isHere)) return thingText.gate;
  if (stage.plates.some(isHere)) return narrationText.plate;
  const door = DOORS.find((kind) => stage.doors?.[kind].some(isHere));
  if (door) return door === openDoors(game) ? narrationText.openDoor : narrationText.shutDoor;
  return terrainAt(stage, cell) === FLOOR ? undefined : thingText.wall;
}

function nearestItems(game: Game): Text[] {
  const [x, y] = headOf(game);
  return ITEM_KINDS.flatMap((kind) => {
    const offsets = game.items.flatMap((item): Cell[] =>
      item.kind === kind ? [[item.at[0] - x, item.at[1] - y]] : [],
    );
    const [nearest] = offsets.sort(
      (a, b) => Math.abs(a[0]) + Math.abs(a[1]) - Math.abs(b[0]) - Math.abs(b[1]),
    );
    if (!nearest) return [];
    const place = [...steps(nearest[0], "left", "right"), ...steps(nearest[1], "up", "down")];
    return [narrationText.nearest(thingText[kind], joined(place, ", "))];
  });
}

function steps(offset: number, back: Direction, forth: Direction): Text[] {
  return offset === 0
    ? []
    : [narrationText.steps(Math.abs(offset), directionText[offset < 0 ? back : forth])];
}
