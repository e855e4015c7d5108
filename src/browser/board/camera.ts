import { clamp } from "../../app/clamp.js";
import { type GameView, isForTwo } from "../../app/view.js";
import type { Board } from "../../engine/stage/board.js";
import type { Point } from "./pen.js";
import type { CellRange } from "./scenery.js";

/**
 * The smallest cell, in CSS pixels. If the whole board would need smaller cells, the view follows the snake
 * instead.
 */
const MIN_CELL = 6;
const FOLLOWING_CELL = 18;
const MAX_CELL = 48;
const MAX_PUZZLE_CELL = 80;
/** In cells, all round the board: room for a gate on the border, and for the arrows of an open edge. */
const MARGIN = 0.42;

interface Size {
  readonly width: number;
  readonly height: number;
}

/** Which part of a board is shown, in the screen's own pixels. A cell is a whole number of them, so edges are crisp. */
export class Camera implements Size {
  readonly cellPixels: number;
  readonly width: number;
  readonly height: number;
  private readonly board: Board;
  private readonly margin: number;

  constructor(view: GameView, room: Size, density: number) {
    const board = view.board.terrain;
    const fitting = Math.min(
      room.width / (board.width + 2 * MARGIN),
      room.height / (board.height + 2 * MARGIN),
      view.stepwise ? MAX_PUZZLE_CELL : MAX_CELL,
    );
    // The view never scrolls for two people, since following one would leave the other unable to see their snake.
    const follows = fitting < MIN_CELL && !isForTwo(view);
    this.board = board;
    this.cellPixels = Math.max(1, Math.floor((follows ? FOLLOWING_CELL : fitting) * density));
    this.margin = Math.floor(MARGIN * this.cellPixels);
    const side = (cells: number, space: number): number =>
      clamp(cells * this.cellPixels + 2 * this.margin, 1, Math.floor(space * density));
    this.width = side(board.width, room.width);
    this.height = side(board.height, room.height);
  }

  /**
   * Returns the view's top left corner, relative to the board's, that puts this point as near the middle as
   * possible.
   */
  cornerAround([x, y]: Point): Point {
    const { board, cellPixels, margin } = this;
    const along = (cell: number, cells: number, pixels: number): number =>
      clamp(
        Math.round((cell + 0.5) * cellPixels - pixels / 2),
        -margin,
        cells * cellPixels + margin - pixels,
      );
    return [along(x, board.width, this.width), along(y, board.height, this.height)];
  }

  rangeAt([x, y]: Point, { width, height }: Size = this): CellRange {
    const cellOf = (pixel: number, cells: number): number =>
      clamp(Math.floor(pixel / this.cellPixels), 0, cells - 1);
    return {
      left: cellOf(x, this.board.width),
      top: cellOf(y, this.board.height),
      right: cellOf(x + width - 1, this.board.width),
      bottom: cellOf(y + height - 1, this.board.height),
    };
  }
}
