import type { BoardView, SnakeView } from "../../app/game/board-view.js";
import type { MatchView, PlayerView } from "../../app/view.js";
import type { Cell } from "../../engine/grid.js";
import { type Language, printable } from "../../text/text.js";
import { versusText } from "../../text/versus.js";
import { wasdAsPrinted } from "../input/key-names.js";
import { type Area, areaBeside, clearSpot } from "./clear-spot.js";
import { type Pen, WHITE } from "./pen.js";
import { type CellRange, inRange } from "./scenery.js";
import { colourOf } from "./snake.js";

/** In CSS pixels: the least that is easy to read. */
const NAME_SIZE = 12;
/** The count's radius, as a part of the board's shorter side. */
const COUNT_RADIUS = 0.11;

/** Draws the countdown before a match and a name beside each snake. The count keeps clear of the snakes. */
export function drawCountdown(
  pen: Pen,
  { snakes }: BoardView,
  { players, countdown }: MatchView,
  range: CellRange,
  language: Language,
): void {
  const taken: Area[] = snakes.flatMap(({ cells }) =>
    cells.map((at, index) => (index === 0 ? { at, width: 2, height: 2 } : { at, width: 1, height: 1 })),
  );
  for (const snake of snakes) {
    const player = players.find(({ look }) => look === snake.look);
    if (player && inRange(range, snake.cells[0] as Cell))
      taken.push(drawName(pen, snake, player, range, taken, language));
  }
  const side = Math.min(range.right - range.left, range.bottom - range.top) + 1;
  const { at, radius } = clearSpot(range, taken, Math.max(side * COUNT_RADIUS, letterSize(pen)));
  pen.disc(at, radius, pen.colours.ink);
  pen.ring(at, radius * 0.95, radius * 0.1, WHITE);
  pen.text(String(countdown), [at[0], at[1] + radius * 0.08], radius * 1.3, WHITE);
}

/** Draws a name tag beside a head. A human player's tag is filled, and their snake's head gets a ring. */
function drawName(
  pen: Pen,
  { cells, look }: SnakeView,
  player: PlayerView,
  range: CellRange,
  taken: readonly Area[],
  language: Language,
): Area {
  const { floor } = pen.colours;
  const size = letterSize(pen);
  const head = cells[0] as Cell;
  const isPerson = player.person !== undefined;
  const colour = colourOf(pen, look);
  const controls = player.controls === versusText.letters ? wasdAsPrinted() : player.controls?.[language];
  const lines = [printable(player.name[language]), controls ?? []].flat();
  const width = Math.max(...lines.map((line) => pen.textWidth(line, size))) + size * 1.2;
  const height = (lines.length * 1.2 + 0.5) * size;
  const tag = areaBeside(head, { width, height }, range, taken);
  const [x, y] = tag.at;
  if (isPerson) pen.ring(head, 0.85, 0.12, colour);
  pen.box([x, y], width, height, size * 0.6, colour);
  if (!isPerson) pen.box([x, y], width - size / 4, height - size / 4, size * 0.48, floor);
  for (const [index, line] of lines.entries())
    pen.text(line, [x, y + (index - (lines.length - 1) / 2) * size * 1.2], size, isPerson ? floor : colour);
  return tag;
}

function letterSize({ cellPixels }: Pen): number {
  return Math.max(0.55, (NAME_SIZE * devicePixelRatio) / cellPixels);
}
