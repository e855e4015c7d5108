import { DEFAULT_GATES, DEFAULT_MISSION, type Design } from "../engine/stage/design.js";
import { editorText } from "../text/editing/editor.js";
import { printable } from "../text/text.js";
import type { Editor } from "./editor.js";
import { type Fallback, type Field, type FieldGroups, type FieldId, fieldsOf } from "./fields.js";

export const MAX_TEXT = 200;

/** The settings, as fields. What is typed is a draft, which changes the stage only when it is finished. */
export class Form {
  /**
   * The draft in the focused field. It may not be a valid value yet, like the 3 on the way to a width of 30.
   */
  typed: string | null = null;
  private readonly editor: Editor;
  private fallback: Fallback = { rows: [], mission: null, gates: DEFAULT_GATES, seed: 1 };
  /** The map as the form last left it. */
  private rows: readonly string[] = [];
  protected id: FieldId;
  /** Identifies the current visit to a field. All changes in one visit are one undo step. */
  private visit: object = {};

  constructor(editor: Editor, id: FieldId) {
    this.editor = editor;
    this.id = id;
  }

  get groups(): FieldGroups {
    const { design } = this.editor.history;
    const goals = this.editor.review.stage?.mission;
    return fieldsOf(design, this.remember(design), typeof goals === "object" ? goals : DEFAULT_MISSION);
  }

  get fields(): Field[] {
    return Object.values(this.groups).flat();
  }

  get focused(): Field {
    const { fields } = this;
    // The focused field can disappear, as the doors' period does when a resize cuts off the last door.
    return fields.find(({ id }) => id === this.id) ?? (fields[0] as Field);
  }

  focus(id: FieldId): void {
    this.finish();
    // The size fields and the snakes field both change the map, so moving between them resets the fallback
    // map to the current one.
    if ((id === "snakes") !== (this.id === "snakes")) this.rows = [];
    this.id = id;
    this.visit = {};
  }

  /** A choice's value is the number of an option. */
  set(id: FieldId, value: string | number): void {
    if (id !== this.id) this.focus(id);
    this.typed = null;
    const field = this.focused;
    const design =
      field.kind === "text" ? field.set(printable(String(value))) : field.set(Math.round(Number(value)));
    this.editor.history.change(design, this.visit);
    // Only here does a puzzle's par of 0 mean that the author wants none.
    if (id === "par") this.editor.adopt(design);
    else this.editor.follow();
    this.rows = this.editor.history.design.rows;
  }

  /** Applies what was typed. A number or a name that is left empty stays as it was. */
  finish(): void {
    const { typed, id } = this;
    if (typed === null) return;
    this.typed = null;
    // Another window may have changed the stage so that the field is gone.
    if (this.focused.id !== id) return;
    if (typed.trim() !== "" || this.mayBeEmpty) this.set(id, typed.trim());
    else if (id === "name") this.editor.message = { tone: "bad", text: editorText.needsName };
  }

  /**
   * Applies typed text when the editor may be about to close. A half-typed number is not applied, since it
   * could cut the map.
   */
  keepTypedText(): void {
    const { typed } = this;
    if (typed?.trim() && this.focused.kind === "text") this.finish();
    this.typed = typed;
  }

  private get mayBeEmpty(): boolean {
    return this.focused.kind === "text" && this.id !== "name";
  }

  /** Keeps the latest value of each part that is on, and the map as it was last drawn. */
  private remember({ rows, mission, gates, seed }: Design): Fallback {
    const old = this.fallback;
    this.fallback = {
      rows: rows === this.rows ? old.rows : rows,
      mission: mission === "endless" ? old.mission : mission,
      gates: gates === "none" ? old.gates : gates,
      seed: seed ?? old.seed,
    };
    this.rows = rows;
    return this.fallback;
  }
}
