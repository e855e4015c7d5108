import { COMMAND_KEYS, type CommandName, TOOL_KEYS } from "../../editor/commands.js";
import type { Editor } from "../../editor/editor.js";
import { BRUSHES } from "../../editor/painting.js";
import { TOOLS } from "../../editor/sketch.js";
import { sameCell } from "../../engine/grid.js";
import { brushText, editorCommandText, editorText, mirrorText, toolText } from "../../text/editor.js";
import { joined, type Text } from "../../text/text.js";
import type { DrawContext } from "../draw-context.js";
import { drawTile } from "../game/board-drawing.js";
import { drawHeading } from "../game/panels.js";
import type { Tile } from "../theme.js";
import type { Box } from "../tty/canvas.js";
import { BOLD, DIM, PLAIN } from "../tty/style.js";
import { wrap } from "../tty/width.js";
import { brushTile } from "./editor-board.js";

/** A place on the screen that does something when it is clicked, at a column of its own. */
export interface Button extends Box {
  press(column: number): void;
}

interface Entry {
  readonly key: string;
  readonly label: Text;
  readonly tile?: Tile;
  readonly chosen?: boolean;
  readonly wide?: boolean;
}

const STAGE_COMMANDS: readonly CommandName[] = ["settings", "size", "play", "autopilot", "immune", "next"];

/** Brushes, tools and commands, each with its key, and under them what the review found. */
export function drawPalette(context: DrawContext, box: Box, editor: Editor): Button[] {
  const { sketch } = editor;
  const command = (name: CommandName): Entry => ({
    key: COMMAND_KEYS[name][0],
    label: editorCommandText[name],
  });
  const brushes = BRUSHES.map((brush, digit) => ({
    key: String(digit),
    label: brushText[brush],
    tile: brushTile(context.theme, brush),
    chosen: brush === sketch.brush,
  }));
  const tools = TOOLS.map((tool) => ({
    key: TOOL_KEYS[tool],
    label: toolText[tool],
    chosen: tool === sketch.toolInUse,
  }));
  const mirror = {
    ...command("mirror"),
    label: joined([editorCommandText.mirror, mirrorText[sketch.mirror]], ": "),
    chosen: sketch.mirror !== "off",
    wide: true,
  };
  const sections: [Text, Entry[]][] = [
    [editorText.brush, brushes],
    [editorText.tool, [...tools, command("erase"), mirror]],
    [editorText.stage, STAGE_COMMANDS.map(command)],
  ];

  const buttons: Button[] = [];
  const half = box.width / 2;
  let y = box.y;
  for (const [heading, entries] of sections) {
    drawHeading(context, box.x, y, box.width, heading);
    entries.forEach((entry, index) => {
      const x = box.x + (index % 2) * half;
      const place = { x, y: y + 1 + (index >> 1), width: entry.wide ? box.width : half, height: 1 };
      drawEntry(context, place, entry);
      buttons.push({ ...place, press: () => editor.key(entry.key) });
    });
    y += 1 + Math.ceil(entries.length / 2);
  }
  drawFindings(context, { ...box, y, height: box.y + box.height - y }, editor);
  return buttons;
}

function drawEntry(
  { canvas, theme, language }: DrawContext,
  box: Box,
  { key, label, tile, chosen }: Entry,
): void {
  const { x, y } = box;
  if (chosen) {
    canvas.fill(box, theme.bars.calm);
    canvas.put(x, y, theme.glyphs.right, theme.bars.calm);
  }
  canvas.put(x + 1, y, key, chosen ? theme.bars.calm : BOLD);
  if (tile) drawTile(canvas, x + 3, y, tile);
  const indent = tile ? 6 : 3;
  canvas.write(x + indent, y, label[language], chosen ? theme.bars.calm : PLAIN, box.width - indent);
}

/** The finding under the cursor comes first. */
function drawFindings(context: DrawContext, box: Box, { review, reviewLags, sketch }: Editor): void {
  const { canvas, theme, language } = context;
  const { cursor } = sketch;
  drawHeading(context, box.x, box.y, box.width, editorText.check);
  if (reviewLags || review.findings.length === 0) {
    canvas.write(
      box.x + 1,
      box.y + 1,
      (reviewLags ? editorText.checking : editorText.flawless)[language],
      DIM,
    );
    return;
  }
  const here = review.findings.filter(({ cells }) => cells.some((cell) => sameCell(cell, cursor)));
  const findings = [...new Set([...here, ...review.findings])];
  const end = box.y + box.height;
  let y = box.y + 1;
  for (const [index, { kind, text }] of findings.entries()) {
    const lines = wrap(text[language], box.width - 3);
    const left = findings.length - index;
    if (index > 0 && y + lines.length + Math.min(1, left - 1) > end) {
      if (y < end) canvas.write(box.x + 3, y, editorText.more(left)[language], DIM);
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
