import type { SnakeView } from "../../app/game/board-view.js";
import { type Cell, DIRECTIONS, type Direction, directionTo } from "../../engine/grid.js";
import type { Theme, Tile } from "../theme.js";
import { BOLD, DIM, PLAIN, REVERSE } from "../tty/style.js";

/** The plain characters for a body cell, keyed by the sides on which the body continues. The tail has one side. */
const LINES: Readonly<Record<string, string>> = {
  "right left": "==",
  "up down": "| ",
  "right down": "/=",
  "down left": "\\ ",
  "up right": "\\=",
  "up left": "/ ",
  up: "' ",
  right: "~=",
  down: ", ",
  left: "~ ",
};

/** Every other cell of a snake shows its marking, so that the four snakes differ by more than colour. */
const MARKINGS = ["", "oo", "xx", "%%"];
/** Half blocks cannot show markings, so they show stripes. Each pattern repeats from the head, and `x` is a stripe. */
const STRIPES = ["", ".x", "..x", ".xx."];

type Shape = Pick<SnakeView, "look" | "cells" | "crossings" | "facing">;

/** Returns the tile of a snake's cell. The head has index 0. */
export type BodyTiles = (index: number) => Tile;

export function snakeTiles(theme: Theme, snake: Shape): BodyTiles {
  const { look, cells, facing } = snake;
  const { body, stripe, tail, shadow } = theme.coloursOf(look);
  const { floor } = theme.palette;
  const [marking, stripes] = [MARKINGS[look], STRIPES[look]];
  const bodyStyle = theme.tile("", body, floor, BOLD).style;
  return (index) => {
    if (index === 0) return theme.head(facing, look);
    const joins = joinsOf(snake, index);
    const text = LINES[joins.join(" ")] ?? "()";
    if (index === cells.length - 1) {
      const { style } = theme.tile(text, floor, body, PLAIN);
      return { text, style, colour: tail, line: { joins, colour: body, shadow: floor } };
    }
    // The first snake's stripes depend on the board's row or column, so a cell need not be redrawn as the body
    // moves.
    const [x, y] = cells[index] as Cell;
    const backwards = wayTo(snake, index, index + 1);
    const lane = backwards === "left" || backwards === "right" ? y : x;
    const colour = (stripes ? stripes[index % stripes.length] === "x" : lane % 2 === 1) ? stripe : body;
    if (marking && index % 2 === 1) return { text: marking, style: bodyStyle, colour };
    return {
      text,
      style: bodyStyle,
      colour,
      line: { joins, colour: body, shadow: theme.coloured ? shadow : floor },
    };
  };
}

/** Returns tiles that make a snake's cells easy to count: each is a bead, with darker links between them. */
export function countedSnakeTiles(theme: Theme, snake: Shape): BodyTiles {
  const { body, stripe, link } = theme.coloursOf(snake.look);
  const { floor } = theme.palette;
  const plainTileOf = snakeTiles(theme, snake);
  return (index) => {
    const plain = plainTileOf(index);
    const links = { sides: joinsOf(snake, index), colour: link };
    if (index === 0) return { ...plain, links, shape: "head", trim: body };
    const isTail = index === snake.cells.length - 1;
    // Where there is no room for links, every other cell is darker.
    const colour = index % 2 === 1 ? body : stripe;
    return {
      ...theme.tile(plain.text.replace("==", "o="), colour, floor, BOLD),
      line: { joins: links.sides, colour: body, shadow: floor },
      links,
      shape: isTail ? "tail" : "segment",
    };
  };
}

/** A part of a snake in another colour. */
export function tinted(theme: Theme, { text, style, line, links, shape, trim }: Tile, colour: number): Tile {
  const tile = theme.tile(text, colour, theme.palette.floor, style);
  // On Node 20, an object spread here would leave garbage in V8's old generation at every frame.
  return { text, colour, style: tile.style, line: line && { ...line, colour }, links, shape, trim };
}

/** Highlights a part of the body that lies on a plate. Otherwise the plate would be hidden just when it matters. */
export function onPlate(theme: Theme, part: Tile): Tile {
  return theme.coloured
    ? tinted(theme, part, theme.palette.plateLight)
    : { ...theme.plate(false), style: REVERSE, links: part.links };
}

export function ghostTiles(theme: Theme, { facing }: Pick<Shape, "facing">): BodyTiles {
  const { ghost, ghostPattern, floor, floorDot } = theme.palette;
  const faint = (text: string): Tile => ({
    ...theme.tile(text, ghost, ghostPattern, DIM),
    // The 16-colour palette has no faint colour, so in half blocks the ghost is drawn thin instead.
    ...(ghost === floor && { colour: floorDot, fading: true }),
  });
  const body = faint(theme.glyphs.ghost);
  return (index) => (index === 0 ? faint(theme.head(facing).text) : body);
}

/** Returns a short snake that heads right, to show which snake belongs to which player. */
export function sampleTiles(theme: Theme, look: number, length = 3): Tile[] {
  const cells = Array.from({ length }, (_, index): Cell => [length - index, 0]);
  const tileOf = snakeTiles(theme, { look, cells, crossings: new Map(), facing: "right" });
  return cells.map((_, index) => tileOf(index)).reverse();
}

function joinsOf(snake: Shape, index: number): Direction[] {
  const [forwards, backwards] = [wayTo(snake, index, index - 1), wayTo(snake, index, index + 1)];
  return DIRECTIONS.filter((direction) => direction === forwards || direction === backwards);
}

/** Returns the side of cell `from` on which the snake continues to cell `to`, even through a gate or across an edge. */
function wayTo({ cells, crossings }: Shape, from: number, to: number): Direction | undefined {
  const crossing = crossings.get(Math.min(from, to));
  const target = cells[to] && (crossing ? (to < from ? crossing.entry : crossing.exit) : cells[to]);
  return (target && directionTo(cells[from] as Cell, target)) ?? undefined;
}
