import { DEFAULT_GATES, DEFAULT_MISSION, type Design } from "../engine/stage/design.js";
import { printable } from "../text/text.js";
import type { Editor } from "./editor.js";
import { type Fallback, type Field, type FieldGroups, type FieldId, fieldsOf } from "./fields.js";

export const MAX_TEXT = 200;

/** The settings, as fields. A change shows at once. */
export class Form {
  private readonly editor: Editor;
  private fallback: Fallback = { rows: [], mission: null, gates: DEFAULT_GATES, seed: 1 };
  /** The map as the form last left it. */
  private rows: readonly string[] = [];
  protected id: FieldId;
  /** One visit to a line is one step to undo. */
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
    return this.fields.find(({ id }) => id === this.id) as Field;
  }

  focus(id: FieldId): void {
    // The size and the snakes each start from the map as the other left it.
    if ((id === "snakes") !== (this.id === "snakes")) this.rows = [];
    this.id = id;
    this.visit = {};
  }

  /** A choice's value is the number of an option. */
  set(id: FieldId, value: string | number): void {
    if (id !== this.id) this.focus(id);
    const field = this.focused;
    const design =
      field.kind === "text" ? field.set(printable(String(value))) : field.set(Math.round(Number(value)));
    this.editor.history.change(design, this.visit);
    this.rows = this.editor.history.design.rows;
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
