import { BRUSHES, type EditorView, type MapView, type PaletteEntry } from "../app/editor-view.js";
import { sameCell } from "../engine/grid.js";
import { FLOOR } from "../engine/stage/board.js";
import { type Design, isDrawn, isItemKind, PLATE, symbolAt, totalItems } from "../engine/stage/design.js";
import { type Pose, posesOf } from "../engine/stage/drawn-snake.js";
import {
  adviceText,
  brushText,
  editorCommandText,
  editorText,
  mirrorText,
  toolText,
} from "../text/editing/editor.js";
import { joined, type Text } from "../text/text.js";
import { brushKey, COMMAND_KEYS, type CommandName, TOOL_KEYS } from "./commands.js";
import { sizeOf } from "./drawing/shapes.js";
import { type Sketch, TOOLS } from "./drawing/sketch.js";
import type { Editor } from "./editor.js";
import { verdictView } from "./verdict-view.js";

/**
 * The snakes are cached for each map, because most views differ only in the cursor and a large map is slow to
 * search.
 */
const poses = new WeakMap<readonly string[], Pose[] | null>();

export function editorView(editor: Editor): EditorView {
  const { history, sketch, message, findings } = editor;
  const here = findings.filter(({ cells }) => cells.some((cell) => sameCell(cell, sketch.cursor)));
  return {
    kind: "editor",
    heading: history.design.name,
    map: mapOf(editor),
    palette: paletteOf(editor),
    findings: editor.reviewLags ? null : [...new Set([...here, ...findings])],
    verdict: editor.reviewLags ? null : verdictView(editor),
    message,
    advice: adviceFor(sketch, history.design),
    canUndo: history.canUndo,
    canRedo: history.canRedo,
  };
}

function mapOf({ sketch, history, review: { stage }, findings }: Editor): MapView {
  const { preview: rows, cursor, cursorImages } = sketch;
  const drawn = poses.has(rows) ? poses.get(rows) : posesOf(rows);
  poses.set(rows, drawn ?? null);
  const isFree = ({ snake }: Pose): boolean => snake.every((cell) => symbolAt(rows, cell) === FLOOR);
  const placed = stage?.seats.filter(isFree) ?? [];
  return {
    ...sizeOf(rows),
    rows,
    cursor,
    cursorImages,
    snakes: drawn?.length === 0 ? placed : (drawn ?? []),
    snakeIsDefault: drawn?.length === 0,
    edges: history.design.edges,
    findings,
  };
}

function paletteOf({ sketch, verdict }: Editor): EditorView["palette"] {
  const { brush: held, toolInUse, mirror } = sketch;
  const watch = {
    ...entryOf("autopilot"),
    label: editorCommandText[verdict.bySolver ? "solution" : "autopilot"],
  };
  const brushes = BRUSHES.map((brush) => ({
    key: brushKey(brush),
    label: brushText[brush],
    brush,
    chosen: brush === held,
  }));
  const tools = TOOLS.map((tool) => ({
    key: TOOL_KEYS[tool],
    label: toolText[tool],
    chosen: tool === toolInUse,
  }));
  const label = joined([editorCommandText.mirror, mirrorText[mirror]], ": ");
  return [
    [editorText.brush, brushes],
    [
      editorText.tool,
      [...tools, entryOf("erase"), { ...entryOf("mirror"), label, chosen: mirror !== "off" }],
    ],
    [
      editorText.stage,
      [entryOf("settings"), entryOf("size"), entryOf("play"), watch, entryOf("immune"), entryOf("start")],
    ],
  ];
}

export function entryOf(name: CommandName): PaletteEntry {
  return { key: COMMAND_KEYS[name][0], label: editorCommandText[name] };
}

function adviceFor({ brush, stroke, cursor, tool }: Sketch, design: Design): Text {
  if (stroke?.tool === "pen") return adviceText.penDown;
  const side = (axis: 0 | 1): number => Math.abs(cursor[axis] - (stroke?.from[axis] ?? 0)) + 1;
  if (stroke) return adviceText.shapeBegun(side(0), side(1));
  if (brush === "doorA" || brush === "doorB")
    return isDrawn(design.rows, PLATE) ? adviceText.plate : adviceText.door;
  if (isItemKind(brush)) return totalItems(design.items) > 0 ? adviceText.item : adviceText.puzzleItem;
  if (brush === "snake" || brush === "body" || brush === "gate" || brush === "plate")
    return adviceText[brush];
  return tool === "pen" || tool === "fill" ? adviceText[tool] : adviceText.shape;
}
