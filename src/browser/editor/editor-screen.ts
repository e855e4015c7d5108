import type { App } from "../../app/app.js";
import type { EditorView, Finding } from "../../app/editor-view.js";
import type { EditRequest } from "../../app/host.js";
import type { Command, Screen } from "../../app/screens/screen.js";
import { commandOf } from "../../editor/commands.js";
import { sizeOf } from "../../editor/drawing/shapes.js";
import { Editor, type PointerAction } from "../../editor/editor.js";
import type { FieldId } from "../../editor/fields.js";
import { Form } from "../../editor/form.js";
import { MyStageStore } from "../../editor/my-stage-store.js";
import { TestPlays } from "../../editor/test-plays.js";
import { editorView } from "../../editor/view.js";
import { type Cell, sameCell } from "../../engine/grid.js";
import { type Design, symbolAt } from "../../engine/stage/design.js";
import type { Grade } from "../../formats/grade.js";
import { formatStage } from "../../formats/wire/stage-text.js";
import { editorPageText, sendText } from "../../text/editing/page.js";
import type { Language } from "../../text/text.js";
import { download } from "../files/download.js";
import { Autosave } from "./autosave.js";
import { keepUndo, keptUndo } from "./kept-undo.js";
import type { GestureTarget } from "./map/gestures.js";
import { Viewport } from "./map/viewport.js";
import { TestPlayScreen } from "./test-play-screen.js";

export const PANELS = ["settings", "check", "share", "start"] as const;
export type Panel = (typeof PANELS)[number];

export const PAN_KEY = "v";

/** The address of a copy or a generated puzzle, which enters My stages only once it is changed. */
const DRAFT = "edit@draft";
const WORK_MS = 10;
const ZOOM_STEP = 1.5;
/** The `--desktop` layout of layouts.css, which keeps a panel beside the map. */
const roomy = matchMedia("(min-width: 900px) and (min-height: 521px)");

/** The stage that an editor's address names: `edit/ID`, `edit/ID/2` for an entry's second stage, or `edit` for a new one. */
export function editRequestAt(address: string): EditRequest {
  const draft = address === DRAFT ? keptUndo(DRAFT) : undefined;
  if (draft) return { design: draft.designs[draft.current] as Design };
  const [, id, number = 1] = address.split("/");
  return id ? { id, index: Number(number) - 1 } : null;
}

/** The editor as a screen of the page. It keeps every change in My stages. */
export class EditorScreen implements Screen, GestureTarget {
  readonly app: App;
  readonly refresh: () => void;
  readonly editor: Editor;
  readonly form: Form;
  readonly autosave: Autosave;
  readonly viewport = new Viewport();
  panning = false;
  usesKeys = false;
  showsCursor = false;
  /** Which advice the status line shows: that of a tool or a mirror, from when it is chosen until it is used. */
  advises: "tool" | "mirror" | null = "tool";
  /** The field that is to get the focus. */
  wantedField: FieldId | null = null;
  /** The action that leaves the editor, held here while the author is asked about unsaved work. */
  leaving: (() => void) | null = null;
  private readonly store: MyStageStore;
  private readonly beganAsDraft: boolean;
  private chosenPanel: Panel | null = null;

  constructor(app: App, request: EditRequest, refresh: () => void) {
    this.app = app;
    this.refresh = refresh;
    this.store = new MyStageStore(app.myStages, request, app.language);
    this.editor = new Editor(this.store.opening, new TestPlays(app));
    this.form = new Form(this.editor, "name");
    this.autosave = new Autosave(this.editor, this.store);
    if (request && "id" in request && !this.autosave.state) app.tell(editorPageText.gone);
    this.beganAsDraft = request !== null && "design" in request;
    const steps = this.autosave.state && keptUndo(this.address);
    if (steps) this.editor.history.resume(steps);
    if (this.store.isDrawn) this.editor.restorePar();
    this.autosaveBetweenStrokes();
  }

  get language(): Language {
    return this.app.language;
  }

