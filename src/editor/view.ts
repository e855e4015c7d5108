import type { Action } from "../app/view.js";
import { type Cell, DIRECTIONS, sameCell } from "../engine/grid.js";
import { FLOOR } from "../engine/stage/board.js";
import { symbolAt } from "../engine/stage/design.js";
import type { Pose } from "../engine/stage/drawn-snake.js";
import {
  adviceText,
  brushText,
  editorCommandText,
  editorText,
  mirrorText,
  toolText,
} from "../text/editor.js";
import { fieldText } from "../text/editor-settings.js";
import { actionText } from "../text/game.js";
import { joined, type Text, verbatim } from "../text/text.js";
import { COMMAND_KEYS, type CommandName, TOOL_KEYS } from "./commands.js";
import type { Editor } from "./editor.js";
import type { Form } from "./form.js";
import { BRUSHES, type Brush } from "./painting.js";
import type { Finding } from "./review.js";
import type { Message } from "./save-flow.js";
import { type Size, sizeOf } from "./shapes.js";
import { type Sketch, TOOLS } from "./sketch.js";
import { posesOf } from "./snakes.js";

/** What the editor shows, but for a test play, which has the game's own view. */
export interface EditorView {
  readonly name: Text;
  /** Where it is saved. */
  readonly place: string;
  readonly unsaved: boolean;
  readonly map: MapView;
  readonly palette: readonly (readonly [heading: Text, entries: readonly PaletteEntry[]])[];
  /** The one under the cursor comes first. Null until a large map is reviewed. */
  readonly findings: readonly Finding[] | null;
  readonly form: FormView | null;
  readonly showsHelp: boolean;
  readonly message: Message | null;
  readonly advice: Text;
  readonly actions: readonly Action[];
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
  readonly wraps: boolean;
  readonly findings: readonly Finding[];
}

/** A brush, a tool or a command, and the key that chooses it. */
export interface PaletteEntry {
  readonly key: string;
  readonly label: Text;
  readonly brush?: Brush;
  readonly chosen?: boolean;
}

export type FormView = Pick<Form, "fields" | "focused" | "typed">;

const STAGE_COMMANDS = ["settings", "size", "play", "autopilot", "immune", "next"] as const;
const MAP_ACTIONS: readonly Action[] = [
  { keys: DIRECTIONS, label: actionText.move },
  { keys: ["space"], label: editorCommandText.paint },
  ...(["undo", "redo", "save", "saveAs", "help", "quit"] as const).map(entryOf).map(actionOf),
];
const FORM_ACTIONS: readonly Action[] = [
  { keys: ["up", "down"], label: actionText.move },
  { keys: ["left", "right"], label: actionText.change },
  { keys: ["enter"], label: editorCommandText.done },
];

export function editorView(editor: Editor): EditorView {
  const { history, sketch, saveFlow, form, review } = editor;
  const here = review.findings.filter(({ cells }) => cells.some((cell) => sameCell(cell, sketch.cursor)));
  return {
    name: history.design.name,
    place: saveFlow.store.name,
    unsaved: saveFlow.unsaved,
    map: mapOf(editor),
    palette: paletteOf(sketch),
    findings: editor.reviewLags ? null : [...new Set([...here, ...review.findings])],
    form,
    showsHelp: editor.showsHelp,
    message: messageOf(editor),
    advice: form ? fieldText[form.focused.id].about : adviceFor(sketch),
    actions: saveFlow.question?.answers.map(actionOf) ?? (form ? FORM_ACTIONS : MAP_ACTIONS),
  };
}

function mapOf({ sketch, history, review: { stage, findings } }: Editor): MapView {
  const { preview: rows, cursor, cursorImages } = sketch;
  const drawn = posesOf(rows);
  const isFree = ({ snake }: Pose): boolean => snake.every((cell) => symbolAt(rows, cell) === FLOOR);
  const placed = stage?.seats.filter(isFree) ?? [];
  return {
    ...sizeOf(rows),
    rows,
    cursor,
    cursorImages,
    snakes: drawn?.length === 0 ? placed : (drawn ?? []),
    snakeIsDefault: drawn?.length === 0,
    wraps: history.design.edges === "wrap",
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

function entryOf(name: CommandName): PaletteEntry {
  return { key: COMMAND_KEYS[name][0], label: editorCommandText[name] };
}

function actionOf({ key, label }: PaletteEntry): Action {
  return { keys: [key], label };
}

/** The settings hide the findings, so an error that they cause is said at once. */
function messageOf({ form, review, saveFlow }: Editor): Message | null {
  const error = form && form.focused.kind !== "text" && review.findings.find(({ kind }) => kind === "error");
  const { question } = saveFlow;
  if (question?.typed !== undefined)
    return { tone: "calm", text: joined([question.text, verbatim(`${question.typed}_`)], " ") };
  const urgent = question ?? error;
  return urgent ? { tone: "bad", text: urgent.text } : saveFlow.message;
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
