import type { EditorView, Finding, PaletteEntry } from "../../app/editor-view.js";
import { COMMAND_KEYS } from "../../editor/commands.js";
import type { FieldId } from "../../editor/fields.js";
import { editorText } from "../../text/editing/editor.js";
import { dialogText } from "../../text/editing/saving.js";
import { drawTile } from "../board/cells.js";
import type { DrawContext } from "../draw-context.js";
import { drawHeading } from "../lettering.js";
import type { Box } from "../tty/canvas.js";
import { BOLD, DIM, PLAIN } from "../tty/style.js";
import { wrap } from "../tty/width.js";
import { brushTile } from "./board.js";

/** A clickable area of the screen. A click presses a key or moves to a line of the settings. */
export interface Button extends Box {
  keyAt?(column: number): string | null;
  readonly field?: FieldId;
}

/** Brushes, tools and commands, each with its key, and under them what the review found. */
export function drawPalette(context: DrawContext, box: Box, view: EditorView): Button[] {
  const buttons: Button[] = [];
  const half = box.width / 2;
  let y = box.y;
  for (const [heading, entries] of view.palette) {
    drawHeading(context, box.x, y, box.width, heading);
    entries.forEach((entry, index) => {
      const x = box.x + (index % 2) * half;
      const alone = index === entries.length - 1 && index % 2 === 0;
      const place = { x, y: y + 1 + (index >> 1), width: alone ? box.width : half, height: 1 };
      drawEntry(context, place, entry);
      buttons.push({ ...place, keyAt: () => entry.key });
    });
    y += 1 + Math.ceil(entries.length / 2);
  }
  return [...buttons, ...drawCheck(context, { ...box, y, height: box.y + box.height - y }, view)];
}

function drawEntry({ canvas, theme, language }: DrawContext, box: Box, entry: PaletteEntry): void {
  const { key, label, brush, chosen } = entry;
  const { x, y } = box;
  if (chosen) {
    canvas.fill(box, theme.bars.calm);
    canvas.put(x, y, theme.glyphs.right, theme.bars.calm);
  }
  canvas.put(x + 1, y, key, chosen ? theme.bars.calm : BOLD);
  if (brush) drawTile(canvas, x + 3, y, brushTile(theme, brush));
  const indent = brush ? 6 : 3;
  canvas.write(x + indent, y, label[language], chosen ? theme.bars.calm : PLAIN, box.width - indent);
}

/** Draws the check's results: the verdict (unless there is an error), the suggested par, and then the findings. */
function drawCheck(context: DrawContext, box: Box, { findings, verdict }: EditorView): Button[] {
  const { canvas, theme, language } = context;
  const end = box.y + box.height;
  const buttons: Button[] = [];
  let y = box.y + 1;
  drawHeading(context, box.x, box.y, box.width, findings?.length ? dialogText.checkEach : dialogText.check);
  if (verdict && !findings?.some(({ kind }) => kind === "error")) {
    const { tone, text } = verdict.brief;
    const style = { calm: DIM, good: theme.accent, bad: theme.bars.bad }[tone];
    for (const line of wrap(text[language], box.width - 1).slice(0, end - y))
      canvas.write(box.x + 1, y++, line, style);
  }
  if (verdict?.parOffer && y < end) {
    const [key] = COMMAND_KEYS.par;
    const place = { ...box, y: y++, height: 1 };
    drawEntry(context, place, { key, label: verdict.parOffer });
    buttons.push({ ...place, keyAt: () => key });
  }
  if (findings?.length) drawFindings(context, { ...box, y, height: end - y }, findings);
  else if (y < end)
    canvas.write(box.x + 1, y, (findings ? editorText.flawless : editorText.checking)[language], DIM);
  return buttons;
}

function drawFindings(context: DrawContext, box: Box, findings: readonly Finding[]): void {
  const { canvas, theme, language } = context;
  const end = box.y + box.height;
  let y = box.y;
  for (const [index, { kind, text }] of findings.entries()) {
    const lines = wrap(text[language], box.width - 3);
    const left = findings.length - index;
    if (y >= end || (index > 0 && y + lines.length + Math.min(1, left - 1) > end)) {
      if (y < end) canvas.write(box.x + 3, y, dialogText.more(left)[language], DIM);
      return;
    }
    canvas.write(
      box.x,
      y,
      kind === "error" ? "!!" : " !",
      kind === "error" ? theme.bars.bad : theme.fatal.style,
    );
    for (const line of lines.slice(0, end - y)) canvas.write(box.x + 3, y++, line);
  }
}
