import { WARNING_TICKS } from "../app/game/board-view.js";
import type { Thing } from "../app/view.js";
import type { Direction } from "../engine/grid.js";
import type { ItemKind } from "../engine/stage/design.js";
import { ARROWS, ASCII, UNICODE } from "./glyphs.js";
import { PALETTE_16, PALETTE_256, type Palette, type SnakeColours } from "./palette.js";
import { BOLD, DIM, ink, PLAIN, paper, REVERSE, type Style } from "./tty/style.js";

/** One cell of the board: two columns of text, or one colour where it is drawn as half a block. */
export interface Tile {
  readonly text: string;
  readonly style: Style;
  readonly colour: number;
  /** In half blocks it is drawn at half its width. */
  readonly fading?: boolean;
  /** If true, a large cell is filled with the text, instead of showing it once in the middle. */
  readonly patterned?: boolean;
  /** A part of a snake, drawn as a line towards the parts that it joins. */
  readonly line?: { readonly joins: readonly Direction[]; readonly colour: number; readonly shadow: number };
  /**
   * In a turn-based game: the sides on which this cell of a snake joins its neighbours, and the colour of those
   * links.
   */
  readonly links?: { readonly sides: readonly Direction[]; readonly colour: number };
  /**
   * The sprite for a large cell in a turn-based game, and its second colour. Without a sprite, only the text is
   * drawn.
   */
  readonly shape?: Shape;
  readonly trim?: number;
}

export type Shape = Pickup | "block" | "posts" | "head" | "segment" | "tail";

export interface Abilities {
  readonly colours: 0 | 16 | 256;
  readonly ascii: boolean;
  /** The terminal draws characters of ambiguous width two columns wide, as Korean ones may. */
  readonly wideBlocks: boolean;
}

export type Pickup = ItemKind | "gate";

const FACES: Readonly<Record<Direction, string>> = { up: "/\\", right: ":>", down: "\\/", left: "<:" };
const PICKUPS: Readonly<Record<Pickup, string>> = { growth: "++", poison: "--", gate: "[]" };

/** How things look on this terminal. Every thing has a shape of its own, so colour is never needed. */
export class Theme {
  readonly glyphs: typeof UNICODE;
  readonly palette: Palette;
  readonly coloured: boolean;
  /** Whether half blocks are one column wide here. */
  readonly blocks: boolean;
  /** Whether one character may show two cells, which needs both half blocks and colour. */
  readonly halfBlocks: boolean;
  readonly floor: Tile;
  readonly things: Readonly<Record<Thing, Tile>>;
  /** A plainer tile for immune walls, for maps with no ordinary walls to tell them apart from. */
  readonly rock: Tile;
  readonly fatal: Tile;
  readonly accent: Style;
  readonly gold: Style;
  readonly bars: Readonly<Record<"calm" | "good" | "bad" | "notice", Style>>;

  constructor({ colours, ascii, wideBlocks }: Abilities) {
    const palette = colours === 256 ? PALETTE_256 : PALETTE_16;
    this.palette = palette;
    this.coloured = colours > 0;
    this.glyphs = ascii ? ASCII : UNICODE;
    this.blocks = !ascii && !wideBlocks;
    this.halfBlocks = this.blocks && this.coloured;
    this.floor = this.tile(this.glyphs.dot, palette.floor, palette.floorDot, DIM);
    this.things = {
      snake: this.body(),
      growth: this.pickup("growth", null),
      poison: this.pickup("poison", null),
      gate: this.pickup("gate", null),
      wall: { ...this.tile(this.glyphs.wall, palette.wall, palette.wallPattern, PLAIN), patterned: true },
      immune: {
        ...this.tile(this.glyphs.immune, palette.immune, palette.immunePattern, PLAIN),
        patterned: true,
      },
    };
    const rock = this.tile(this.glyphs.immune, palette.wall, palette.wall - 1, PLAIN);
    this.rock = { ...(colours === 256 ? rock : this.things.immune), patterned: true };
    this.fatal = { ...this.tile("**", palette.fatal, palette.floor, REVERSE), shape: "block" };
    // None of the 16 colours is readable on both dark and light backgrounds.
    this.accent = colours === 256 ? ink(palette.accent) | BOLD : BOLD;
    this.gold = colours === 256 ? ink(palette.gold) : PLAIN;
    const bar = (colour: number): Style => this.tile("", colour, palette.white, REVERSE).style | BOLD;
    this.bars = {
      calm: bar(palette.accent),
      good: bar(palette.good),
      bad: bar(palette.bad),
      notice: this.tile("", palette.gold, palette.floor, REVERSE).style,
    };
  }

