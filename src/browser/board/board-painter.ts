import { clamp } from "../../app/clamp.js";
import type { SnakeView } from "../../app/play/board-view.js";
import type { GameView } from "../../app/view.js";
import type { Board } from "../../engine/stage/board.js";
import { drawActors } from "./actors.js";
import { glidingSnake } from "./glide.js";
import { type Colours, Pen, type Point, readColours } from "./pen.js";
import { type CellRange, drawScenery } from "./scenery.js";
import { drawChevron, drawGate, drawItem } from "./sprites.js";

/** In CSS pixels. A board that would need smaller cells is followed instead of shown whole. */
const MIN_CELL = 6;
const FOLLOWING_CELL = 18;
const MAX_CELL = 48;
const RESPONSE_MS = 480;
/** The last move of a game is not kept waiting for a slow tick. */
const LAST_GLIDE_MS = 160;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Keeps a canvas showing the latest view. It asks for frames only while something moves. */
export class BoardPainter {
  private readonly canvas: HTMLCanvasElement;
  private readonly scenery = document.createElement("canvas");
  private sceneryOf: { readonly stage: Board; readonly corner: string } | null = null;
  private colours: Colours = readColours();
  private cellPixels = 1;
  private view: GameView;
  private tickedAt = Number.NEGATIVE_INFINITY;
  private frame = 0;

  constructor(canvas: HTMLCanvasElement, view: GameView) {
    this.canvas = canvas;
    this.view = view;
  }

  show(view: GameView): void {
    const shown = this.view;
    this.view = view;
    if (view.board.events !== shown.board.events || view.board.tick !== shown.board.tick)
      this.tickedAt = view.board.events ? performance.now() : Number.NEGATIVE_INFINITY;
    // A pause shows the true position at once.
    if (view.dueAt === null && !view.over) this.tickedAt = Number.NEGATIVE_INFINITY;
    if (view.board.terrain !== shown.board.terrain) this.refit();
    else if (this.frame === 0) this.paint();
  }

  /** After the room, the pixel density or the colours have changed. A cell is a whole number of pixels, so edges are crisp. */
  refit(): void {
    const { canvas, scenery } = this;
    const { width, height } = this.view.board.terrain;
    const room = (canvas.parentElement as HTMLElement).getBoundingClientRect();
    const fitting = Math.min(room.width / width, room.height / height, MAX_CELL);
    this.cellPixels = Math.max(
      1,
      Math.floor((fitting < MIN_CELL ? FOLLOWING_CELL : fitting) * devicePixelRatio),
    );
    const side = (cells: number, space: number): number =>
      clamp(cells * this.cellPixels, 1, Math.floor(space * devicePixelRatio));
    canvas.width = scenery.width = side(width, room.width);
    canvas.height = scenery.height = side(height, room.height);
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    canvas.style.height = `${canvas.height / devicePixelRatio}px`;
    this.colours = readColours();
    this.sceneryOf = null;
    this.paint();
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
  }

  private paint(now = performance.now()): void {
    const { canvas, view } = this;
    const elapsed = reducedMotion.matches ? Number.POSITIVE_INFINITY : now - this.tickedAt;
    const glideMs = view.dueAt === null ? Math.min(view.tickMs, LAST_GLIDE_MS) : view.tickMs;
    const responseMs = view.dueAt === null ? RESPONSE_MS : Math.min(view.tickMs, RESPONSE_MS);
    const moment = { glide: clamp(elapsed / glideMs, 0, 1), response: clamp(elapsed / responseMs, 0, 1) };
    const snake = glidingSnake(view.board.snakes[0] as SnakeView, moment.glide);
    const corner = this.cornerAround(snake[0]?.from ?? [0, 0]);

    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.resetTransform();
    context.drawImage(this.sceneryAt(corner), 0, 0);
    const pen = new Pen(canvas, this.colours, this.cellPixels, corner);
    drawActors(pen, view.board, snake, moment);
    this.pointOffScreen(pen, corner);

    this.stop();
    // Frames run on between ticks, so that a timer that is a little late costs none.
    const gliding = view.dueAt !== null && Number.isFinite(elapsed);
    if (gliding || moment.response < 1) this.frame = requestAnimationFrame((time) => this.paint(time));
  }

  private cornerAround([x, y]: Point): Point {
    const { canvas, cellPixels } = this;
    const { width, height } = this.view.board.terrain;
    const along = (cell: number, cells: number, pixels: number): number =>
      clamp(Math.round((cell + 0.5) * cellPixels - pixels / 2), 0, cells * cellPixels - pixels);
    return [along(x, width, canvas.width), along(y, height, canvas.height)];
  }

  private rangeAt([x, y]: Point): CellRange {
    const cellOf = (pixel: number): number => Math.floor(pixel / this.cellPixels);
    return {
      left: cellOf(x),
      top: cellOf(y),
      right: cellOf(x + this.canvas.width - 1),
      bottom: cellOf(y + this.canvas.height - 1),
    };
  }

  private sceneryAt(corner: Point): HTMLCanvasElement {
    const stage = this.view.board.terrain;
    if (this.sceneryOf?.stage !== stage || this.sceneryOf.corner !== String(corner)) {
      drawScenery(new Pen(this.scenery, this.colours, this.cellPixels, corner), stage, this.rangeAt(corner));
      this.sceneryOf = { stage, corner: String(corner) };
    }
    return this.scenery;
  }

  private pointOffScreen(pen: Pen, corner: Point): void {
    const { left, top, right, bottom } = this.rangeAt(corner);
    const { items, gates } = this.view.board;
    const used = new Set<string>();
    // Faint, so that they do not pass for the things themselves.
    pen.context.globalAlpha = 0.55;
    const pointTo = ([x, y]: Point, colour: string, draw: () => void): void => {
      if (x >= left && x <= right && y >= top && y <= bottom) return;
      let edge: Point = [clamp(x, left + 1, right - 1), clamp(y, top + 1, bottom - 1)];
      // Pointers to the same spot line up instead of hiding each other.
      while (used.has(String(edge))) edge = [edge[0] + (x < (left + right) / 2 ? 1 : -1), edge[1]];
      used.add(String(edge));
      pen.at(edge, draw, 0.6);
      pen.at(
        edge,
        () => pen.at([0, -0.6], () => drawChevron(pen, colour)),
        1,
        Math.atan2(x - edge[0], edge[1] - y),
      );
    };
    for (const { at, kind } of items) pointTo(at, pen.colours[kind], () => drawItem(pen, kind));
    for (const gate of gates?.at ?? []) pointTo(gate, pen.colours.gate, () => drawGate(pen));
    pen.context.globalAlpha = 1;
  }
}
