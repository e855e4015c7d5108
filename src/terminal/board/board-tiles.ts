import type { BoardView, SnakeView } from "../../app/game/board-view.js";
import type { GameView } from "../../app/view.js";
import { type Cell, neighbour } from "../../engine/grid.js";
import { FLOOR, indexOf, onBoard, terrainAt } from "../../engine/stage/board.js";
import type { TickEvent } from "../../engine/world.js";
import { ARROWS } from "../glyphs.js";
import type { Pickup, Theme, Tile } from "../theme.js";
import { type Box, holds } from "../tty/canvas.js";
import { BOLD } from "../tty/style.js";
import { groundTiles, type TileAt } from "./ground.js";
import { type BodyTiles, countedSnakeTiles, ghostTiles, onPlate, snakeTiles, tinted } from "./snake-tiles.js";

/** The rays that flash around a head, as offsets from it. They are diagonal, so they never hide the next move. */
const RAYS: readonly (readonly [across: number, down: number, text: string])[] = [
  [-1, -1, " \\"],
  [1, -1, "/ "],
  [-1, 1, " /"],
  [1, 1, "\\ "],
];

/**
 * Returns a function that gives the tile of each cell in `shown`. `faceless` means that the cells are too small for
 * text, so only a tile's colour will show.
 */
export function boardTiles(
  { board, dueAt, over, stepwise }: GameView,
  theme: Theme,
  shown: Box,
  faceless: boolean,
): TileAt {
  const { terrain, gates, doors, plates, ghost } = board;
  const { palette } = theme;
  const tilesOf = stepwise ? countedSnakeTiles : snakeTiles;
  const marks = new Map<number, Tile>();
  const mark = (cell: Cell, tile: Tile): void => {
    if (onBoard(terrain, cell)) marks.set(indexOf(terrain, cell), tile);
  };
  const markAll = ({ cells }: SnakeView, tileOf: BodyTiles): void => {
    cells.forEach((cell, index) => {
      if (holds(shown, cell)) mark(cell, tileOf(index));
    });
  };
  const isBare = (cell: Cell): boolean =>
    terrainAt(terrain, cell) === FLOOR && !marks.has(indexOf(terrain, cell));

  if (plates) for (const cell of plates.at) mark(cell, theme.plate(plates.pressed));
  if (ghost) markAll(ghost, ghostTiles(theme, ghost));
  for (const state of doors ? (["open", "shut"] as const) : []) {
    const tile = theme.door(state === "open", doors?.ticksLeft ?? null);
    for (const cell of doors?.[state] ?? []) mark(cell, tile);
  }
  if (gates) for (const gate of gates.at) mark(gate, theme.pickup("gate", gates.ticksLeft));
  const plateIndexes = new Set(plates?.at.map((cell) => indexOf(terrain, cell)));
  const markBesidePlate = (cell: Cell, tile: Tile): void => {
    const text = tile.text.charAt(0) + theme.glyphs.plate.charAt(1);
    mark(cell, plateIndexes.has(indexOf(terrain, cell)) ? { ...tile, text } : tile);
  };
  for (const { passage } of board.snakes) {
    if (!passage) continue;
    if (!faceless) mark(passage.exit, theme.pickupAs("gate", ARROWS[passage.heading].repeat(2)));
    // The gate's own arrow shows the way out, so a plate or a door there need not be covered by a second one.
    const landing = neighbour(passage.exit, passage.heading);
    if (faceless || isBare(landing)) mark(landing, theme.exit(passage.heading));
  }
  for (const { at, kind, ticksLeft } of board.items) {
    const item = theme.pickup(kind, ticksLeft);
    // A countdown needs the half of the cell that would show a plate.
    if (ticksLeft === null) markBesidePlate(at, item);
    else mark(at, item);
  }
  for (const snake of board.snakes) {
    const partOf = tilesOf(theme, snake);
    const presses = (index: number): boolean =>
      index > 0 && plateIndexes.has(indexOf(terrain, snake.cells[index] as Cell));
    markAll(snake, (index) => (presses(index) ? onPlate(theme, partOf(index)) : partOf(index)));
  }

  for (const snake of board.snakes) {
    const { cells, facing, turning } = snake;
    const head = cells[0] as Cell;
    const sign = dueAt !== null || over ? signOf(board, snake) : undefined;
    if (sign) {
      const [colour, rays] = sign === "goal" ? [palette.gold, palette.gold] : palette[sign];
      // The neck is tinted, because a tinted head would look like one more item.
      const neck = Math.min(1, cells.length - 1);
      mark(cells[neck] as Cell, tinted(theme, tilesOf(theme, snake)(neck), colour));
      // The last picture of a game stays on the screen, where rays would look like stray marks.
      for (const [across, down, text] of faceless || over ? [] : RAYS) {
        const cell: Cell = [head[0] + across, head[1] + down];
        if (isBare(cell)) mark(cell, theme.tile(text, palette.floor, rays, BOLD));
      }
    }
    // While the snake runs straight on, its motion shows the heading.
    if (faceless && !over && (dueAt === null || turning)) {
      const nose = neighbour(head, facing);
      if (isBare(nose)) mark(nose, { ...theme.floor, colour: palette.nose });
      else mark(head, { ...theme.floor, colour: palette.turningHead });
    }
  }
  for (const { fatalCell } of board.snakes) if (fatalCell) mark(fatalCell, theme.fatal);

  const ground = groundTiles(terrain.map, terrain.edges, theme);
  return (x, y) => marks.get(y * terrain.width + x) ?? ground(x, y);
}

/** The most notable thing that a living snake did in this tick. */
function signOf({ events }: BoardView, { seat, fatalCell }: SnakeView): Pickup | "goal" | undefined {
  const own = fatalCell ? [] : (events ?? []).filter((event) => "seat" in event && event.seat === seat);
  if (own.some(({ type }) => type === "goal-met")) return "goal";
  return own.map(pickupOf).findLast(Boolean);
}

export function pickupOf(event: TickEvent): Pickup | undefined {
  return event.type === "ate" ? event.item.kind : event.type === "passed" ? "gate" : undefined;
}
