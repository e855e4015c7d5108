import { basename } from "node:path";
import type { DialogView } from "../../editor/dialogs/dialog-editor.js";
import type { Size } from "../../editor/drawing/shapes.js";
import { editorHelp } from "../../text/editing/help.js";
import { dialogText } from "../../text/editing/saving.js";
import type { DrawContext } from "../draw-context.js";
import { drawActions } from "../footer.js";
import { frameAround, PANEL_WIDTH, TEXT_ROWS } from "../frame.js";
import { drawHeading } from "../lettering.js";
import type { Box } from "../tty/canvas.js";
import { BOLD, DIM, PLAIN } from "../tty/style.js";
import { textWidth, wrap } from "../tty/width.js";
import { drawForm, typedText } from "./form.js";
import { type Button, drawPalette } from "./panels.js";

const HELP_KEYS_WIDTH = 15;
const MOST_MESSAGE_LINES = 6;

export interface Layout {
  readonly map: Box;
  readonly panel: Box;
  /** The box that encloses the whole editor. */
  readonly frame: Box;
}

export function layOut(screen: Size, stage: Size): Layout {
  const width = 2 * Math.min(stage.width, (screen.width - PANEL_WIDTH - 2) >> 1);
  const height = Math.min(stage.height, screen.height - TEXT_ROWS);
  const { left, panel, frame } = frameAround(screen, width, height);
  return { map: { x: left, y: panel.y + ((panel.height - height) >> 1), width, height }, panel, frame };
}

/** Draws everything except the map, and returns the places that can be clicked. */
export function drawSurroundings(context: DrawContext, { panel, frame }: Layout, view: DialogView): Button[] {
  const { canvas, theme, language } = context;
  const { form, message } = view;
  drawTitle(context, frame, view);
  const buttons = form ? drawForm(context, panel, form) : drawPalette(context, panel, view);

  const row = frame.y + frame.height - 2;
  drawActions(context, frame.x, row + 1, view.actions);
  if (!message) {
    // The panel is too narrow for a text field, so the text that is being typed is shown on this line.
    const typed = form?.focused.kind === "text" ? typedText(form, frame.width) : null;
    canvas.write(frame.x, row, typed ?? view.advice[language]);
    return buttons;
  }
  const lines = message.text[language]
    .split("\n")
    .flatMap((line) => wrap(line, frame.width - 2))
    .slice(0, MOST_MESSAGE_LINES);
  const top = row + 1 - lines.length;
  canvas.fill({ ...frame, y: top, height: lines.length }, theme.bars[message.tone]);
  for (const [index, line] of lines.entries())
    canvas.write(frame.x + 1, top + index, line, theme.bars[message.tone]);
  return buttons;
}

export function drawHelp(context: DrawContext, frame: Box): void {
  const { canvas, language } = context;
  drawHeading(context, frame.x, frame.y, frame.width, dialogText.help);
  editorHelp.forEach(([keys, does], index) => {
    const y = frame.y + 2 + index;
    canvas.write(frame.x + 1, y, typeof keys === "string" ? keys : keys[language], BOLD);
    canvas.write(frame.x + HELP_KEYS_WIDTH, y, does[language], PLAIN);
  });
  canvas.write(frame.x, frame.y + frame.height - 1, dialogText.anyKey[language], DIM);
}

function drawTitle({ canvas, theme, language }: DrawContext, frame: Box, view: DialogView): void {
  const { heading, place, unsaved, map } = view;
  const facts = `${map.cursor.join(", ")}   ${map.width} x ${map.height}`;
  const factsAt = frame.x + frame.width - facts.length;
  const state = unsaved ? dialogText.unsaved[language] : "";
  const end = factsAt - textWidth(state) - 4;
  let x = canvas.write(frame.x, frame.y, heading[language], BOLD, (end - frame.x) >> 1) + 3;
  x = canvas.write(x, frame.y, basename(place), DIM, end - x) + 1;
  canvas.write(x, frame.y, state, theme.accent);
  canvas.write(factsAt, frame.y, facts, DIM);
}
