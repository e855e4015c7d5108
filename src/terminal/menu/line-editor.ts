import { printable, type Text } from "../../text/text.js";
import type { DrawContext } from "../draw-context.js";
import type { Box } from "../tty/canvas.js";
import type { InputEvent } from "../tty/input.js";
import { BOLD, REVERSE } from "../tty/style.js";
import { textWidth } from "../tty/width.js";

const MOST_CHARACTERS = 80;

/** A line of text that is being typed. */
export class LineEditor {
  /** The characters on either side of the cursor. */
  before: string[];
  after: string[] = [];

  constructor(text: string) {
    this.before = [...printable(text)];
  }

  get text(): string {
    return [...this.before, ...this.after].join("");
  }

  input(event: InputEvent): void {
    const { before, after } = this;
    if (event.type === "paste") this.insert(event.text.trim());
    if (event.type !== "key") return;
    const { key, text } = event;
    if (text !== "") this.insert(text);
    else if (key === "backspace") before.pop();
    else if (key === "delete") after.shift();
    else if (key === "ctrl+u") this.before = [];
    else if (key === "left") after.unshift(...before.splice(-1));
    else if (key === "right") before.push(...after.splice(0, 1));
    else if (key === "home" || key === "ctrl+a") after.unshift(...before.splice(0));
    else if (key === "end" || key === "ctrl+e") before.push(...after.splice(0));
  }

  private insert(text: string): void {
    const room = Math.max(0, MOST_CHARACTERS - this.before.length - this.after.length);
    // macOS file names hold Hangul in decomposed form, so pasted text is normalized.
    this.before.push(...[...printable(text.normalize())].slice(0, room));
  }
}

/** Draws the text after its label, in the box's last row. The text scrolls to keep the cursor in view. */
export function drawLineEditor(
  context: DrawContext,
  box: Box,
  label: Text,
  { before, after }: LineEditor,
): void {
  const { canvas, theme, language } = context;
  const y = box.y + box.height - 1;
  const x = canvas.write(box.x, y, ` ${label[language]} `, theme.bars.calm) + 1;
  const end = box.x + box.width;
  const [atCursor = " ", ...rest] = after;
  const shown = [...before];
  while (shown.length > 0 && textWidth(shown.join("") + atCursor) > end - x) shown.shift();
  const restAt = canvas.write(canvas.write(x, y, shown.join(""), BOLD), y, atCursor, REVERSE);
  canvas.write(restAt, y, rest.join(""), BOLD, end - restAt);
}
