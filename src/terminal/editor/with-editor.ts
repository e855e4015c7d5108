import type { App } from "../../app/app.js";
import type { Language } from "../../text/text.js";
import type { DrawContext } from "../draw-context.js";
import type { InputEvent } from "../tty/input.js";
import type { Program } from "../tty/session.js";

/** The game, which gives way to the editor while that is open. */
export class GameWithEditor implements Program {
  private readonly app: App;
  private readonly game: Program;
  private editor: Program | "loading" | null = null;

  constructor(app: App, game: Program) {
    this.app = app;
    this.game = game;
  }

  open(loading: Promise<Program>): void {
    this.editor = "loading";
    loading.then((editor) => {
      this.editor = editor;
    });
  }

  get done(): boolean {
    return this.game.done;
  }

  get language(): Language {
    return this.game.language;
  }

  get minSize(): Program["minSize"] {
    return this.front.minSize;
  }

  get wantsMouse(): boolean | undefined {
    return this.front.wantsMouse;
  }

  get takesCtrlC(): boolean | undefined {
    return this.front.takesCtrlC;
  }

  mayWait(key: string): boolean {
    return this.front.mayWait?.(key) ?? false;
  }

  input(event: InputEvent, now: number): void {
    // A key that was typed ahead is not meant for the game.
    if (this.editor !== "loading") this.front.input(event, now);
    this.closeEditorIfDone(now);
  }

  interrupt(now: number): void {
    this.front.interrupt(now);
  }

  abandon(now: number): void {
    this.front.abandon(now);
  }

  wakeAt(): number | null {
    return this.editor === "loading" ? 0 : this.front.wakeAt();
  }

  advance(now: number): void {
    this.front.advance(now);
    this.closeEditorIfDone(now);
  }

  draw(context: DrawContext): void {
    this.front.draw(context);
  }

  private closeEditorIfDone(now: number): void {
    if (this.front === this.game || !this.front.done) return;
    this.editor = null;
    this.app.command({ type: "reload" }, now);
  }

  private get front(): Program {
    return this.editor === null || this.editor === "loading" ? this.game : this.editor;
  }
}
