import { describe, expect, test } from "vitest";
import { stageOf } from "../../../test/support/pictures.js";
import { player } from "../../../test/support/player.js";
import { canvasOf, linesOf, textOf, themeOf } from "../../../test/support/screen.js";
import { GameProgram } from "../game/game-program.js";
import { paperOf } from "../tty/style.js";
import { sampleTiles } from "./snake-tiles.js";

const ASCII = { ascii: true };
const playing = (...stage) => player({ stages: [stageOf(...stage)] });

/** A small board, cut out of its screen. */
function boardOf(me, abilities = ASCII) {
  const { width, height } = me.screen.board.terrain;
  return linesOf(me, abilities)
    .slice(2, 2 + height)
    .map((line) => line.slice(22 - width, 22 + width));
}

function walk(me, ...directions) {
  for (const direction of directions) {
    me.press(direction);
    me.wait(me.screen.tickMs);
  }
}

function coiled() {
  const me = playing("......... ......... ......... <oooooooo .........");
  walk(me, "up", "right", "right", "up", "left");
  return me;
}

describe("without colour", () => {
  const PLAIN = { ascii: true, colours: 0 };
  const walled = (row) => `XXXXXXXXXX XXXXXXXXXX ${row} XXXXXXXXXX XXXXXXXXXX`;

  test("a plate shows through the snake on it, and its doors never count down", () => {
    const me = playing(walled("oo>P..BA.P"), { doors: { period: 1 } });
    expect(boardOf(me, PLAIN)[2]).toBe("~===:>PP. . HH__. PP");
    walk(me, "right", "right");
    expect(boardOf(me, PLAIN)[2]).toMatch(/^. . ~=PP:>. __HH. pp$/);
  });

  test("a plate shows beside an item that has appeared on it", () => {
    const me = playing(walled("oo>PPPBAPP"), { items: { growth: 1, poison: 0, life: 0 } });
    expect(boardOf(me, PLAIN)[2]).toContain("+P");
  });

  test("a plate stays whole beside the arrow of a gate that lets out onto it", () => {
    const me = playing(walled("GP.Boo>..G"), { gates: { life: 0 } });
    walk(me, "right", "right");
    expect(boardOf(me, PLAIN)[2]).toMatch(/^>>PP/);
  });

  test("a door that is hit on its last shut tick is drawn shut", () => {
    const me = playing(walled("oo>.B.B.A."), { doors: { period: 2 } });
    walk(me, "right", "right");
    expect(me.screen.board.doors).toMatchObject({ open: [[8, 2]], ticksLeft: null });
  });
});

describe("a coiled snake is one line, with a tail", () => {
  test("in text", () => {
    expect(
      boardOf(coiled())
        .slice(1, 4)
        .map((line) => line.slice(0, 10)),
    ).toEqual([". <:\\ . . ", "/===/ . . ", "\\=====~ . "]);
  });

  test("in colour, where rows that touch are kept apart by shadow", () => {
    const { styles } = canvasOf(coiled());
    const { body, shadow } = themeOf().coloursOf(0);
    const upperAndLower = (at) => [paperOf(styles[at]), (styles[at] & 0x1ff) - 1];
    expect([4, 5].map((y) => upperAndLower(y * 80 + 15))).toEqual([
      [body, shadow],
      [body, shadow],
    ]);
  });

  test("in half blocks, where rows that touch differ", () => {
    const rows = Array.from({ length: 30 }, (_, y) => (y === 15 ? "<oooooooo" : "").padEnd(30, "."));
    const me = playing(rows.join(" "));
    walk(me, "up", "right", "right", "right");
    const { styles, chars } = canvasOf(me);
    const at = 9 * 80 + 8;
    const { body, stripe } = themeOf().coloursOf(0);
    expect([chars[at], paperOf(styles[at]), (styles[at] & 0x1ff) - 1]).toEqual(["▄", body, stripe]);
  });
});

test("a wrapping edge shows its ways out, and the snake is joined across it", () => {
  const me = playing("#.... ..... .<oo. ....# .....", { edges: "wrap" });
  walk(me, "left", "left");
  expect(boardOf(me)).toEqual(["##^ ^ ^ ^ ", "< . . .  >", "==~ . . <:", ". . . . ##", "< v v v v "]);
});

test("doors show whether they are open, and count their last ticks", () => {
  const me = playing("A......B ........ ....<oo. ........ ........", { doors: { period: 4 } });
  const doors = [0, 1, 2, 3, 4].map(() => {
    const [top] = boardOf(me);
    walk(me, "left");
    return top.slice(0, 2) + top.slice(-2);
  });
  expect(doors).toEqual(["__HH", "__HH", "_2H2", "_1H1", "HH__"]);
});