  get panel(): Panel | null {
    return this.chosenPanel ?? (roomy.matches ? "settings" : null);
  }

  /** The part of the page's address after `#`, so that a reload comes back to this stage. */
  get address(): string {
    const { id, index } = this.store;
    if (id === undefined) return this.beganAsDraft ? DRAFT : "edit";
    return `edit/${id}${index > 0 ? `/${index + 1}` : ""}`;
  }

  view(): EditorView {
    return editorView(this.editor);
  }

  shown(): void {
    this.editor.endTestPlay();
    this.form.typed = null;
    this.autosaveBetweenStrokes();
  }

  handle({ type }: Command): void {
    if (type === "interrupt") this.saveAll();
    else this.autosaveBetweenStrokes();
  }

  asksBeforeClosing(): boolean {
    this.form.typed = null;
    const hasPar = this.editor.hurryPar();
    this.saveAll();
    if (!hasPar) this.leave();
    return !hasPar || this.askIfUnsaved(() => this.close());
  }

  /** The page is being closed or reloaded, which cannot wait for the solver. */
  unload(): void {
    this.form.keepTypedText();
    this.editor.hurryPar();
    this.saveAll();
  }

  wakeAt(): number | null {
    return this.editor.sketch.stroke ? null : this.editor.wakeAt();
  }

  advance(now: number): void {
    // Rendering the page costs more than a step of work, so steps run one after another until there is something
    // new to show.
    const end = now + WORK_MS;
    while (this.editor.wakeAt() !== null && !this.editor.work() && performance.now() < end);
    this.autosaveBetweenStrokes();
    if (this.editor.testPlay) this.showTestPlay(this.editor.testPlay);
  }

  key(pressed: string, byKeyboard = false): void {
    const key = pressed === "ctrl+z" ? "u" : pressed;
    const { editor, viewport } = this;
    const command = commandOf(key);
    this.form.finish();
    this.advises = command === "mirror" ? command : command ? null : "tool";
    if (byKeyboard) this.usesKeys = this.showsCursor = true;
    if (key === "+" || key === "-") viewport.zoom(key === "+" ? ZOOM_STEP : 1 / ZOOM_STEP);
    else if (key === PAN_KEY) this.panning = !this.panning;
    else if (key === "escape" && !editor.sketch.stroke) this.chosenPanel = null;
    else if (command === "settings" || command === "size")
      this.showField(command === "size" ? "width" : "name");
    else if (command === "save" || command === "saveAs") this.chosenPanel = "share";
    else if (command === "start") this.chosenPanel = "start";
    else if (command === "quit") this.leave();
    else if (command !== "help") {
      const { cursor } = editor.sketch;
      editor.key(key, performance.now());
      if (editor.testPlay) this.showTestPlay(editor.testPlay);
      this.panning &&= command !== undefined;
      if (!sameCell(cursor, editor.sketch.cursor)) this.showCursor();
    }
    this.changed();
  }

  point(action: PointerAction, cell: Cell): void {
    this.usesKeys = false;
    this.advises = null;
    this.editor.point(action, cell, performance.now());
    this.changed();
  }

  hover(cell: Cell | null): void {
    const { sketch, history } = this.editor;
    const shows = cell !== null && !this.panning && symbolAt(history.design.rows, cell) !== undefined;
    if (sketch.stroke || (shows === this.showsCursor && (!shows || sameCell(cell, sketch.cursor)))) return;
    this.showsCursor = shows;
    if (shows) sketch.moveTo(cell);
    this.refresh();
  }

  set(id: FieldId, value: string | number): void {
    this.advises = null;
    this.editor.noteInput(performance.now());
    this.form.set(id, value);
    this.changed();
  }

  /** A field has the focus. Its panel now stays open, even if the screen is turned or a keyboard takes half of it. */
  enterField(id: FieldId): void {
    this.chosenPanel = "settings";
    if (this.form.typed === null) this.form.focus(id);
  }

