import type { MapView } from "../../../app/editor-view.js";
import type { Mirror } from "../../../editor/drawing/shapes.js";
import type { Cell } from "../../../engine/grid.js";
import type { Pen, Point } from "../../board/pen.js";
import { type CellRange, inRange } from "../../board/scenery.js";

/** If more of a finding's cells than this are in sight, they are tinted instead of marked one by one. */
const MOST_MARKED = 400;

/** What lies over the map: the mirror's axes, the faults and the cursor. `pixel` is a CSS pixel, in cells. */
export function drawMarks(
  pen: Pen,
  map: MapView,
  range: CellRange,
  { mirror, showsCursor, pixel }: { mirror: Mirror; showsCursor: boolean; pixel: number },
): void {
  const { context, colours } = pen;
  const [middleX, middleY] = [(map.width - 1) / 2, (map.height - 1) / 2];
  const axis = (from: Point, to: Point): void => pen.line([from, to], 1.5 * pixel, colours["look-0"]);
  context.setLineDash([5 * pixel, 5 * pixel]);
  if (mirror === "across" || mirror === "both") axis([middleX, -0.5], [middleX, map.height - 0.5]);
  if (mirror === "down" || mirror === "both") axis([-0.5, middleY], [map.width - 0.5, middleY]);
  if (mirror === "turn") pen.ring([middleX, middleY], 12 * pixel, 1.5 * pixel, colours["look-0"]);
  context.setLineDash([]);

  for (const { kind, cells } of map.findings) {
    const shown = cells.filter((cell) => inRange(range, cell));
    if (shown.length > MOST_MARKED) tint(pen, shown);
    else
      for (const cell of shown)
        pen.at(cell, () => (kind === "error" ? drawError(pen, pixel) : drawWarning(pen)));
  }
  if (!showsCursor) return;
  context.strokeStyle = colours["look-0"];
  for (const cell of [map.cursor, ...map.cursorImages]) {
    context.lineWidth = (cell === map.cursor ? 3 : 1.5) * pixel;
    context.strokeRect(cell[0] - 0.5, cell[1] - 0.5, 1, 1);
  }
}

function tint({ context, colours }: Pen, cells: readonly Cell[]): void {
  context.globalAlpha = 0.4;
  context.fillStyle = colours.fatal;
  for (const [x, y] of cells) context.fillRect(x - 0.5, y - 0.5, 1, 1);
  context.globalAlpha = 1;
}

/** A ring round the cell, never too small to find. */
function drawError(pen: Pen, pixel: number): void {
  const radius = Math.max(0.85, 9 * pixel);
  pen.ring([0, 0], radius, 5 * pixel, pen.colours.floor);
  pen.ring([0, 0], radius, 3 * pixel, pen.colours.poison);
}

function drawWarning(pen: Pen): void {
  const { fatal, ink } = pen.colours;
  pen.polygon(
    [
      [0, -0.36],
      [0.38, 0.32],
      [-0.38, 0.32],
    ],
    fatal,
  );
  pen.line(
    [
      [0, -0.1],
      [0, 0.06],
    ],
    0.09,
    ink,
  );
  pen.disc([0, 0.2], 0.05, ink);
}
