import { describe, expect, test } from "vitest";
import { stageOf } from "../../../test/support/pictures.js";
import { player } from "../../../test/support/player.js";
import { canvasOf, linesOf, themeOf } from "../../../test/support/screen.js";
import { layOut } from "../game/layout.js";
import { paperOf } from "../tty/style.js";

const theme = themeOf();
const PLAIN = { ascii: true, colours: 0 };

function puzzle(picture, options = {}, ...moves) {
  const me = player({ stages: [stageOf(picture, { pace: "turns", ...options })] });
  me.press(...moves);
  return me;
}

function gridOf(me, abilities, ...window) {
  return layOut({ canvas: canvasOf(me, abilities, ...window), theme: themeOf(abilities) }, me.screen).grid;
}

function textOfBoard(me, abilities, ...window) {
  const { x, y, across, down, size, centred } = gridOf(me, abilities, ...window);
  return linesOf(me, abilities, ...window)
    .slice(y, y + (down * size) / 2 + Number(centred))
    .map((line) => line.slice(x, x + across * size).trimEnd());
}

/** The board's half characters, row by row. Those whose colour has no letter in `legend` are dots. */
function pixelsOf(me, legend, ...window) {
  const { chars, styles, width } = canvasOf(me, {}, ...window);
  const { x, y, across, down, size, centred } = gridOf(me, {}, ...window);
  const shift = centred && size === 4 ? 1 : 0;
  return Array.from({ length: down * size }, (_, top) =>
    Array.from({ length: across * size }, (_, left) => {
      const at = (y + ((top + shift) >> 1)) * width + x + left;
      const isInk = chars[at] === ((top + shift) % 2 === 1 ? "▄" : "▀");
      return legend[isInk ? (styles[at] & 0x1ff) - 1 : paperOf(styles[at])] ?? ".";
    }).join(""),
  );
}

const coiled = () => puzzle("XXXXXXX X.....X X.....X X<ooooX XXXXXXX", {}, "up", "right");

describe("the snake is a chain of beads, with no link between cells that only touch", () => {
  const { body, link } = theme.coloursOf(0);
  const legend = { [body]: "O", [link]: "-" };

  test("in sprites", () => {
    expect(
      pixelsOf(coiled(), legend, 64, 24)
        .slice(8, 16)
        .map((row) => row.slice(4, 16)),
    ).toEqual([
      ".....OO.....",
      ".OO-O..O....",
      ".OO-O..O....",
      ".--..OO.....",
      ".--.........",
      ".OO--OO--OO.",
      ".OO--OO--OO.",
      "............",
    ]);
  });

  test("in full cells", () => {
    expect(
      pixelsOf(coiled(), legend, 44, 24)
        .slice(4, 8)
        .map((row) => row.slice(2, 8)),
    ).toEqual(["O-....", "-.....", "O-O-O.", "......"]);
  });

  test("in spaced text", () => {
    expect(textOfBoard(coiled(), PLAIN).slice(5, 8)).toEqual([
      " XX  ()==:>  .   .   .   XX",
      " XX  ||                  XX",
      " XX  ()==()==()  .   .   XX",
    ]);
  });

  test.each([PLAIN, { colours: 0 }, { wideBlocks: true }])(
    "in text with no room for gaps, with %o",
    (abilities) => {
      expect(textOfBoard(coiled(), abilities, 44, 24)[3].slice(2, 8)).toBe("\\=o=~ ");
    },
  );
});

test.each([
  [6, 80, ["......", "..##..", ".####.", ".####.", "..##..", "......"]],
  [4, 56, ["....", ".##.", ".##.", "...."]],
])("in a cell of %i an item and its symbol are in the middle", (size, columns, sprite) => {
  const me = puzzle("XXXXX X+..X X<ooX X...X XXXXX");
  const pixels = pixelsOf(me, { [theme.things.growth.colour]: "#" }, columns, 24);
  expect(pixels.slice(size, 2 * size).map((row) => row.slice(size, 2 * size))).toEqual(sprite);
  const { x, y } = gridOf(me, {}, columns, 24);
  const middleRow = linesOf(me, {}, columns, 24)[y + (size === 4 ? 3 : 4)];
  expect(middleRow.indexOf("++")).toBe(x + 1.5 * size - 1);
});

test.each([{}, { colours: 16 }, { colours: 0 }, { wideBlocks: true }])(
  "with %o a gate's arrow leaves whole the plate that it points at",
  (abilities) => {
    const me = puzzle("XXXXXXX GP.B..X X.oo>.G X.....X XXXXXXX", { gates: { life: 0 } });
    expect(textOfBoard(me, abilities).join("\n")).toMatch(/>> +◖◗/);
  },
);

test("doors on a clock always show their moves left, in play and in the replay", () => {
  const options = { doors: { period: 12 }, mission: { growth: 1 } };
  const me = puzzle("XXXXXXX XA...BX X+.<ooX X.....X XXXXXXX", options);
  const doors = () => textOfBoard(me, PLAIN)[3].match(/\d+/g);
  expect(doors()).toEqual(["12", "12"]);
  me.press("left");
  expect(doors()).toEqual(["11", "11"]);
  me.press("left");
  me.wait(1000);
  me.press("v");
  expect(me.screen.playback).toBeDefined();
  expect(doors()).toEqual(["12", "12"]);
});
