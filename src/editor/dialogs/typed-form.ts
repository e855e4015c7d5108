import { cycled } from "../../app/screens/menu.js";
import { printable } from "../../text/text.js";
import type { FieldId } from "../fields.js";
import { Form, MAX_TEXT } from "../form.js";

const MAX_DIGITS = 10;
const MOVES: Readonly<Record<string, number>> = { up: -1, backtab: -1, down: 1, tab: 1 };

/** The settings, as lines to step through. Typing replaces a line's value. */
export class TypedForm extends Form {
  /** What has been typed on this line, which may be no value yet, as the 1 of a width of 15. */
  typed: string | null = null;

  override focus(id: FieldId): void {
    super.focus(id);
    this.typed = null;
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
      this.typed = null;
      this.set(id, field.value + (key === "left" ? -1 : 1));
    } else if (key === "right" || key === "end") this.typed = shown;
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
    this.typed = typed;
    this.set(this.id, typed);
  }
}