  /** Takes what a field holds so far, as a draft. */
  type(id: FieldId, text: string): void {
    if (this.form.focused.id !== id) this.form.focus(id);
    this.form.typed = text;
    this.editor.noteInput(performance.now());
  }

  finishTyping(): "resized" | undefined {
    if (this.form.typed === null) return undefined;
    const { history } = this.editor;
    const before = sizeOf(history.design.rows);
    this.advises = null;
    this.form.finish();
    this.changed();
    const { width, height } = sizeOf(history.design.rows);
    return width === before.width && height === before.height ? undefined : "resized";
  }

  togglePanel(panel: Panel): void {
    this.chosenPanel = this.panel === panel && !roomy.matches ? null : panel;
    this.refresh();
  }

  showField(id: FieldId): void {
    this.chosenPanel = "settings";
    this.wantedField = id;
    this.refresh();
  }

  showFinding({ cells }: Finding): void {
    const { sketch } = this.editor;
    const next = cells[(cells.findIndex((cell) => sameCell(cell, sketch.cursor)) + 1) % cells.length];
    if (next) sketch.moveTo(next);
    if (next) this.showCursor();
    this.refresh();
  }

  /** Switches the editor to another stage. */
  start(request: EditRequest): void {
    this.leaveBy(() => {
      this.app.close();
      this.app.open(new EditorScreen(this.app, request, this.refresh));
    });
  }

  generate(grade: Grade): void {
    this.editor.generate(grade, (design) => this.start({ design }));
    this.refresh();
  }

  leave(): void {
    this.leaveBy(() => this.close());
  }

  answerLeaving(leaves: boolean): void {
    if (leaves) this.leaving?.();
    this.leaving = null;
    this.refresh();
  }

  download(): void {
    this.withPar(() => {
      const { design } = this.editor.history;
      download(`${design.name[this.language].trim() || "stage"}.toml`, formatStage(design));
    });
  }

  /** A challenge is the author's best game on the stage. */
  send(what: "stage" | "challenge"): void {
    const { app, editor } = this;
    this.withPar(() => {
      const { stage } = editor.catchUp();
      const replay = stage && what === "challenge" && editor.testPlays.bestReplay(stage);
      if (stage) app.host.share?.(replay ? { replay } : { stage });
    });
  }

  private leaveBy(go: () => void): void {
    this.form.keepTypedText();
    this.form.typed = null;
    this.editor.sketch.release();
    this.withPar(() => {
      this.saveAll();
      if (!this.askIfUnsaved(go)) go();
    });
  }

  private withPar(act: () => void): void {
    this.editor.withPar(act);
    this.changed();
  }

  private askIfUnsaved(go: () => void): boolean {
    this.leaving = this.autosave.state === "notKept" ? go : null;
    return this.leaving !== null;
  }

  private close(): void {
    this.app.close();
    this.app.command({ type: "reload" }, performance.now());
  }

  /**
   * Saves the design, including a half-drawn stroke and the undo history, since the page may be closed or reloaded
   * next.
   */
  private saveAll(): void {
    this.editor.sketch.release();
    this.autosaveBetweenStrokes();
    if (this.store.id !== undefined || this.beganAsDraft) keepUndo(this.editor.history, this.address);
  }

  private showTestPlay(testPlay: App): void {
    const { app, editor } = this;
    const { stage } = editor.review;
    const wasCleared = stage && editor.testPlays.bestTicks(stage);
    const keep = (): void => {
      if (!stage) return;
      editor.testPlays.keepRecords(stage);
      if (!wasCleared && editor.testPlays.bestTicks(stage))
        editor.message = { tone: "good", text: sendText.cleared };
    };
    app.push(new TestPlayScreen(testPlay, () => app.close(), keep), performance.now());
  }

  private showCursor(): void {
    this.showsCursor = true;
    this.viewport.reveal(this.editor.sketch.cursor);
  }

  private changed(): void {
    this.autosaveBetweenStrokes();
    this.refresh();
  }

  private autosaveBetweenStrokes(): void {
    if (!this.editor.sketch.stroke) this.autosave.update();
  }
}
