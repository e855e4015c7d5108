import { clamp } from "../../app/clamp.js";
import type { FormView } from "../../editor/dialogs/dialog-editor.js";
import { dialogText } from "../../text/editing/saving.js";
import { fieldText } from "../../text/editing/settings.js";
import type { DrawContext } from "../draw-context.js";
import { drawHeading } from "../lettering.js";
import type { Box } from "../tty/canvas.js";
import { PLAIN } from "../tty/style.js";
import { shorten, textWidth } from "../tty/width.js";
import type { Button } from "./panels.js";

const LABEL_WIDTH = 15;

/** Draws the settings in place of the palette, so that the map stays visible and shows each change. */
export function drawForm(context: DrawContext, box: Box, form: FormView): Button[] {
  const { canvas, theme, language } = context;
  const { fields } = form;
  const { left, right } = theme.glyphs;
  const focus = fields.findIndex(({ id }) => id === form.focused.id);
  const height = box.height - 1;
  const first = clamp(focus - (height >> 1), 0, fields.length - height);
  drawHeading(context, box.x, box.y, box.width, dialogText.settings);

  return fields.slice(first, first + height).map((field, index) => {
    const place = { ...box, y: box.y + 1 + index, height: 1 };
    const focused = first + index === focus;
    const style = focused ? theme.bars.calm : PLAIN;
    const room = box.width - LABEL_WIDTH - 1;
    const typed = focused ? typedText(form, room) : null;
    let value =
      field.kind === "choice" ? (field.options[field.value]?.[language] ?? "") : String(field.value);
    if (typed !== null) value = typed;
    else if (field.kind === "text") value = shorten(value, room);
    else value = focused ? `${left} ${value} ${right}` : `${value}  `;
    const valueAt = box.x + box.width - 1 - textWidth(value);
    canvas.fill(place, style);
    if (focused) canvas.put(box.x, place.y, right, style);
    canvas.write(box.x + 1, place.y, fieldText[field.id].label[language], style);
    canvas.write(valueAt, place.y, value, style);
    const keyAt = (column: number): string | null =>
      column < valueAt - 1 ? null : column <= valueAt + 1 ? "left" : "right";
    return focused ? { ...place, keyAt } : { ...place, field: field.id };
  });
}

/** Returns as much of the end of the typed text as fits in `width`. */
export function typedText({ typed }: FormView, width: number): string | null {
  if (typed === null) return null;
  const chars = [...`${typed}_`].slice(-width);
  while (textWidth(chars.join("")) > width) chars.shift();
  return chars.join("");
}