  coloursOf(look: number): SnakeColours {
    return this.palette.snakes[look] ?? this.palette.snakes[0];
  }

  /** A cell of a snake that is not joined to its neighbours. */
  body(look = 0): Tile {
    const { body, stripe } = this.coloursOf(look);
    return this.tile("()", body, this.palette === PALETTE_256 ? stripe : this.palette.floor, PLAIN);
  }

  head(facing: Direction, look = 0): Tile {
    return this.tile(FACES[facing], this.coloursOf(look).head, this.palette.floor, REVERSE);
  }

  /** Returns an item's tile, which shows a countdown in its last ticks. */
  pickup(kind: Pickup, ticksLeft: number | null): Tile {
    return countingDown(this.pickupAs(kind, PICKUPS[kind]), ticksLeft, this.palette[kind][1]);
  }

  /** A pickup's colours on other text: a gate's way out, or a pointer to what is off screen. */
  pickupAs(kind: Pickup, text: string): Tile {
    const { palette } = this;
    const [colour] = palette[kind];
    const pattern = kind === "growth" ? palette.floor : palette.white;
    const { style } = this.tile(text, colour, pattern, kind === "gate" ? REVERSE : BOLD);
    return { text, colour, style, shape: kind, trim: palette.gateCore };
  }

  /** Returns a door's tile. If `ticksLeft` is given, it counts down to when the door opens or shuts. */
  door(open: boolean, ticksLeft: number | null): Tile {
    const { glyphs, palette } = this;
    const [usual, fading] = open ? palette.openDoor : palette.shutDoor;
    const tile = open
      ? this.tile(glyphs.openDoor, usual, palette.shutDoor[0], DIM)
      : this.tile(glyphs.shutDoor, usual, palette.floor, REVERSE);
    return countingDown(
      { ...tile, shape: open ? "posts" : "block", trim: palette.shutDoor[0] },
      ticksLeft,
      fading,
    );
  }

  plate(pressed: boolean): Tile {
    const { glyphs, palette } = this;
    const ground = pressed ? palette.pressedPlate : palette.plate;
    const text = pressed ? glyphs.pressedPlate : glyphs.plate;
    const tile: Tile = { ...this.tile(text, ground, palette.plateLight, BOLD), shape: "block" };
    // The 16-colour palette has no spare background for a plate, so in half blocks it is drawn thin.
    const thin = { colour: pressed ? palette.plateLight : palette.shutDoor[0], fading: true };
    return ground === palette.floor ? { ...tile, ...thin } : tile;
  }

  /** The floor at an edge that leads to the opposite one. */
  opening(outwards: Direction): Tile {
    const arrow = this.glyphs[outwards];
    const text = outwards === "right" ? ` ${arrow}` : `${arrow} `;
    return this.tile(text, this.palette.opening, this.palette.wall, DIM);
  }

  /** The floor cell on which the snake will come out. */
  exit(heading: Direction): Tile {
    const { floor, exit } = this.palette;
    return { ...this.tile(ARROWS[heading].repeat(2), floor, exit, BOLD), colour: exit };
  }

  /** Lettering on a snake's body. */
  lettering(look = 0): Style {
    // Among the 16 colours, bold black is grey.
    const weight = this.palette === PALETTE_256 ? BOLD : PLAIN;
    return this.tile("", this.coloursOf(look).body, this.palette.floor, REVERSE).style | weight;
  }

  tile(text: string, colour: number, pattern: number, withoutColour: Style): Tile {
    return { text, colour, style: this.coloured ? paper(colour) | ink(pattern) : withoutColour };
  }
}

/** Whether it is a wall, or a gate, which stands in one. */
export function isInWall({ patterned, shape }: Tile): boolean {
  return patterned === true || shape === "gate";
}

function countingDown(tile: Tile, ticksLeft: number | null, colour: number): Tile {
  if (ticksLeft === null) return tile;
  const text = String(ticksLeft).padStart(2, tile.text);
  return ticksLeft > WARNING_TICKS ? { ...tile, text } : { ...tile, text, colour, fading: true };
}
