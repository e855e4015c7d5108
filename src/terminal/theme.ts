import type { Thing } from "../app/view.js";
import type { Direction } from "../engine/grid.js";
import type { ItemKind } from "../engine/stage/design.js";
import { PALETTE_16, PALETTE_256, type Palette } from "./palette.js";
import { BOLD, DIM, ink, PLAIN, paper, REVERSE, type Style } from "./tty/style.js";

/** One cell of the board: two columns of text, or one colour where it is drawn as half a block. */
export interface Tile {
  readonly text: string;
  readonly style: Style;
  readonly colour: number;
  /** In half blocks it is drawn at half its width. */
  readonly fading?: boolean;
}

export interface Abilities {
  readonly colours: 0 | 16 | 256;
  readonly ascii: boolean;
  /** The terminal draws characters of ambiguous width two columns wide, as Korean ones may. */
  readonly wideBlocks: boolean;
}

export type Pickup = ItemKind | "gate";

export const ARROWS: Readonly<Record<Direction, string>> = { up: "^", right: ">", down: "v", left: "<" };
const FACES: Readonly<Record<Direction, string>> = { up: "/\\", right: ":>", down: "\\/", left: "<:" };
const PICKUPS: Readonly<Record<Pickup, string>> = { growth: "++", poison: "--", gate: "[]" };

// None of these has an ambiguous width.
const UNICODE = {
  dot: "∙ ",
  wall: "░░",
  immune: "▞▞",
  rule: "╌",
  done: "▪",
  toDo: "∙",
  up: "▴",
  right: "▸",
  down: "▾",
  left: "◂",
};
const ASCII: typeof UNICODE = {
  dot: ". ",
  wall: "##",
  immune: "XX",
  rule: "-",
  done: "=",
  toDo: ".",
  ...ARROWS,
};

/** How things look on this terminal. Every thing has a shape of its own, so colour is never needed. */
export class Theme {
  readonly glyphs: typeof UNICODE;
  /** Whether a board may be drawn two cells to a character. */
  readonly halfBlocks: boolean;
  readonly floor: Tile;
  readonly things: Readonly<Record<Thing, Tile>>;
  readonly fatal: Tile;
  readonly accent: Style;
  readonly bars: Readonly<Record<"calm" | "good" | "bad", Style>>;
  private readonly palette: Palette;
  private readonly coloured: boolean;

  constructor({ colours, ascii, wideBlocks }: Abilities) {
    const palette = colours === 256 ? PALETTE_256 : PALETTE_16;
    this.palette = palette;
    this.coloured = colours > 0;
    this.glyphs = ascii ? ASCII : UNICODE;
    this.halfBlocks = this.coloured && !ascii && !wideBlocks;
    this.floor = this.tile(this.glyphs.dot, palette.floor, palette.floorDot, DIM);
    this.things = {
      snake: this.tile("()", palette.body, palette.scales, PLAIN),
      growth: this.pickup("growth", null),
      poison: this.pickup("poison", null),
      gate: this.pickup("gate", null),
      wall: this.tile(this.glyphs.wall, palette.wall, palette.wallPattern, PLAIN),
      immune: this.tile(this.glyphs.immune, palette.immune, palette.immunePattern, PLAIN),
    };
    this.fatal = this.tile("**", palette.fatal, palette.floor, REVERSE);
    // None of the 16 colours reads on both dark and light.
    this.accent = colours === 256 ? ink(palette.accent) | BOLD : BOLD;
    const bar = (colour: number): Style =>
      (this.coloured ? paper(colour) | ink(palette.head) : REVERSE) | BOLD;
    this.bars = {
      calm: bar(palette.accent),
      good: bar(palette.good),
      bad: bar(palette.bad),
    };
  }

  head(facing: Direction): Tile {
    return this.tile(FACES[facing], this.palette.head, this.palette.floor, REVERSE);
  }

  /** In its last ticks it counts down. */
  pickup(kind: Pickup, ticksLeft: number | null): Tile {
    if (ticksLeft === null) return this.pickupAs(kind, PICKUPS[kind]);
    const counting = this.pickupAs(kind, PICKUPS[kind].charAt(0) + ticksLeft);
    return { ...counting, colour: this.palette[kind][1], fading: true };
  }

  /** A pickup's colours on other text: a gate's way out, or a pointer to what is off screen. */
  pickupAs(kind: Pickup, text: string): Tile {
    const { palette } = this;
    return this.tile(
      text,
      palette[kind][0],
      kind === "growth" ? palette.floor : palette.head,
      kind === "gate" ? REVERSE : BOLD,
    );
  }

  /** The floor cell on which the snake will come out. */
  exit(heading: Direction): Tile {
    const { floor, exit } = this.palette;
    return { ...this.tile(ARROWS[heading].repeat(2), floor, exit, BOLD), colour: exit };
  }

  /** Shows the heading in half blocks, where the head has no face. */
  get nose(): Tile {
    return { ...this.floor, colour: this.palette.nose };
  }

  /** Shows that a turn was taken, where the nose would hide something. */
  get turningHead(): Tile {
    return { ...this.floor, colour: this.palette.turningHead };
  }

  /** Lettering on the snake's body. */
  get lettering(): Style {
    // Among the 16 colours, bold black is grey.
    const weight = this.palette === PALETTE_256 ? BOLD : PLAIN;
    return this.tile("", this.palette.body, this.palette.floor, REVERSE).style | weight;
  }

  private tile(text: string, colour: number, pattern: number, withoutColour: Style): Tile {
    return { text, colour, style: this.coloured ? paper(colour) | ink(pattern) : withoutColour };
  }
}
