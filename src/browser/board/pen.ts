const COLOUR_NAMES = [
  "page",
  "floor",
  "floor-alt",
  "wall",
  "wall-edge",
  "immune",
  "immune-mark",
  "door",
  "door-bar",
  "plate",
  "plate-side",
  "plate-lit",
  "look-0",
  "look-1",
  "look-2",
  "look-3",
  "pattern-0",
  "pattern-1",
  "pattern-2",
  "pattern-3",
  "snake-dead",
  "ghost",
  "growth",
  "growth-deep",
  "poison",
  "gate",
  "gate-core",
  "fatal",
  "shadow",
  "ink",
] as const;

export type Colours = Readonly<Record<(typeof COLOUR_NAMES)[number], string>>;

/** A place on the board, in cells. Whole numbers are the cells' centres. */
export type Point = readonly [x: number, y: number];

/** Text is drawn at this size and scaled down, because browsers have a minimum font size. */
const FONT_PIXELS = 20;
const FONT = `bold ${FONT_PIXELS}px system-ui, sans-serif`;

export const CENTRE: Point = [0, 0];
export const WHITE = "#fff";

/** The style sheet holds the colours, for light and dark. */
export function readColours(): Colours {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(
    COLOUR_NAMES.map((name) => [name, style.getPropertyValue(`--${name}`)]),
  ) as Colours;
}

/** Wraps a canvas so that one unit is one cell, and draws the few basic shapes that everything is made of. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly colours: Colours;
  readonly cellPixels: number;

  /** `corner` is the top left of the view, in whole pixels from that of the board. */
  constructor(canvas: HTMLCanvasElement, colours: Colours, cellPixels: number, corner: Point = [0, 0]) {
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.setTransform(
      cellPixels,
      0,
      0,
      cellPixels,
      cellPixels / 2 - corner[0],
      cellPixels / 2 - corner[1],
    );
    context.lineCap = "round";
    context.lineJoin = "round";
    this.context = context;
    this.colours = colours;
    this.cellPixels = cellPixels;
  }

  disc([x, y]: Point, radius: number, colour: string): void {
    const { context } = this;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fillStyle = colour;
    context.fill();
  }

  /** Part of a circle, clockwise from the top. */
  ring([x, y]: Point, radius: number, width: number, colour: string, part = 1): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, -Math.PI / 2, (2 * part - 0.5) * Math.PI);
    this.stroke(width, colour);
  }

  line(points: readonly Point[], width: number, colour: string): void {
    this.trace(points);
    this.stroke(width, colour);
  }

  polygon(points: readonly Point[], colour: string): void {
    this.trace(points);
    this.context.fillStyle = colour;
    this.context.fill();
  }

  /** A rectangle around its centre. */
  box([x, y]: Point, width: number, height: number, rounding: number | number[], colour: string): void {
    const { context } = this;
    context.beginPath();
    context.roundRect(x - width / 2, y - height / 2, width, height, rounding);
    context.fillStyle = colour;
    context.fill();
  }

  /** A line of text around its centre, `size` cells high. */
  text(text: string, at: Point, size: number, colour: string, outline?: string): void {
    const { context } = this;
    const write = (): void => {
      context.font = FONT;
      context.textAlign = "center";
      context.textBaseline = "middle";
      context.lineWidth = FONT_PIXELS / 4;
      context.strokeStyle = outline ?? "transparent";
      context.strokeText(text, 0, 0);
      context.fillStyle = colour;
      context.fillText(text, 0, 0);
    };
    this.at(at, write, size / FONT_PIXELS);
  }

  textWidth(text: string, size: number): number {
    this.context.font = FONT;
    return (this.context.measureText(text).width * size) / FONT_PIXELS;
  }

  /** Calls `draw`, which draws around [0, 0], with its output moved to a point, scaled and rotated clockwise. */
  at([x, y]: Point, draw: () => void, scale = 1, angle = 0): void {
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    context.scale(scale, scale);
    draw();
    context.restore();
  }

  private trace(points: readonly Point[]): void {
    this.context.beginPath();
    for (const [x, y] of points) this.context.lineTo(x, y);
  }

  private stroke(width: number, colour: string): void {
    this.context.lineWidth = width;
    this.context.strokeStyle = colour;
    this.context.stroke();
  }
}
