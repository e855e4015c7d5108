import type { BoardView } from "../../app/game/board-view.js";
import { FLOOR } from "../../engine/stage/board.js";
import type { Camera } from "./camera.js";
import { CENTRE, type Colours, Pen, type Point } from "./pen.js";
import { drawScenery } from "./scenery.js";

/** A view that follows a snake can move this many pixels before the scenery is drawn again. */
const SLACK = 256;
/** A distance in cells that is greater than the largest board. */
const EVERYWHERE = 1000;

/**
 * Caches the floor and the walls, which are copied into each frame. The copy covers the previous frame, so the
 * canvas is opaque and never needs clearing.
 */
export class Backdrop {
  private readonly canvas = document.createElement("canvas");
  private drawnAt: Point | null = null;

  forget(): void {
    this.drawnAt = null;
  }

  copyTo(target: HTMLCanvasElement, board: BoardView, camera: Camera, colours: Colours, corner: Point): void {
    const { canvas } = this;
    const [x, y] = corner.map((pixel) => Math.floor(pixel / SLACK) * SLACK) as [number, number];
    if (this.drawnAt?.[0] !== x || this.drawnAt[1] !== y) {
      this.drawnAt = [x, y];
      canvas.width = camera.width + SLACK;
      canvas.height = camera.height + SLACK;
      const pen = new Pen(canvas, colours, camera.cellPixels, this.drawnAt);
      pen.box(CENTRE, EVERYWHERE, EVERYWHERE, 0, colours.page);
      drawScenery(
        pen,
        { ...board.terrain, map: withFloorUnderDoors(board) },
        camera.rangeAt(this.drawnAt, canvas),
      );
    }
    const context = target.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
    context.resetTransform();
    context.drawImage(canvas, x - corner[0], y - corner[1]);
  }
}

function withFloorUnderDoors({ terrain, doors }: BoardView): readonly string[] {
  if (!doors) return terrain.map;
  const rows = terrain.map.map((row) => [...row]);
  for (const [x, y] of [...doors.open, ...doors.shut]) (rows[y] as string[])[x] = FLOOR;
  return rows.map((row) => row.join(""));
}
