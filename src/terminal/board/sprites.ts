import type { Shape } from "../theme.js";

/** The cell sizes, in columns, for which sprites are drawn. They are even, so that a symbol fits in the middle. */
export const SPRITE_SIZES = [6, 4];

/**
 * Each shape at each size, as rows of pixels. A pixel is one column wide and half a row tall. `#` is the tile's
 * colour, `+` is its trim, and `.` shows what lies below. Items and the snake's body keep clear of the cell's
 * sides, so that neighbours do not run together.
 */
const SPRITES: Readonly<Record<Shape, readonly [large: string, small: string]>> = {
  block: ["###### ###### ###### ###### ###### ######", "#### #### #### ####"],
  growth: ["...... ..##.. .####. .####. ..##.. ......", ".... .##. .##. ...."],
  poison: ["...... .#..#. ..##.. ..##.. .#..#. ......", ".... .##. .##. ...."],
  gate: ["###### ##++## #++++# #++++# ##++## ######", "#### #++# #++# ####"],
  posts: ["+####+ ###### ###### ###### ###### +####+", "+##+ #### #### +##+"],
  head: [".++++. ++++++ ++##++ ++##++ ++++++ .++++.", ".++. +##+ +##+ .++."],
  segment: ["...... .####. .####. .####. .####. ......", ".... .##. .##. ...."],
  tail: ["...... ...... ..##.. ..##.. ...... ......", ".... .##. .##. ...."],
};

export function spritePixel(shape: Shape, size: number, x: number, y: number): string {
  return SPRITES[shape][SPRITE_SIZES.indexOf(size)]?.charAt(y * (size + 1) + x) ?? ".";
}
