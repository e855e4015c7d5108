import { cycled } from "../app/screens/menu.js";
import { DEFAULT_GATES, DEFAULT_MISSION, type Design } from "../engine/stage/design.js";
import { printable } from "../text/text.js";
import { type Fallback, type Field, type FieldGroups, type FieldId, fieldsOf } from "./fields.js";
import type { History } from "./history.js";
import type { Review } from "./review.js";

export const MAX_TEXT = 200;
const MAX_DIGITS = 10;
const MOVES: Readonly<Record<string, number>> = { up: -1, backtab: -1, down: 1, tab: 1 };

/** The settings, as lines to step through or to set. A change shows at once; typing replaces a line's value. */
export class Form {
  private readonly history: History;
  private readonly review: () => Review;
  private fallback: Fallback = { rows: [], mission: null, gates: DEFAULT_GATES, seed: 1 };
  /** The map as it was last seen or resized. */
  private rows: readonly string[] = [];
  private id: FieldId;
  /** One visit to a line is one step to undo. */
  private visit: { typed: string | null } = { typed: null };

  constructor(history: History, review: () => Review, id: FieldId) {
    this.history = history;
    this.review = review;
    this.id = id;
  }

  get groups(): FieldGroups {
    const { design } = this.history;
    const goals = this.review().stage?.mission;
    return fieldsOf(design, this.remember(design), typeof goals === "object" ? goals : DEFAULT_MISSION);
  }

  get fields(): Field[] {
    return Object.values(this.groups).flat();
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

  /** A choice's value is the number of an option. */
  set(id: FieldId, value: string | number): void {
    if (id !== this.id) this.focus(id);
    const field = this.focused;
    const design =
      field.kind === "text" ? field.set(printable(String(value))) : field.set(Math.round(Number(value)));
    this.history.change(design, this.visit);
    if (id === "width" || id === "height") this.rows = this.history.design.rows;
  }

  key(key: string, text: string): void {
    const { fields, focused: field, id } = this;
    const move = MOVES[key];
    const shown = this.typed ?? String(field.value);
    const at = fields.findIndex((each) => each.id === id);
    if (move) this.focus(cycled(fields, at, move).id);
    else if (field.kind === "choice") {
      if (key === "left" || key === "right" || key === "space")
        this.set(id, (field.value + 1) % field.options.length);
    } else if (key === "backspace") this.enter([...shown].slice(0, -1).join(""));
    else if (key === "delete" || key === "ctrl+u") this.enter("");
    else if (field.kind === "number" && (key === "left" || key === "right")) {
      this.visit.typed = null;
      this.set(id, field.value + (key === "left" ? -1 : 1));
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
    this.visit.typed = typed;
    this.set(this.id, typed);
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
