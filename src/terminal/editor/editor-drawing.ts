import { basename } from "node:path";
import type { Action } from "../../app/view.js";
import { COMMAND_KEYS } from "../../editor/commands.js";
import type { Editor } from "../../editor/editor.js";
import { type Size, sizeOf } from "../../editor/shapes.js";
import type { Sketch } from "../../editor/sketch.js";
import { DIRECTIONS } from "../../engine/grid.js";
import { adviceText, editorCommandText, editorText } from "../../text/editor.js";
import { editorHelp } from "../../text/editor-help.js";
import { actionText } from "../../text/game.js";
import type { Text } from "../../text/text.js";
import type { DrawContext } from "../draw-context.js";
import { drawActions } from "../footer.js";
import { frameAround, PANEL_WIDTH, TEXT_ROWS } from "../frame.js";
import { drawHeading } from "../game/panels.js";
import type { Box } from "../tty/canvas.js";
import { BOLD, DIM, PLAIN } from "../tty/style.js";
import { textWidth, wrap } from "../tty/width.js";
import { drawForm, formAdvice } from "./editor-form.js";
import { type Button, drawPalette } from "./editor-panels.js";

const HELP_KEYS_WIDTH = 15;
const MOST_MESSAGE_LINES = 6;

const MAP_ACTIONS: readonly Action[] = [
  { keys: DIRECTIONS, label: actionText.move },
  { keys: ["space"], label: editorCommandText.paint },
  ...(["undo", "redo", "save", "help", "quit"] as const).map((name) => ({
    keys: [COMMAND_KEYS[name][0]],
    label: editorCommandText[name],
  })),
];
const FORM_ACTIONS: readonly Action[] = [
  { keys: ["up", "down"], label: actionText.move },
  { keys: ["left", "right"], label: actionText.change },
  { keys: ["enter"], label: editorCommandText.done },
];

export interface Layout {
  readonly map: Box;
  readonly panel: Box;
  /** Around everything. */
  readonly frame: Box;
}

export function layOut(screen: Size, stage: Size): Layout {
  const width = 2 * Math.min(stage.width, (screen.width - PANEL_WIDTH - 2) >> 1);
  const height = Math.min(stage.height, screen.height - TEXT_ROWS);
  const { left, panel, frame } = frameAround(screen, width, height);
  return { map: { x: left, y: panel.y + ((panel.height - height) >> 1), width, height }, panel, frame };
}

/** All but the map. */
export function drawSurroundings(context: DrawContext, { panel, frame }: Layout, editor: Editor): Button[] {
  const { canvas, theme, language } = context;
  const { form, sketch, saveFlow } = editor;
  const { question } = saveFlow;
  drawTitle(context, frame, editor);
  const buttons = form ? drawForm(context, panel, form) : drawPalette(context, panel, editor);

  const row = frame.y + frame.height - 2;
  const answers = question?.answers.map(({ key, label }) => ({ keys: [key], label }));
  drawActions(context, frame.x, row + 1, answers ?? (form ? FORM_ACTIONS : MAP_ACTIONS));
  const error = form && editor.review.findings.find(({ kind }) => kind === "error");
  const urgent = question ?? (form?.focused.kind === "text" ? null : error);
  const message = urgent ? ({ tone: "bad", text: urgent.text } as const) : saveFlow.message;
  if (!message) {
    canvas.write(frame.x, row, form ? formAdvice(form, language, frame.width) : adviceFor(sketch)[language]);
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
  drawHeading(context, frame.x, frame.y, frame.width, editorText.help);
  editorHelp.forEach(([keys, does], index) => {
    const y = frame.y + 2 + index;
    canvas.write(frame.x + 1, y, typeof keys === "string" ? keys : keys[language], BOLD);
    canvas.write(frame.x + HELP_KEYS_WIDTH, y, does[language], PLAIN);
  });
  canvas.write(frame.x, frame.y + frame.height - 1, editorText.anyKey[language], DIM);
}

function drawTitle(
  { canvas, theme, language }: DrawContext,
  frame: Box,
  { history, sketch, saveFlow }: Editor,
): void {
  const { name, rows } = history.design;
  const { width, height } = sizeOf(rows);
  const facts = `${sketch.cursor.join(", ")}   ${width} x ${height}`;
  const factsAt = frame.x + frame.width - facts.length;
  const state = saveFlow.unsaved ? editorText.unsaved[language] : "";
  const end = factsAt - textWidth(state) - 4;
  let x = canvas.write(frame.x, frame.y, name[language], BOLD, (end - frame.x) >> 1) + 3;
  x = canvas.write(x, frame.y, basename(saveFlow.store.name), DIM, end - x) + 1;
  canvas.write(x, frame.y, state, theme.accent);
  canvas.write(factsAt, frame.y, facts, DIM);
}

function adviceFor({ brush, stroke, cursor, tool }: Sketch): Text {
  if (stroke?.tool === "pen") return adviceText.penDown;
  if (stroke)
    return adviceText.shapeBegun(
      Math.abs(cursor[0] - stroke.from[0]) + 1,
      Math.abs(cursor[1] - stroke.from[1]) + 1,
    );
  if (brush === "growth" || brush === "poison") return adviceText.item;
  if (brush === "snake" || brush === "body" || brush === "gate") return adviceText[brush];
  return tool === "pen" || tool === "fill" ? adviceText[tool] : adviceText.shape;
}
