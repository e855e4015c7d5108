import { beadsOf, between, distance, type Stretch } from "./glide.js";
import { CENTRE, type Colours, type Pen, type Point, WHITE } from "./pen.js";
import { drawCross } from "./sprites.js";

const TAPER_CELLS = 3;
/**
 * The tail narrows in pieces of this many CSS pixels. Longer pieces would show steps, and each piece costs three
 * strokes a frame.
 */
const TAPER_PIECE = 12;
const THICKNESS = 0.78;
const CORD = 0.54;

/** A line along the back: its share of the body's width, its dashes and their ends. */
type Pattern = readonly [width: number, dashes?: number[], cap?: CanvasLineCap];

/** The pattern of each look: a stripe, bands, spots and dashes. */
const PATTERNS: readonly Pattern[] = [
  [0.3],
  [1, [0.5, 0.5], "butt"],
  [0.46, [0.01, 0.65]],
  [0.26, [0.4, 0.5]],
];

export function colourOf({ colours }: Pen, look: number, part: "look" | "pattern" = "look"): string {
  return colours[`${part}-${look}` as keyof Colours];
}

/** A snake at rest, from head to tail. */
export function bodyThrough(points: readonly Point[]): Stretch[] {
  const lengths = points.slice(1).map((to, index) => distance(points[index] as Point, to));
  const total = lengths.reduce((sum, length) => sum + length, 0);
  let walked = 0;
  return lengths.map((length, index) => {
    const fromHead = walked;
    walked += length;
    return {
      from: points[index] as Point,
      to: points[index + 1] as Point,
      fromHead,
      fromTail: total - fromHead,
      span: length,
    };
  });
}

/** Draws a snake. A dead snake is grey, and keeps its colour only in its pattern. */
export function drawSnake(
  pen: Pen,
  body: readonly Stretch[],
  angle: number,
  look: number,
  dead = false,
): void {
  const { colours } = pen;
  const lines = linesOf(pen, body);
  pen.at([0, 0.1], () => stroke(pen, lines, colours.shadow, [1]));
  stroke(pen, lines, dead ? colours["snake-dead"] : colourOf(pen, look), [1]);
  stroke(pen, lines, colourOf(pen, look, dead ? "look" : "pattern"), PATTERNS[look] as Pattern);
  for (const at of headsOf(body)) pen.at(at, () => drawHead(pen, look, dead), 1, angle);
}

/** A snake whose cells can be counted: each is a bead, and a thinner cord runs through them to show their order. */
export function drawBeadedSnake(
  pen: Pen,
  body: readonly Stretch[],
  angle: number,
  look: number,
  dead: boolean,
): void {
  const { colours } = pen;
  const colour = dead ? colours["snake-dead"] : colourOf(pen, look);
  const beads = beadsOf(body).map(({ at, fromTail }) => ({ at, radius: beadRadius(fromTail) }));
  const drawBody = (paint: string): void => {
    for (const { from, to } of body) pen.line([from, to], CORD, paint);
    for (const { at, radius } of beads) pen.disc(at, radius, paint);
  };
  pen.at([0, 0.07], () => drawBody(colours.shadow));
  drawBody(colour);
  const spots = colourOf(pen, look, dead ? "look" : "pattern");
  for (const { at, radius } of beads) pen.disc(at, radius * 0.45, spots);
  for (const at of headsOf(body)) pen.at(at, () => drawHead(pen, look, dead), 1, angle);
}

/** The last two beads are smaller, which shows where the tail is. */
function beadRadius(fromTail: number): number {
  return Math.min(0.42, 0.31 + 0.07 * fromTail);
}

/** Draws the ghost. It is hollow, to show that nothing can hit it. */
export function drawGhost(pen: Pen, body: readonly Stretch[], angle: number): void {
  const { ghost, floor } = pen.colours;
  const lines = linesOf(pen, body);
  const heads = headsOf(body);
  for (const [colour, size] of [
    [ghost, 1],
    [floor, 0.76],
  ] as const) {
    stroke(pen, lines, colour, [size]);
    for (const at of heads) pen.disc(at, 0.07 + 0.39 * size, colour);
  }
  for (const at of heads)
    for (const x of [-0.16, 0.16]) pen.at(at, () => pen.disc([x, -0.1], 0.09, ghost), 1, angle);
}

/** Draws a head, which is round, pointed, square or horned according to the look. */
export function drawHead(pen: Pen, look: number, dead = false): void {
  const { colours } = pen;
  const colour = dead ? colours["snake-dead"] : colourOf(pen, look);
  if (look === 1)
    pen.at(CENTRE, () => pen.box(CENTRE, 0.94, 0.94, [0.1, 0.47, 0.47, 0.47], colour), 1, Math.PI / 4);
  else pen.box(CENTRE, 0.96, 0.96, look === 2 ? 0.18 : 0.48, colour);
  for (const x of [-0.22, 0.22]) {
    if (look === 3)
      pen.polygon(
        [
          [x * 2.15, 0.1],
          [x * 2.5, -0.68],
          [x * 0.4, -0.4],
        ],
        colour,
      );
    pen.disc([x, -0.1], 0.19, WHITE);
    if (dead) pen.at([x, -0.1], () => drawCross(pen, colours.ink), 0.4);
    else pen.disc([x * 0.92, -0.17], 0.1, colours.ink);
  }
}

/** A head that is crossing an edge shows on both sides. */
function headsOf(body: readonly Stretch[]): Point[] {
  return body.slice(0, 2).flatMap(({ from, fromHead }) => (fromHead === 0 ? [from] : []));
}

interface Line {
  readonly points: Point[];
  readonly width: number;
  readonly fromHead: number;
}

/** Joins the body into as few lines as possible. A line has one width, so the tail narrows in short pieces. */
function linesOf({ cellPixels }: Pen, body: readonly Stretch[]): Line[] {
  const piecesACell = Math.ceil(cellPixels / devicePixelRatio / TAPER_PIECE);
  const lines: Line[] = [];
  for (const { from, to, fromHead, fromTail } of body) {
    const length = distance(from, to);
    const pieces = fromTail - length < TAPER_CELLS ? Math.ceil(length * piecesACell) : 1;
    for (let piece = 0; piece < pieces; piece++) {
      const along = (length * piece) / pieces;
      const start = between(from, to, piece / pieces);
      const end = between(from, to, (piece + 1) / pieces);
      const width = THICKNESS * Math.min(1, 0.5 + (0.5 * (fromTail - along)) / TAPER_CELLS);
      const last = lines.at(-1);
      if (last?.width === width && distance(last.points.at(-1) as Point, start) < 0.001)
        last.points.push(end);
      else lines.push({ points: [start, end], width, fromHead: fromHead + along });
    }
  }
  return lines;
}

function stroke(
  pen: Pen,
  lines: readonly Line[],
  colour: string,
  [share, dashes = [], cap = "round"]: Pattern,
): void {
  const { context } = pen;
  context.save();
  context.setLineDash(dashes);
  context.lineCap = cap;
  for (const { points, width, fromHead } of lines) {
    // The dashes are counted from the head, so that the pattern travels with the snake.
    context.lineDashOffset = fromHead;
    pen.line(points, width * share, colour);
  }
  context.restore();
}
