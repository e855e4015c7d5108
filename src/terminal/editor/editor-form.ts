import { clamp } from "../../app/clamp.js";
import type { Field } from "../../editor/fields.js";
import type { Form } from "../../editor/form.js";
import { editorText } from "../../text/editor.js";
import { fieldText } from "../../text/editor-settings.js";
import type { Language } from "../../text/text.js";
import type { DrawContext } from "../draw-context.js";
import { drawHeading } from "../game/panels.js";
import type { Box } from "../tty/canvas.js";
import { PLAIN } from "../tty/style.js";
import { shorten, textWidth } from "../tty/width.js";
import type { Button } from "./editor-panels.js";

const LABEL_WIDTH = 15;

/** The settings stand where the palette was, so that the map shows each change. */
export function drawForm(context: DrawContext, box: Box, form: Form): Button[] {
  const { canvas, theme, language } = context;
  const { fields, typed } = form;
  const { left, right } = theme.glyphs;
  const focus = fields.findIndex(({ id }) => id === form.focused.id);
  const height = box.height - 1;
  const first = clamp(focus - (height >> 1), 0, fields.length - height);
  drawHeading(context, box.x, box.y, box.width, editorText.settings);

  return fields.slice(first, first + height).map((field, index) => {
    const place = { ...box, y: box.y + 1 + index, height: 1 };
    const focused = first + index === focus;
    const style = focused ? theme.bars.calm : PLAIN;
    const room = box.width - LABEL_WIDTH - 1;
    let value = shownValue(field, language);
    if (focused && typed !== null) value = endOf(`${typed}_`, room);
    else if (field.kind === "text") value = shorten(value, room);
    else value = focused ? `${left} ${value} ${right}` : `${value}  `;
    const valueAt = box.x + box.width - 1 - textWidth(value);
    canvas.fill(place, style);
    if (focused) canvas.put(box.x, place.y, right, style);
    canvas.write(box.x + 1, place.y, fieldText[field.id].label[language], style);
    canvas.write(valueAt, place.y, value, style);
    const press = (column: number): void => {
      if (!focused) form.focus(field.id);
      else if (column >= valueAt - 1) form.key(column <= valueAt + 1 ? "left" : "right", "");
    };
    return { ...place, press };
  });
}

/** What the focused line means; or its text, which the panel has too little room for. */
export function formAdvice({ focused, typed }: Form, language: Language, width: number): string {
  return focused.kind === "text" && typed !== null
    ? endOf(`${typed}_`, width)
    : fieldText[focused.id].about[language];
}

function shownValue(field: Field, language: Language): string {
  return field.kind === "choice" ? field.value[language] : String(field.value);
}

function endOf(text: string, width: number): string {
  const chars = [...text].slice(-width);
  while (textWidth(chars.join("")) > width) chars.shift();
  return chars.join("");
}
