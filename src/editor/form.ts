import { cycled } from "../app/screens/menu.js";
import { DEFAULT_MISSION, type Design, type Goals } from "../engine/stage/design.js";
import { printable } from "../text/text.js";
import { type Fallback, type Field, type FieldId, fieldsOf } from "./fields.js";
import type { History } from "./history.js";
import { review } from "./review.js";

const MAX_TEXT = 200;
const MAX_DIGITS = 9;
const MOVES: Readonly<Record<string, number>> = { up: -1, backtab: -1, down: 1, tab: 1 };

/** The settings, as lines to step through. A change shows at once; typing replaces a line's value. */
export class Form {
  private readonly history: History;
  private fallback: Fallback;
  private id: FieldId;
  /** One visit to a line is one step to undo. */
  private visit: { typed: string | null } = { typed: null };

  constructor(history: History, id: FieldId) {
    const { design } = history;
    this.history = history;
    this.fallback = { rows: design.rows, goals: goalsOf(design), gates: design.gates };
    this.id = id;
  }

  get fields(): Field[] {
    return fieldsOf(this.history.design, this.fallback);
  }

  get focused(): Field {
    return this.fields.find(({ id }) => id === this.id) as Field;
  }

  /** What has been typed on this line, which may be no value yet, as the 1 of a width of 15. */
  get typed(): string | null {
    return this.visit.typed;
  }

  focus(id: FieldId): void {
    this.id = id;
    this.visit = { typed: null };
  }

  key(key: string, text: string): void {
    const { fields, focused: field } = this;
    const move = MOVES[key];
    const shown = this.typed ?? String(field.value);
    const at = fields.findIndex(({ id }) => id === this.id);
    if (move) this.focus(cycled(fields, at, move).id);
    else if (field.kind === "choice") {
      if (key === "left" || key === "right" || key === "space") this.toggle(field);
    } else if (key === "backspace") this.enter([...shown].slice(0, -1).join(""));
    else if (key === "delete" || key === "ctrl+u") this.enter("");
    else if (field.kind === "number" && (key === "left" || key === "right")) {
      this.visit.typed = null;
      this.history.change(field.set(field.value + (key === "left" ? -1 : 1)), this.visit);
    } else if (key === "right" || key === "end") this.visit.typed = shown;
    else this.type(text);
  }

  type(text: string): void {
    const { kind } = this.focused;
    const whole = (this.typed ?? "") + printable(text);
    if (text === "" || kind === "choice") return;
    if (kind === "text") this.enter([...whole].slice(0, MAX_TEXT).join(""));
    else if (/^\d+$/.test(whole)) this.enter(whole.slice(0, MAX_DIGITS));
  }

  private enter(typed: string): void {
    const field = this.focused;
    this.visit.typed = typed;
    if (field.kind === "text") this.history.change(field.set(typed), this.visit);
    if (field.kind === "number") this.history.change(field.set(Number(typed)), this.visit);
  }

  private toggle(field: Field & { kind: "choice" }): void {
    const { mission, gates } = this.history.design;
    const next = field.toggle();
    this.fallback = {
      rows: this.fallback.rows,
      goals: mission === "endless" ? this.fallback.goals : (mission ?? goalsOf(next)),
      gates: gates === "none" ? this.fallback.gates : gates,
    };
    this.history.change(next, this.visit);
  }
}

/** The default mission, which depends on the map. */
function goalsOf(design: Design): Goals {
  const mission = review({ ...design, mission: null }).stage?.mission;
  return typeof mission === "object" ? mission : DEFAULT_MISSION;
}
