import type { MapView } from "../../../editor/view.js";
import { drawDesign } from "../../board/design-picture.js";
import type { Pen } from "../../board/pen.js";
import type { CellRange } from "../../board/scenery.js";

/** A design's map, finished or not. */
export function drawMap(
  pen: Pen,
  map: Pick<MapView, "rows" | "snakes" | "snakeIsDefault">,
  range: CellRange,
): void {
  drawDesign(pen, { rows: map.rows, edges: "solid" }, map.snakes, range, map.snakeIsDefault ? 0.4 : 1);
}
