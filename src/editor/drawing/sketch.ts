import { uselessWalls } from "../../analysis/useless-walls.js";
import { clamp } from "../../app/clamp.js";
import type { Brush } from "../../app/editor-view.js";
import { type Cell, sameCell } from "../../engine/grid.js";
import { IMMUNE, WALL } from "../../engine/stage/board.js";
import { DOORS, findSymbols, isItemKind, symbolAt } from "../../engine/stage/design.js";
import { boardOf } from "../../engine/stage/stage.js";
import type { History } from "../history.js";
import { BRUSH_SYMBOLS, isTerrain, painted, withGate } from "./painting.js";
import { redrawn } from "./puzzles.js";
import { block, floodFill, line, type Mirror, mirrored, rectangle, sizeOf } from "./shapes.js";
import { withoutOrphans, withSnake } from "./snakes.js";

export const TOOLS = ["pen", "line", "rectangle", "block", "fill"] as const;
export type Tool = (typeof TOOLS)[number];

/** The cursor starts at most this far in, so that the map opens with its top left corner in sight. */
const FARTHEST_START = 5;
/** A block of more cells is shown by its outline until it is finished, to keep the cursor quick. */
const MOST_PREVIEWED = 4096;
const SHAPES = { line, rectangle, block };

/** A stroke lasts from putting the brush down to lifting it. */
interface Stroke {
  readonly from: Cell;
  readonly brush: Brush;
  readonly tool: Tool;
}

/** Drawing on the map: a cursor, a brush and a tool, which keys and the mouse work alike. */
export class Sketch {
  brush: Brush = "wall";
  tool: Tool = "pen";
  mirror: Mirror = "off";
  stroke: Stroke | null = null;
  private readonly history: History;
  private at: Cell;
  private lastGate: Cell | null = null;

  constructor(history: History) {
    this.history = history;
    const { width, height } = sizeOf(this.rows);
    this.at = [Math.min(width >> 2, FARTHEST_START), Math.min(height >> 2, FARTHEST_START)];
  }

  get cursor(): Cell {
    return this.onMap(this.at);
  }

  /** The other cells that would be painted because mirroring is on. */
  get cursorImages(): Cell[] {
    return this.images([this.cursor], this.brush).filter((image) => !sameCell(image, this.cursor));
  }

  /** Only terrain uses the chosen tool. Snakes, items and gates always use the pen. */
  get toolInUse(): Tool {
    return isTerrain(this.brush) ? this.tool : "pen";
  }

  /** The map as it will be if the current shape is finished at the cursor. */
  get preview(): readonly string[] {
    const { stroke, cursor } = this;
    const area = stroke ? Math.abs((stroke.from[0] - cursor[0]) * (stroke.from[1] - cursor[1])) : 0;
    return this.withShape(area > MOST_PREVIEWED ? { ...SHAPES, block: rectangle } : SHAPES);
  }

  moveTo(cell: Cell): void {
    const from = this.cursor;
    this.at = this.onMap(cell);
    const { stroke } = this;
    if (stroke?.tool === "pen") this.draw(this.covered(line(from, this.at), stroke.brush));
  }

  /** Puts the brush down. False if a snake does not fit there. */
  press(brush = this.brush): boolean {
    const { cursor, rows } = this;
    this.stroke = null;
    if (brush === "snake") {
      const placed = withSnake(rows, cursor, this.history.design.snakes);
      if (placed) this.draw(placed);
      return placed !== null;
    }
    if (brush === "gate") {
      this.draw(withGate(rows, cursor, this.lastGate));
      this.lastGate = cursor;
    } else if (isTerrain(brush) && this.tool === "fill")
      this.draw(this.covered(floodFill(rows, cursor), brush));
    else {
      const tool = isTerrain(brush) ? this.tool : "pen";
      if (!isItemKind(brush)) this.stroke = { from: cursor, brush, tool };
      if (tool === "pen") this.draw(this.covered([cursor], brush));
    }
    return true;
  }

  release(): void {
    if (this.stroke) this.draw(this.withShape(SHAPES));
    this.stroke = null;
  }

  erase(): void {
    this.draw(this.covered([this.cursor], "floor"));
  }

  /** Makes immune the walls where a gate would be useless, and returns how many it changed. */
  immunise(): number {
    const { rows } = this;
    const board = { ...boardOf(rows), edges: this.history.design.edges };
    const walls = uselessWalls(board, findSymbols(rows, DOORS.join(""))).filter(
      (cell) => symbolAt(rows, cell) === WALL,
    );
    this.draw(painted(rows, walls, IMMUNE));
    return walls.length;
  }

  private get rows(): readonly string[] {
    return this.history.design.rows;
  }

  private withShape(shapes: typeof SHAPES): readonly string[] {
    const { stroke } = this;
    if (!stroke || stroke.tool === "pen" || stroke.tool === "fill") return this.rows;
    return this.covered(shapes[stroke.tool](stroke.from, this.cursor), stroke.brush);
  }

  private onMap([x, y]: Cell): Cell {
    const { width, height } = sizeOf(this.rows);
    return [clamp(x, 0, width - 1), clamp(y, 0, height - 1)];
  }

  private images(cells: Cell[], brush: Brush): Cell[] {
    if (!isTerrain(brush) || this.mirror === "off") return cells;
    const size = sizeOf(this.rows);
    return cells.flatMap((cell) => mirrored(cell, this.mirror, size));
  }

  private covered(cells: Cell[], brush: Brush): readonly string[] {
    return withoutOrphans(this.rows, painted(this.rows, this.images(cells, brush), BRUSH_SYMBOLS[brush]));
  }

  private draw(rows: readonly string[]): void {
    this.history.change(redrawn(this.history.design, rows), this.stroke ?? undefined);
  }
}
