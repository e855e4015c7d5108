import { clamp } from "../../app/clamp.js";
import type { BoardView } from "../../app/game/board-view.js";
import type { GameView } from "../../app/view.js";
import { languageOf } from "../../text/text.js";
import { drawActors } from "./actors.js";
import { Backdrop } from "./backdrop.js";
import { Camera } from "./camera.js";
import { drawCountdown } from "./countdown.js";
import { glidingHead } from "./glide.js";
import { CENTRE, type Colours, Pen, readColours } from "./pen.js";
import { pointOffScreen } from "./pointers.js";
import { drawFallen, drawSigns } from "./signs.js";
import { drawTurnMarks, turnFrame, turnMs } from "./turn-motion.js";

const RESPONSE_MS = 480;
const DOOR_MS = 200;
const SIGN_MS = 800;
/** The last move of a game is animated within this time, however slow the ticks are. */
const LAST_GLIDE_MS = 160;
const LONG_AGO = Number.NEGATIVE_INFINITY;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Keeps a canvas showing the latest view. It asks for frames only while something moves. */
export class BoardPainter {
  private readonly canvas: HTMLCanvasElement;
  private readonly backdrop = new Backdrop();
  private camera!: Camera;
  private colours!: Colours;
  private view: GameView;
  private tickedAt = LONG_AGO;
  private glideMs = 1;
  private doorsSwitched = false;
  /** The boards whose signs are still showing, since a sign can last longer than a tick. */
  private signs: { readonly board: BoardView; readonly at: number }[] = [];
  private frame = 0;

  constructor(canvas: HTMLCanvasElement, view: GameView) {
    this.canvas = canvas;
    this.view = view;
    this.refit();
  }

  show(view: GameView): void {
    const { board: shown, dueAt: wasDueAt, turns } = this.view;
    const { board, dueAt, tickMs } = view;
    const now = performance.now();
    this.view = view;
    if (view.turns) {
      if (view.turns.turnNumber !== turns?.turnNumber) this.beginTurn(shown, now);
    } else if (!board.events || (dueAt === null && !view.over)) {
      // A pause or a seek shows the true position at once.
      this.tickedAt = LONG_AGO;
      this.signs = [];
    } else if (board.events !== shown.events || board.tick !== shown.tick) {
      this.tickedAt = now;
      this.glideMs = dueAt === null ? Math.min(tickMs, LAST_GLIDE_MS) : tickMs;
      this.doorsSwitched = board.doors?.open !== shown.doors?.open;
      if (board.events.some((event) => "seat" in event)) this.signs.push({ board, at: now });
    } else if (dueAt !== null && wasDueAt !== null && dueAt < wasDueAt) {
      // Hurry has brought the tick forward, so the rest of the glide is quicker.
      const part = clamp((now - this.tickedAt) / this.glideMs, 0, 0.99);
      this.glideMs = Math.max(1, dueAt - now) / (1 - part);
      if (this.tickedAt !== LONG_AGO) this.tickedAt = now - part * this.glideMs;
    }
    if (board.terrain !== shown.terrain) this.refit();
    else if (this.frame === 0) this.paint();
  }

  /** Must be called after the available space, the pixel density or the colours have changed. */
  refit(): void {
    const { canvas } = this;
    const room = (canvas.parentElement as HTMLElement).getBoundingClientRect();
    this.camera = new Camera(this.view, room, devicePixelRatio);
    canvas.width = this.camera.width;
    canvas.height = this.camera.height;
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    canvas.style.height = `${canvas.height / devicePixelRatio}px`;
    this.colours = readColours();
    this.backdrop.forget();
    this.paint();
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
  }

  private beginTurn(shown: BoardView, now: number): void {
    const { board, turns } = this.view;
    this.glideMs = turnMs(turns, now - this.tickedAt);
    this.tickedAt = now;
    this.doorsSwitched = board.doors?.open !== shown.doors?.open;
    if (board.events?.some((event) => "seat" in event)) this.signs.push({ board, at: now });
    else if (board.tick < shown.tick) this.signs = [];
  }

  private paint(now = performance.now()): void {
    const { camera, colours, glideMs } = this;
    const { dueAt, match, turns } = this.view;
    const still = reducedMotion.matches;
    const running = dueAt !== null;
    const partOf = (ms: number): number => (still ? 1 : clamp((now - this.tickedAt) / ms, 0, 1));
    const part = partOf(glideMs);
    const { board, glide } = turns
      ? turnFrame(this.view.board, turns, part)
      : { board: this.view.board, glide: part };
    const doorsPart = this.doorsSwitched ? partOf(Math.min(glideMs, DOOR_MS)) : 1;
    const moment = {
      glide,
      response: partOf(running ? Math.min(glideMs, RESPONSE_MS) : RESPONSE_MS),
      doors: this.doorsSwitched && turns ? glide : doorsPart,
    };
    // With reduced motion, only a later tick removes a sign, so signs are dropped as soon as the game stops
    // running.
    this.signs = this.signs.filter(({ at }) => now - at < SIGN_MS && (running || !still));
    const signs = this.signs.map((sign) => ({
      ...sign,
      part: still ? null : Math.max(0, now - sign.at) / SIGN_MS,
    }));
    const followed = board.snakes.find(({ seat }) => seat === board.followed) ?? board.snakes[0];
    const corner = camera.cornerAround(followed ? glidingHead(followed, moment.glide) : CENTRE);
    const range = camera.rangeAt(corner);

    this.backdrop.copyTo(this.canvas, board, camera, colours, corner);
    const pen = new Pen(this.canvas, colours, camera.cellPixels, corner);
    for (const sign of signs) if (sign.board.tick < board.tick) drawFallen(pen, sign.board, range, sign.part);
    drawActors(pen, board, range, moment, this.view.stepwise === true);
    for (const sign of signs) drawSigns(pen, sign.board, range, sign.part);
    if (turns) drawTurnMarks(pen, turns, moment.response);
    pointOffScreen(pen, board, range);
    if (match?.countdown) drawCountdown(pen, board, match, range, languageOf(document.documentElement.lang));

    this.stop();
    // Frames continue between ticks, so that a timer that is a little late does not drop a frame.
    const moving = (running && this.tickedAt !== LONG_AGO) || moment.response < 1 || signs.length > 0;
    if (moving && !still) this.frame = requestAnimationFrame((time) => this.paint(time));
  }
}
