import { clamp } from "../../app/clamp.js";
import type { MapView } from "../../app/editor-view.js";
import type { Command } from "../../app/screens/screen.js";
import { DialogEditor, type DialogView } from "../../editor/dialogs/dialog-editor.js";
import type { Places, StageStore } from "../../editor/dialogs/save-flow.js";
import type { TestPlays } from "../../editor/test-plays.js";
import type { Cell } from "../../engine/grid.js";
import type { Design } from "../../engine/stage/design.js";
import type { DrawContext } from "../draw-context.js";
import { GameProgram, type TerminalScreen } from "../game/game-program.js";
import { type Box, holds } from "../tty/canvas.js";
import type { InputEvent, MouseEvent } from "../tty/input.js";
import { drawMap } from "./board.js";
import { drawHelp, drawSurroundings, layOut } from "./drawing.js";
import type { Button } from "./panels.js";

/** The map scrolls to keep this many cells visible beyond the cursor. */
const SCROLL_MARGIN = 3;
const WHEEL_ROWS = 3;
/** Unsaved work goes to the recovery file once there has been no input for this long. */
const REST_MS = 300;

export interface EditorHost {
  readonly store: StageStore;
  readonly places: Places;
  readonly testPlays: TestPlays;
  /** Keeps the work when the process is about to end, and says whether it could. */
  keepUnsaved(design: Design, store: StageStore): boolean;
  /** Keeps the work while the editor is open, for an end that gives no warning, such as `kill -9`. */
  writeRecovery(design: Design, store: StageStore): void;
  removeRecovery(): void;
  close(now: number): void;
}

/** The editor in a terminal. During a test play it passes input and drawing on to the game. */
export class EditorScreen implements TerminalScreen {
  readonly minSize = { width: 60, height: 20 };
  readonly editor: DialogEditor;
  private readonly host: EditorHost;
  /** The map's cell at the top left, and where the last frame put things. */
  private corner: Cell = [0, 0];
  private map: Box = { x: 0, y: 0, width: 0, height: 0 };
  private buttons: readonly Button[] = [];
  /** True while the mouse is in use, since the map must not scroll away under the pointer. */
  private byMouse = false;
  private dragging = false;
  private hasFreshKey = false;
  /** The design that was last written to the recovery file. `restsAt` is when the next write is due. */
  private recovered: Design | null = null;
  private restsAt: number | null = null;

  constructor(design: Design, host: EditorHost) {
    this.host = host;
    this.editor = new DialogEditor(design, host.store, host.testPlays, host.places);
  }

  view(): DialogView {
    return this.editor.view();
  }

  mayWait(key: string): boolean {
    const { testPlay } = this.editor;
    return testPlay ? new GameProgram(testPlay).mayWait(key) : false;
  }

  input(event: InputEvent, now: number): void {
    // A test play changes nothing, so its keys must not delay the writing of the recovery file.
    if (!this.editor.testPlay) this.restsAt = now + REST_MS;
    this.passOn(event, now);
    this.settle(now);
  }

  private passOn(event: InputEvent, now: number): void {
    const { editor } = this;
    // The key that opened the editor may still be held.
    if (event.type === "key") this.hasFreshKey ||= !event.repeat;
    if (event.type === "key" && !this.hasFreshKey) return;
    // Hangul and held keys go straight to the game, which handles them. Neither ends a test play.
    if (event.type === "key" && editor.testPlay && (event.hangul || event.repeat))
      new GameProgram(editor.testPlay).input(event, now);
    else if (event.type === "key") {
      this.byMouse = false;
      editor.key(event.key, now, event.text);
    } else if (editor.testPlay) return;
    else if (event.type === "paste") editor.paste(event.text);
    else if (event.type === "mouse" && !editor.saveFlow.question) this.mouse(event, now);
  }

  handle(command: Command, now: number): void {
    if (command.type === "interrupt") this.editor.testPlay?.command(command, now);
  }

  abandon(): void {
    const { saveFlow } = this.editor;
    if (!this.unsavedWork()) return;
    try {
      this.editor.hurryPar();
    } finally {
      // The drawing is kept even if the process is ending because the solver has crashed.
      const work = this.unsavedWork();
      if (work && this.host.keepUnsaved(work, saveFlow.store)) saveFlow.dropRestored();
    }
  }

