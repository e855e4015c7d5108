import type { App } from "../../app/app.js";
import { directionOf } from "../../app/keys.js";
import type { Screen } from "../../app/screens/screen.js";
import { isMenu } from "../../app/view.js";
import type { Language, Text } from "../../text/text.js";
import type { DrawContext } from "../draw-context.js";
import { LineEditor } from "../menu/line-editor.js";
import { drawMenu } from "../menu/menu-drawing.js";
import type { RowPlace } from "../menu/rows.js";
import { holds } from "../tty/canvas.js";
import { clockNow } from "../tty/clock.js";
import type { InputEvent, MouseEvent } from "../tty/input.js";
import type { Program } from "../tty/session.js";
import { drawGame, drawTooSmallForTwo } from "./game-drawing.js";

/** A screen that takes the terminal's raw input, with drags and Ctrl-C, and draws itself. The editor is one. */
export interface TerminalScreen extends Screen, Pick<Program, "minSize" | "input" | "draw" | "abandon"> {
  mayWait(key: string): boolean;
}

const MIN_SIZE = { width: 42, height: 18 };

/** The app, in a terminal. */
export class GameProgram implements Program {
  private readonly app: App;
  private shownNotice: Text | undefined;
  /** Where a menu's rows were last drawn. It is empty once input may have changed the menu. */
  private rowPlaces: readonly RowPlace[] = [];
  private editor: LineEditor | undefined;
  /** The advice on the window size that full cells need. Once shown, it stays until a key is pressed. */
  private advice: "due" | "shown" | "read" = "due";
  /** A match for two waits until its whole board fits. */
  private isTooSmallForTwo = false;
  /** How many promises `redrawAfter` is waiting for. */
  private unfinished = 0;
  private isOpening = false;

  constructor(app: App) {
    this.app = app;
  }

  get done(): boolean {
    return this.app.done;
  }

  get language(): Language {
    return this.app.language;
  }

  get minSize(): Program["minSize"] {
    return this.terminalScreen?.minSize ?? MIN_SIZE;
  }

  get takesAllInput(): boolean {
    return this.terminalScreen !== undefined;
  }

  /** The notices that came too late to be shown, such as a failure to save on exit. */
  get unseenNotices(): readonly Text[] {
    return this.app.notices.filter((notice) => notice !== this.shownNotice);
  }

  /** Redraws the screen once `work` is done. */
  redrawAfter(work: Promise<void>): void {
    this.unfinished++;
    work.finally(() => this.unfinished--);
  }

  /** Opens a screen once its code has loaded. Keys that are typed until then are not meant for the menu, and are dropped. */
  openWhenLoaded(loading: Promise<Screen>): void {
    this.isOpening = true;
    this.redrawAfter(
      loading.then((screen) => {
        this.isOpening = false;
        this.app.push(screen, clockNow());
      }),
    );
  }

  /** Steering, undo and typed letters must never be late. */
  mayWait(key: string): boolean {
    if (this.terminalScreen) return this.terminalScreen.mayWait(key);
    if (this.editor) return key === "enter" || key === "escape";
    if (this.app.trail.at(-1)?.repeats?.(key)) return false;
    return directionOf(key, this.app.preferences.current.keys) === undefined;
  }

  input(event: InputEvent, now: number): void {
    if (this.isOpening) return;
    const editor = this.lineEditor();
    if (this.terminalScreen) this.terminalScreen.input(event, now);
    else if (editor) this.type(editor, event, now);
    else if (event.type === "mouse") this.point(event, now);
    else if (event.type === "key") {
      const { key, repeat, hangul } = event;
      if (this.advice === "shown") this.advice = "read";
      this.rowPlaces = [];
      this.app.command(hangul ? { type: "hangul" } : { type: "key", key, repeat }, now);
    }
  }

  interrupt(now: number): void {
    this.app.command({ type: "interrupt" }, now);
  }

  abandon(now: number): void {
    this.terminalScreen?.abandon(now);
    this.interrupt(now);
  }

  wakeAt(): number | null {
    const wakeAt = this.app.wakeAt();
    return this.unfinished > 0 || (this.isTooSmallForTwo && wakeAt !== null) ? 0 : wakeAt;
  }

  advance(now: number): void {
    if (this.isTooSmallForTwo) this.interrupt(now);
    this.app.advance(now);
  }

  draw(context: DrawContext): void {
    if (this.terminalScreen) this.terminalScreen.draw(context);
    else this.drawView(context);
  }

  private get terminalScreen(): TerminalScreen | undefined {
    const top = this.app.trail.at(-1);
    return top && "draw" in top ? (top as TerminalScreen) : undefined;
  }

  private drawView({ canvas, theme, language }: DrawContext): void {
    const { screen, notices, unsaved } = this.app.view();
    // On Node 20, adding a key after an object spread leaves garbage in V8's old generation at every frame.
    const context = { canvas, theme, language, unsaved };
    this.shownNotice = notices[0];
    this.rowPlaces = isMenu(screen) ? drawMenu(context, screen, notices[0], this.lineEditor()) : [];
    this.isTooSmallForTwo = screen.kind === "game" && drawTooSmallForTwo(context, screen);
    if (screen.kind !== "game" || this.isTooSmallForTwo) return;
    if (drawGame(context, screen, notices[0], this.advice !== "read")) this.advice = "shown";
  }

  /** Returns the line editor, which exists only while a menu asks for text. */
  private lineEditor(): LineEditor | undefined {
    const top = this.app.trail.at(-1);
    const view = top?.takesAnyKey ? top.view() : undefined;
    const prompt = view && isMenu(view) ? view.prompt : undefined;
    this.editor = prompt && (this.editor ?? new LineEditor(prompt.text));
    return this.editor;
  }

  private type(editor: LineEditor, event: InputEvent, now: number): void {
    const key = event.type === "key" && !event.repeat ? event.key : undefined;
    if (key === "enter" || key === "escape") {
      this.editor = undefined;
      this.app.command({ type: "text", text: key === "enter" ? editor.text : null }, now);
    } else editor.input(event);
  }

  /** In a menu, a click chooses a row and the wheel moves the focus. In a game the mouse does nothing. */
  private point({ action, button, x, y }: MouseEvent, now: number): void {
    const { app, rowPlaces } = this;
    const { screen } = rowPlaces.length > 0 ? app.view() : { screen: undefined };
    if (!screen || !isMenu(screen)) return;
    if (action === "wheel-up" || action === "wheel-down") {
      const row = screen.focus + (action === "wheel-up" ? -1 : 1);
      if (screen.rows[row]) app.command({ type: "focus", row }, now);
    }
    const place = rowPlaces.find((each) => holds(each, [x, y]));
    if (!place || action !== "press" || button !== "left") return;
    const { row, lessAt } = place;
    const onArrow =
      lessAt === undefined ? 0 : Math.abs(x - lessAt) <= 1 ? -1 : Number(x >= place.x + place.width - 3);
    this.rowPlaces = [];
    // The first click on a stage shows its picture.
    if (screen.rows[row]?.picture && row !== screen.focus) app.command({ type: "focus", row }, now);
    else app.command({ type: "row", row, change: onArrow || undefined }, now);
  }
}
