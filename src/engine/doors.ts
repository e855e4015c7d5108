import type { Game } from "./game.js";
import type { Cell } from "./grid.js";
import { FLOOR, indexOf, onBoard, terrainAt } from "./stage/board.js";
import { type DoorKind, PLATE, symbolAt } from "./stage/design.js";
import { openByClock } from "./stage/doors.js";
import type { Stage } from "./stage/stage.js";
import type { Snake, World } from "./world.js";

/** The doors that are open in this state, which is what the next move is judged by. */
export function openDoors(state: Pick<World, "stage" | "tick" | "snakes"> | Game): DoorKind {
  return openAmong(state.stage, state.tick, "snakes" in state ? state.snakes : [state]);
}

/** The doors follow the plates if the stage has any, and otherwise the clock. */
export function openAmong(stage: Stage, tick: number, snakes: readonly Snake[]): DoorKind {
  if (stage.plates.length > 0) return snakes.some((snake) => pressesPlate(stage, snake)) ? "B" : "A";
  return stage.doors ? openByClock(stage.doors, tick) : "A";
}

function pressesPlate(stage: Stage, { status, snake }: Snake): boolean {
  return status !== "dead" && snake.some((cell) => isPlate(stage, cell));
}

export function isPlate({ design }: Stage, cell: Cell): boolean {
  return symbolAt(design.rows, cell) === PLATE;
}

/** Whether a move may enter the cell while these doors are open, snakes aside. */
export function isOpen(stage: Stage, cell: Cell, open: DoorKind): boolean {
  if (terrainAt(stage, cell) === FLOOR) return true;
  return stage.doors !== null && onBoard(stage, cell) && stage.doors.kinds[indexOf(stage, cell)] === open;
}

/** The kind of door to draw as open. After a fatal move, the doors are drawn as they were for that move. */
export function shownDoors(world: World): DoorKind {
  return world.events.find((event) => event.type === "ended-by-death")?.open ?? openDoors(world);
}