  wakeAt(): number | null {
    const times = [this.editor.wakeAt(), this.restsAt].filter((time) => time !== null);
    return times.length > 0 ? Math.min(...times) : null;
  }

  advance(now: number): void {
    const { editor } = this;
    if (this.restsAt !== null && now >= this.restsAt) {
      this.restsAt = null;
      this.recover(this.unsavedWork());
      return;
    }
    const before = editor.history.design;
    editor.advance(now);
    // The generator and the solver change the design with no input.
    if (editor.history.design !== before) this.restsAt ??= now;
    this.settle(now);
  }

  /**
   * Closes the editor if it is done. A recovery file that is no longer needed is deleted at once, since the process
   * may end before the next write is due.
   */
  private settle(now: number): void {
    const { done } = this.editor.saveFlow;
    if (this.recovered && (done || !this.unsavedWork())) this.recover(null);
    if (done) this.host.close(now);
  }

  /**
   * Returns the design, with any text that is still being typed. A half-typed number is left out, since it could
   * crop the map.
   */
  private unsavedWork(): Design | null {
    const { saveFlow, history, form } = this.editor;
    const typed = form?.typed?.trim();
    const field = typed ? form?.focused : undefined;
    if (typed && field?.kind === "text" && typed !== field.value) return field.set(typed);
    return saveFlow.unsaved ? history.design : null;
  }

  private recover(work: Design | null): void {
    if (work === this.recovered) return;
    if (work) this.host.writeRecovery(work, this.editor.saveFlow.store);
    else this.host.removeRecovery();
    this.recovered = work;
  }

  draw(context: DrawContext): void {
    const { testPlay } = this.editor;
    if (testPlay) new GameProgram(testPlay).draw(context);
    else this.drawEditor(context, this.view());
  }

  private drawEditor(context: DrawContext, view: DialogView): void {
    const layout = layOut(context.canvas, view.map);
    if (view.showsHelp) drawHelp(context, layout.frame);
    else {
      this.map = layout.map;
      this.followCursor(view.map);
      drawMap(context, this.map, this.corner, view);
      this.buttons = drawSurroundings(context, layout, view);
    }
  }

  private followCursor({ width, height, cursor }: MapView): void {
    const margin = this.byMouse ? 0 : SCROLL_MARGIN;
    const follow = (axis: 0 | 1, shown: number, whole: number): number => {
      const at = cursor[axis];
      return clamp(clamp(this.corner[axis], at + margin + 1 - shown, at - margin), 0, whole - shown);
    };
    this.corner = [follow(0, this.map.width / 2, width), follow(1, this.map.height, height)];
  }

  private mouse({ action, button, x, y }: MouseEvent, now: number): void {
    const { editor, map, corner } = this;
    // A drag past the edge scrolls by a cell at a time.
    const cell: Cell = [
      corner[0] + clamp((x - map.x) >> 1, -1, map.width / 2),
      corner[1] + clamp(y - map.y, -1, map.height),
    ];
    this.byMouse = true;
    if (editor.showsHelp) editor.showsHelp = action !== "press";
    else if (action === "wheel-up" || action === "wheel-down") this.scroll(action === "wheel-up" ? -1 : 1);
    else if (action === "press") {
      this.dragging = holds(map, [x, y]);
      if (!this.dragging)
        this.click(
          this.buttons.find((each) => holds(each, [x, y])),
          x,
          now,
        );
      else if (button !== "middle") editor.point(button === "right" ? "erase" : "paint", cell, now);
    } else if (this.dragging) {
      if (action === "drag") editor.point("move", cell, now);
      else editor.point("release", holds(map, [x, y]) ? cell : editor.sketch.cursor, now);
      this.dragging = action === "drag";
    }
  }

  private click(button: Button | undefined, column: number, now: number): void {
    if (button?.field) this.editor.form?.focus(button.field);
    const key = button?.keyAt?.(column);
    if (key) this.editor.key(key, now);
  }

  private scroll(way: -1 | 1): void {
    const { form, sketch } = this.editor;
    if (form) form.key(way < 0 ? "up" : "down", "");
    else if (sketch.stroke?.tool !== "pen") {
      this.corner = [this.corner[0], this.corner[1] + way * WHEEL_ROWS];
      sketch.moveTo([sketch.cursor[0], sketch.cursor[1] + way * WHEEL_ROWS]);
    }
  }
}
