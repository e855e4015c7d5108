import { clamp } from "../../app/clamp.js";
import type { GameView } from "../../app/view.js";
import { type Cell, neighbour } from "../../engine/grid.js";
import { FLOOR, indexOf, terrainAt, WALL } from "../../engine/stage/board.js";
import { ARROWS, type Pickup, type Theme, type Tile } from "../theme.js";
import type { Box, Canvas } from "../tty/canvas.js";
import { ink, PLAIN, paper, type Style } from "../tty/style.js";

type TileAt = (x: number, y: number) => Tile;

export function drawTile(canvas: Canvas, x: number, y: number, { text, style }: Tile): void {
  canvas.put(x, y, text.charAt(0), style);
  canvas.put(x + 1, y, text.charAt(1), style);
}

/** Two columns a cell. Where the box is smaller than the board, it follows the head. */
export function drawBoard(canvas: Canvas, box: Box, view: GameView, theme: Theme): void {
  const { terrain, snakes, items, gates } = view.board;
  const [headX, headY] = snakes[0]?.cells[0] ?? [0, 0];
  const width = box.width / 2;
  const { height } = box;
  const left = clamp(headX - Math.floor(width / 2), 0, terrain.width - width);
  const top = clamp(headY - Math.floor(height / 2), 0, terrain.height - height);
  const tileAt = tilesOf(view, theme, false);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) drawTile(canvas, box.x + 2 * x, box.y + y, tileAt(left + x, top + y));
  }

  const used = new Set([`${headX - left},${headY - top}`]);
  const pointTo = (kind: Pickup, [cellX, cellY]: Cell): void => {
    let x = clamp(cellX - left, 0, width - 1);
    let y = clamp(cellY - top, 0, height - 1);
    const [beyondX, beyondY] = [cellX - left - x, cellY - top - y];
    if (beyondX === 0 && beyondY === 0) return;
    const sideways = Math.abs(beyondX) > Math.abs(beyondY);
    // Pointers to the same spot line up along the edge instead of hiding each other.
    const inwards = (sideways ? y < height / 2 : x < width / 2) ? 1 : -1;
    while (used.has(`${x},${y}`)) {
      if (sideways) y += inwards;
      else x += inwards;
    }
    used.add(`${x},${y}`);
    const arrow = ARROWS[sideways ? (beyondX < 0 ? "left" : "right") : beyondY < 0 ? "up" : "down"];
    const symbol = kind === "gate" ? "G" : theme.things[kind].text.charAt(0);
    drawTile(
      canvas,
      box.x + 2 * x,
      box.y + y,
      theme.pickupAs(kind, arrow === "<" ? arrow + symbol : symbol + arrow),
    );
  };
  for (const item of items) pointTo(item.kind, item.at);
  for (const gate of gates?.at ?? []) pointTo("gate", gate);
}

/** One column a cell, and two cells a character. */
export function drawBoardInHalfBlocks(canvas: Canvas, box: Box, view: GameView, theme: Theme): void {
  const tileAt = tilesOf(view, theme, true);
  const { width, height } = view.board.terrain;
  for (let y = 0; y < height; y += 2) {
    for (let x = 0; x < width; x++) {
      const lower = y + 1 < height ? tileAt(x, y + 1) : null;
      canvas.put(box.x + x, box.y + y / 2, ...halfBlock(tileAt(x, y), lower, theme));
    }
  }
}

function halfBlock(upper: Tile, lower: Tile | null, { floor, things }: Theme): [char: string, style: Style] {
  if (!lower || upper.fading)
    return [upper.fading ? "▘" : "▀", ink(upper.colour) | (lower ? paper(lower.colour) : PLAIN)];
  // The floor is the background wherever the snake moves, which saves changing it between cells.
  if (upper === things.snake && lower === upper) return ["█", ink(upper.colour) | paper(floor.colour)];
  if (upper.colour === lower.colour) return [" ", paper(upper.colour)];
  if (lower.fading || upper.colour === floor.colour)
    return [lower.fading ? "▖" : "▄", ink(lower.colour) | paper(upper.colour)];
  return ["▀", ink(upper.colour) | paper(lower.colour)];
}

function tilesOf({ board, dueAt, over }: GameView, theme: Theme, faceless: boolean): TileAt {
  const { terrain: stage, gates } = board;
  const marks = new Map<number, Tile>();
  const mark = (cell: Cell, tile: Tile): void => void marks.set(indexOf(stage, cell), tile);

  if (gates) for (const gate of gates.at) mark(gate, theme.pickup("gate", gates.ticksLeft));
  for (const { passage } of board.snakes) {
    if (passage && !faceless) mark(passage.exit, theme.pickupAs("gate", ARROWS[passage.heading].repeat(2)));
    if (passage) mark(neighbour(passage.exit, passage.heading), theme.exit(passage.heading));
  }
  for (const item of board.items) mark(item.at, theme.pickup(item.kind, item.ticksLeft));
  for (const { cells, facing, turning, fatalCell } of board.snakes) {
    const head = cells[0] as Cell;
    for (const cell of cells) mark(cell, theme.things.snake);
    mark(head, theme.head(facing));
    // While the snake runs straight on, its motion shows the heading.
    if (faceless && !over && (dueAt === null || turning)) {
      const nose = neighbour(head, facing);
      if (terrainAt(stage, nose) === FLOOR && !marks.has(indexOf(stage, nose))) mark(nose, theme.nose);
      else mark(head, theme.turningHead);
    }
    if (fatalCell) mark(fatalCell, theme.fatal);
  }

  return (x, y) => {
    const terrain = stage.map[y]?.[x];
    const ground =
      terrain === FLOOR ? theme.floor : terrain === WALL ? theme.things.wall : theme.things.immune;
    return marks.get(y * stage.width + x) ?? ground;
  };
}
