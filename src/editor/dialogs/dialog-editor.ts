import type { EditorView, Message, PaletteEntry } from "../../app/editor-view.js";
import type { Action } from "../../app/view.js";
import { type Cell, DIRECTIONS } from "../../engine/grid.js";
import type { Design } from "../../engine/stage/design.js";
import { GRADES, type Grade } from "../../formats/grade.js";
import { dialogText } from "../../text/editing/saving.js";
import { fieldText } from "../../text/editing/settings.js";
import { actionText } from "../../text/game.js";
import { joined, verbatim } from "../../text/text.js";
import { type CommandName, commandOf } from "../commands.js";
import { newPuzzle } from "../drawing/puzzles.js";
import { newDesign } from "../drawing/resize.js";
import { Editor, type PointerAction } from "../editor.js";
import type { TestPlays } from "../test-plays.js";
import { editorView, entryOf } from "../view.js";
import { type Places, SaveFlow, type StageStore } from "./save-flow.js";
import { TypedForm } from "./typed-form.js";

export type FormView = Pick<TypedForm, "fields" | "focused" | "typed">;

export interface DialogView extends EditorView {
  /** The name of the place where the stage is saved. */
  readonly place: string;
  readonly unsaved: boolean;
  readonly form: FormView | null;
  readonly showsHelp: boolean;
  readonly actions: readonly Action[];
}

const MAP_ACTIONS: readonly Action[] = [
  { keys: DIRECTIONS, label: actionText.move },
  { keys: ["space"], label: dialogText.paint },
  ...(["undo", "redo", "save", "saveAs", "help", "quit"] as const).map(entryOf).map(actionOf),
];
const FORM_ACTIONS: readonly Action[] = [
  { keys: ["up", "down"], label: actionText.move },
  { keys: ["left", "right"], label: actionText.change },
  { keys: ["enter"], label: dialogText.done },
];
const TYPING_ACTIONS: readonly Action[] = [
  { keys: ["up", "down"], label: actionText.move },
  { keys: ["enter"], label: dialogText.done },
  { keys: ["escape"], label: actionText.cancel },
];

/** The editor for a front end with no forms or dialogs of its own: the settings, help and saving are worked by keys too. */
export class DialogEditor extends Editor {
  readonly saveFlow: SaveFlow;
  form: TypedForm | null = null;
  showsHelp = false;

  constructor(design: Design, store: StageStore, testPlays: TestPlays, places: Places) {
    super(design, testPlays);
    this.saveFlow = new SaveFlow(this, store, places);
  }

  override key(key: string, now: number, text = ""): void {
    const { saveFlow, form } = this;
    const command = commandOf(key);
    this.noteInput(now);
    if (saveFlow.question) saveFlow.answer(key, text);
    else if (this.showsHelp && key !== "ctrl+c") this.showsHelp = false;
    else if (!form) super.key(key, now);
    else if (key === "escape" && form.typed !== null) form.typed = null;
    else if (key === "escape" || key === "enter") this.closeForm();
    else if (key.startsWith("ctrl+") && (command === "save" || command === "quit")) {
      form.finish();
      this.run(command);
    } else form.key(key, text);
  }

  paste(text: string): void {
    if (this.saveFlow.question) this.saveFlow.answer("", text);
    else this.form?.type(text);
  }

  override point(action: PointerAction, cell: Cell, now: number): void {
    if (action === "paint" || action === "erase") this.closeForm();
    super.point(action, cell, now);
  }

  view(): DialogView {
    const { saveFlow, form, showsHelp } = this;
    const view = editorView(this);
    return {
      ...view,
      place: saveFlow.store.name,
      unsaved: saveFlow.unsaved,
      form,
      showsHelp,
      message: this.urgentMessage() ?? view.message,
      advice: form ? fieldText[form.focused.id].about : view.advice,
      actions:
        saveFlow.question?.answers.map(actionOf) ??
        (form ? (form.typed === null ? FORM_ACTIONS : TYPING_ACTIONS) : MAP_ACTIONS),
    };
  }

  protected override run(command: CommandName): void {
    this.showsHelp = command === "help";
    if (command === "settings" || command === "size")
      this.form = new TypedForm(this, command === "size" ? "width" : "name");
    else if (command === "save" || command === "saveAs" || command === "quit") this.saveFlow[command]();
    else if (command === "start") this.askWhereToStart();
    else super.run(command);
  }

  /** The stage keeps its name and its place, and undo brings the drawing back. */
  private askWhereToStart(): void {
    const { name } = this.history.design;
    const take = (design: Design): void => this.adopt({ ...design, name });
    this.saveFlow.ask(
      dialogText.startFrom,
      { key: "r", label: dialogText.emptyRoom, act: () => take(newDesign("")) },
      { key: "p", label: dialogText.emptyPuzzle, act: () => take(newPuzzle("")) },
      {
        key: `${GRADES[0]}-${GRADES.at(-1)}`,
        standsFor: GRADES.map(String),
        label: dialogText.generated,
        act: (key) => this.generate(Number(key) as Grade, take),
      },
      { key: "escape", label: actionText.cancel },
    );
  }

  private closeForm(): void {
    this.form?.finish();
    this.form = null;
  }

  /** The settings hide the findings, so an error that they cause is said at once. */
  private urgentMessage(): Message | null {
    const { form, review } = this;
    const { question } = this.saveFlow;
    if (question?.typed !== undefined)
      return { tone: "calm", text: joined([question.text, verbatim(`${question.typed}_`)], " ") };
    const error =
      form && form.focused.kind !== "text" && review.findings.find(({ kind }) => kind === "error");
    const urgent = question ?? error;
    return urgent ? { tone: "bad", text: urgent.text } : null;
  }
}

function actionOf({ key, label }: PaletteEntry): Action {
  return { keys: [key], label };
}