test.each([
  ["growth", "..... ..... .+<oo ..... ....."],
  ["poison", "...... ...... .-<ooo ...... ......"],
  ["a gate", "X####X #....# G<oo.# #....# #....G #....# X####X"],
])("%s gets a sign for one tick, and no wake-up of its own", (_, picture) => {
  const me = playing(picture);
  const rays = () =>
    boardOf(me)
      .join("")
      .match(/ \\| \//g)?.length ?? 0;
  walk(me, "left");
  expect(rays()).toBeGreaterThan(0);
  expect(me.app.wakeAt()).toBe(1000);
  walk(me, "left");
  expect(rays()).toBe(0);
});

test.each(["clock", "turns"])("no rays stay on the board of a cleared stage (%s)", (pace) => {
  const me = playing("..... ..... .+<oo ..... .....", { pace, mission: { growth: 1 } });
  walk(me, "left");
  expect(me.screen.over).toBe(true);
  expect(textOf(me, ASCII)).not.toMatch(/\\|\/ +\./);
});

test("a goal that is met is lit for one tick", () => {
  const me = playing("...... ...... ..+<oo ...... ......", { mission: { growth: 1, gates: 0, length: 9 } });
  const isLit = () => canvasOf(me).styles.includes(themeOf().bars.notice);
  for (const lit of [true, false]) {
    walk(me, "left");
    expect(isLit()).toBe(lit);
  }
});

test("a ghost is faint, and hides nothing", () => {
  const me = playing("....... +...... ...<oo. ....... .......", { mission: { growth: 1 } });
  walk(me, "up", "left", "left", "left");
  me.wait(1000);
  me.press("g");
  walk(me, "left", "left");
  expect(boardOf(me).slice(1, 3)).toEqual(["++. <:::. . . ", ". <:==~ . . . "]);
});

test("of fifty items off screen, the nearest few are pointed to", () => {
  const rows = Array.from({ length: 60 }, (_, y) =>
    (y < 2 ? "+".repeat(25) : y === 40 ? "<oo" : "").padEnd(25, "."),
  );
  const me = playing(rows.join(" "), { items: { most: 50 } });
  expect(linesOf(me, ASCII)[1]).toMatch(/^ *\+\^\+\^\+\^\. \. /);
});

test.each([
  [80, 24, 42],
  [100, 35, 63],
  [120, 45, 84],
  [200, 70, 126],
])("at %i x %i a board of 21 takes %i columns", (width, height, columns) => {
  const me = player();
  me.go("stages", "course/13");
  const { styles } = canvasOf(me, {}, width, height);
  const middle = styles.slice((height >> 1) * width, ((height >> 1) + 1) * width);
  const walls = [...middle.keys()].filter((x) => paperOf(middle[x]) === themeOf().palette.wall);
  expect(walls.at(-1) - walls[0] + 1).toBe(columns);
});

test("a window too small for full cells says once what size would do", () => {
  const me = playing(`<oo${".".repeat(27)} ${`${".".repeat(30)} `.repeat(29)}`);
  me.program = new GameProgram(me.app);
  expect(textOf(me)).toContain("80 x 33");
  for (const key of ["space", "p"]) me.program.input({ type: "key", key, text: "" }, 0);
  expect(textOf(me)).toMatch(/^(?![\s\S]*80 x 33)[\s\S]*Paused/);
  expect(textOf({ app: me.app }, {}, 80, 33)).not.toMatch(/best seen/);
});

test("a countdown names each snake, and hides none", () => {
  const me = player();
  me.go("versus", "player3", "player4", "main");
  const board = linesOf(me, ASCII)
    .map((line) => line.slice(0, 43))
    .join("\n");
  for (const shown of [" You ", " Easy 1 ", " Easy 2 ", " Easy 3 ", "  3  ", "oo", "xx", "%%"])
    expect(board).toContain(shown);
  expect(board.match(/<:|:>|\/\\|\\\//g)).toHaveLength(4);
});

test("in half blocks, four snakes have four patterns", () => {
  const theme = themeOf();
  const patterns = [0, 1, 2, 3].map((look) =>
    sampleTiles(theme, look, 6)
      .map(({ colour }) => Number(colour === theme.coloursOf(look).stripe))
      .join(""),
  );
  expect(new Set(patterns).size).toBe(4);
});
