import type { App } from "../../app/app.js";
import { directionOf } from "../../app/keys.js";
import type { Language, Text } from "../../text/text.js";
import type { DrawContext } from "../draw-context.js";
import type { InputEvent } from "../tty/input.js";
import type { Program } from "../tty/session.js";
import { drawGame } from "./game-drawing.js";
import { drawMenu } from "./menu-drawing.js";

/** The app, in a terminal. */
export class GameProgram implements Program {
  readonly minSize = { width: 42, height: 18 };
  private readonly app: App;
  private shownNotice: Text | undefined;

  constructor(app: App) {
    this.app = app;
  }

  get done(): boolean {
    return this.app.done;
  }

  get language(): Language {
    return this.app.language;
  }

  /** Those that came too late for the screen, such as a failure to save on the way out. */
  get unseenNotices(): readonly Text[] {
    return this.app.notices.filter((notice) => notice !== this.shownNotice);
  }

  /** A turn must never be late. */
  mayWait(key: string): boolean {
    return directionOf(key, this.app.preferences.current.keys) === undefined;
  }

  input(event: InputEvent, now: number): void {
    if (event.type !== "key") return;
    const { key, repeat, hangul } = event;
    this.app.command(hangul ? { type: "hangul" } : { type: "key", key, repeat }, now);
  }

  interrupt(now: number): void {
    this.app.command({ type: "interrupt" }, now);
  }

  abandon(now: number): void {
    this.interrupt(now);
  }

  wakeAt(): number | null {
    return this.app.wakeAt();
  }

  advance(now: number): void {
    this.app.advance(now);
  }

  draw(context: DrawContext): void {
    const { screen, notices } = this.app.view();
    this.shownNotice = notices[0];
    if (screen.kind === "game") drawGame(context, screen, notices[0]);
    else drawMenu(context, screen, notices[0]);
  }
}
