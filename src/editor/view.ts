import { type Cell, sameCell } from "../engine/grid.js";
import { type Edges, FLOOR } from "../engine/stage/board.js";
import { symbolAt } from "../engine/stage/design.js";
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
import { COMMAND_KEYS, type CommandName, TOOL_KEYS } from "./commands.js";
import { BRUSHES, type Brush } from "./drawing/painting.js";
import { type Size, sizeOf } from "./drawing/shapes.js";
import { type Sketch, TOOLS } from "./drawing/sketch.js";
import type { Editor, Message } from "./editor.js";
import type { Finding } from "./review.js";

/** What the editor shows, but for a test play, which has the game's own view. */
export interface EditorView {
  readonly name: Text;
  readonly map: MapView;
  readonly palette: readonly (readonly [heading: Text, entries: readonly PaletteEntry[]])[];
  /** The one under the cursor comes first. Null until a large map is reviewed. */
  readonly findings: readonly Finding[] | null;
  readonly message: Message | null;
  readonly advice: Text;
}

export interface MapView extends Size {
  /** With the shape in hand. */
  readonly rows: readonly string[];
  readonly cursor: Cell;
  /** Where else the mirror would paint. */
  readonly cursorImages: readonly Cell[];
  /** Each head first. Empty while they cannot be told apart; the rows have their cells even so. */
  readonly snakes: readonly Pose[];
  /** None is drawn, so the one given is where the game would put it. */
  readonly snakeIsDefault: boolean;
  readonly edges: Edges;
  readonly findings: readonly Finding[];
}

/** A brush, a tool or a command, and the key that chooses it. */
export interface PaletteEntry {
  readonly key: string;
  readonly label: Text;
  readonly brush?: Brush;
  readonly chosen?: boolean;
}

/** Most views differ only in the cursor, and a large map is slow to search. */
const poses = new WeakMap<readonly string[], Pose[] | null>();

const STAGE_COMMANDS = ["settings", "size", "play", "autopilot", "immune", "next"] as const;

export function editorView(editor: Editor): EditorView {
  const { history, sketch, message, review } = editor;
  const here = review.findings.filter(({ cells }) => cells.some((cell) => sameCell(cell, sketch.cursor)));
  return {
    name: history.design.name,
    map: mapOf(editor),
    palette: paletteOf(sketch),
    findings: editor.reviewLags ? null : [...new Set([...here, ...review.findings])],
    message,
    advice: adviceFor(sketch),
  };
}

function mapOf({ sketch, history, review: { stage, findings } }: Editor): MapView {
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

function paletteOf({ brush: held, toolInUse, mirror }: Sketch): EditorView["palette"] {
  const brushes = BRUSHES.map((brush, digit) => ({
    key: String(digit),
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
    [editorText.stage, STAGE_COMMANDS.map(entryOf)],
  ];
}

export function entryOf(name: CommandName): PaletteEntry {
  return { key: COMMAND_KEYS[name][0], label: editorCommandText[name] };
}

function adviceFor({ brush, stroke, cursor, tool }: Sketch): Text {
  if (stroke?.tool === "pen") return adviceText.penDown;
  const side = (axis: 0 | 1): number => Math.abs(cursor[axis] - (stroke?.from[axis] ?? 0)) + 1;
  if (stroke) return adviceText.shapeBegun(side(0), side(1));
  if (brush === "doorA" || brush === "doorB") return adviceText.door;
  if (brush === "growth" || brush === "poison") return adviceText.item;
  if (brush === "snake" || brush === "body" || brush === "gate") return adviceText[brush];
  return tool === "pen" || tool === "fill" ? adviceText[tool] : adviceText.shape;
}
