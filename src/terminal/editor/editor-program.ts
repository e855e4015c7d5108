import type { App } from "../../app/app.js";
import { campaignOfStages } from "../../app/campaigns/campaign.js";
import { clamp } from "../../app/clamp.js";
import { PlayScreen } from "../../app/screens/play-screen.js";
import { watchAutopilot } from "../../app/screens/watch-screen.js";
import { Editor, type Player } from "../../editor/editor.js";
import type { StageStore } from "../../editor/save-flow.js";
import { sizeOf } from "../../editor/shapes.js";
import type { Cell } from "../../engine/grid.js";
import type { Design } from "../../engine/stage/design.js";
import type { Stage } from "../../engine/stage/stage.js";
import type { Language } from "../../text/text.js";
import type { DrawContext } from "../draw-context.js";
import { GameProgram } from "../game/game-program.js";
import type { Box } from "../tty/canvas.js";
import type { InputEvent, MouseEvent } from "../tty/input.js";
import type { Program } from "../tty/session.js";
import { drawMap } from "./editor-board.js";
import { drawHelp, drawSurroundings, layOut } from "./editor-drawing.js";
import type { Button } from "./editor-panels.js";

/** The pause after which a large map is reviewed. */
const REVIEW_DELAY_MS = 400;
/** Cells kept in sight beyond the cursor. */
const SCROLL_MARGIN = 3;
const WHEEL_ROWS = 3;

export interface EditorHost {
  readonly language: Language;
  readonly store: StageStore;
  /** An app whose games count for nothing. */
  newTrialApp(): App;
  /** Says whether it could. */
  keepUnsaved(design: Design): boolean;
}

/** The editor in a terminal. During a test play it hands everything to the game. */
export class EditorProgram implements Program {
  readonly minSize = { width: 60, height: 20 };
  readonly wantsMouse = true;
  readonly takesCtrlC = true;
  readonly editor: Editor;
  readonly language: Language;
  private readonly host: EditorHost;
  private trial: GameProgram | null = null;
  private lastInputAt = 0;
  /** The map's cell at the top left, and where the last frame put things. */
  private corner: Cell = [0, 0];
  private map: Box = { x: 0, y: 0, width: 0, height: 0 };
  private buttons: readonly Button[] = [];
  /** The map must not scroll away under the pointer. */
  private byMouse = false;
  private dragging = false;

  constructor(design: Design, host: EditorHost) {
    this.host = host;
    this.language = host.language;
    this.editor = new Editor(design, host.store, (stage, player) => this.startTrial(stage, player));
  }

  get done(): boolean {
    return this.editor.saveFlow.done;
  }

  input(event: InputEvent, now: number): void {
    const { trial, editor } = this;
    this.lastInputAt = now;
    if (trial) {
      trial.input(event, now);
      if (trial.done || (event.type === "key" && event.key === "ctrl+c")) this.trial = null;
    } else if (event.type === "key") {
      this.byMouse = false;
      editor.key(event.key, event.text);
    } else if (editor.saveFlow.question) return;
    else if (event.type === "paste") editor.form?.type(event.text);
    else if (event.type === "mouse") this.mouse(event);
  }

  interrupt(now: number): void {
    this.trial?.interrupt(now);
  }

  abandon(): void {
    const { saveFlow, history } = this.editor;
    if (saveFlow.unsaved && this.host.keepUnsaved(history.design)) saveFlow.dropRestored();
  }

  wakeAt(): number | null {
    if (this.trial) return this.trial.wakeAt();
    return this.editor.reviewLags ? this.lastInputAt + REVIEW_DELAY_MS : null;
  }

  advance(now: number): void {
    if (this.trial) this.trial.advance(now);
    else this.editor.catchUp();
  }

  draw(context: DrawContext): void {
    const { editor } = this;
    const layout = layOut(context.canvas, sizeOf(editor.history.design.rows));
    if (this.trial) this.trial.draw(context);
    else if (editor.showsHelp) drawHelp(context, layout.frame);
    else {
      this.map = layout.map;
      this.followCursor();
      drawMap(context, this.map, this.corner, editor);
      this.buttons = drawSurroundings(context, layout, editor);
    }
  }

  private startTrial(stage: Stage, player: Player): void {
    const app = this.host.newTrialApp();
    const level = { campaign: campaignOfStages([stage]), index: 0 };
    app.show(player === "person" ? new PlayScreen(app, level) : watchAutopilot(app, level), this.lastInputAt);
    this.trial = new GameProgram(app);
  }

  private followCursor(): void {
    const { width, height } = sizeOf(this.editor.history.design.rows);
    const margin = this.byMouse ? 0 : SCROLL_MARGIN;
    const follow = (axis: 0 | 1, shown: number, whole: number): number => {
      const at = this.editor.sketch.cursor[axis];
      return clamp(clamp(this.corner[axis], at + margin + 1 - shown, at - margin), 0, whole - shown);
    };
    this.corner = [follow(0, this.map.width / 2, width), follow(1, this.map.height, height)];
  }

  private mouse({ action, button, x, y }: MouseEvent): void {
    const { editor, map, corner } = this;
    const { sketch } = editor;
    const holds = (box: Box): boolean =>
      x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
    // A drag past the edge scrolls by a cell at a time.
    const cell: Cell = [
      corner[0] + clamp((x - map.x) >> 1, -1, map.width / 2),
      corner[1] + clamp(y - map.y, -1, map.height),
    ];
    this.byMouse = true;
    if (editor.showsHelp) editor.showsHelp = action !== "press";
    else if (action === "wheel-up" || action === "wheel-down") this.scroll(action === "wheel-up" ? -1 : 1);
    else if (action === "press") {
      this.dragging = holds(map);
      if (!this.dragging) this.buttons.find(holds)?.press(x);
      else if (button !== "middle") editor.pressAt(cell, button === "right");
    } else if (this.dragging) {
      if (action === "drag" || holds(map)) sketch.moveTo(cell);
      if (action === "release") sketch.release();
      this.dragging = action === "drag";
    }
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
