import { eastAsianWidthType } from "get-east-asian-width";
import { describe, expect, test } from "vitest";
import { dice, randomStage, SOAK } from "../../../test/support/chance.js";
import { stageOf } from "../../../test/support/pictures.js";
import { player } from "../../../test/support/player.js";
import { builtInLevels, stageOf as stageAt } from "../../app/campaigns/campaign.js";
import { Theme } from "../theme.js";
import { Canvas } from "../tty/canvas.js";
import { GameProgram } from "./game-program.js";

const themeOf = (abilities) => new Theme({ colours: 256, ascii: false, wideBlocks: false, ...abilities });

function canvasOf({ app }, abilities = {}, width = 80, height = 24) {
  const canvas = new Canvas(width, height);
  new GameProgram(app).draw({ canvas, theme: themeOf(abilities), language: app.language });
  return canvas;
}

function linesOf(...picture) {
  const { chars, width, height } = canvasOf(...picture);
  return Array.from({ length: height }, (_, y) => chars.slice(y * width, (y + 1) * width).join(""));
}
const textOf = (...picture) => linesOf(...picture).join("\n");

test.each([{ colours: 256 }, { colours: 16 }, { colours: 0 }, { ascii: true }])(
  "every thing has its own shape with %o",
  (abilities) => {
    const theme = themeOf(abilities);
    const heads = ["up", "right", "down", "left"].map((facing) => theme.head(facing));
    const shapes = [theme.floor, theme.fatal, ...heads, ...Object.values(theme.things)].map(
      ({ text }) => text,
    );
    expect(new Set(shapes).size).toBe(shapes.length);
  },
);

test("items and gates count down their last 6 ticks, and a gate ahead shows its way out", () => {
  const stage = stageOf(
    `
    X#G###X
    #....+#
    G..<oo#
    #-....#
    X#####X`,
    { items: { life: 7 }, gates: { life: 7 } },
  );
  const me = player({ stages: [stage] });
  const board = () =>
    linesOf(me, { ascii: true })
      .slice(2, 7)
      .map((line) => line.slice(15, 29));
  expect(board()).toEqual([
    "XX##vv######XX",
    "##. vv. . ++##",
    "[]. . <:()()##",
    "##--. . . . ##",
    "XX##########XX",
  ]);
  me.press("down");
  me.wait(500);
  expect(board()).toEqual([
    "XX##[6######XX",
    "##. . . . +6##",
    "[6. . ()(). ##",
    "##-6. \\/. . ##",
    "XX##########XX",
  ]);
});

describe.each(["en", "ko"])("at 80 x 24, in %s", (language) => {
  test("every built-in stage shows whole, with its panels and its hint", () => {
    for (const stage of builtInLevels().map(stageAt)) {
      const lines = linesOf(player({ stages: [stage], settings: { language } }));
      const text = lines.join("\n");
      for (const part of [
        stage.design.name,
        stage.design.hint,
        { en: "Score", ko: "점수" },
        { en: "Mission", ko: "미션" },
      ]) {
        expect(text).toContain(part[language]);
      }
      if (stage.width === 30) expect(text).toMatch(/[▀▄]/);
      else
        for (const line of lines.slice(1, 22)) expect(line).toMatch(/^ [░▞[\]<>^v]{2}.{38}[░▞[\]<>^v]{2} /);
    }
  });

  test("no menu cuts a text short, or uses a character of ambiguous width", () => {
    for (const way of [[], ["stages"], ["settings", "keys"]]) {
      const me = player({ settings: { language } });
      me.go(...way);
      for (const _ of me.screen.rows) {
        const text = textOf(me);
        expect(text).not.toContain("..");
        expect([...text].filter((char) => eastAsianWidthType(char.codePointAt(0)) === "ambiguous")).toEqual(
          [],
        );
        me.press("down");
      }
    }
  });
});

test.each([{ colours: 0 }, { ascii: true }, { wideBlocks: true }])(
  "with %o a tall board follows the head, and points to what is off screen",
  (abilities) => {
    const rows = Array.from(
      { length: 30 },
      (_, y) => (y === 0 ? "+" : y === 29 ? "-" : ".") + (y === 15 ? "<oo" : "...") + ".".repeat(26),
    );
    const lines = linesOf(player({ stages: [stageOf(rows.join(" "))] }), abilities);
    expect([lines[1].trim().slice(0, 2), lines[21].trim().slice(0, 2)]).toEqual(["+^", "-v"]);
    expect(lines[11]).toContain("<:()()");
    expect(lines.join("")).not.toMatch(/[▀▄]/);
  },
);

test.each([".", "+", "#"])("in half blocks, a turn towards %s shows at once", (thing) => {
  const rows = Array.from({ length: 30 }, (_, y) =>
    (y === 14 ? `.${thing}..` : y === 15 ? ".<oo" : "....").padEnd(30, "."),
  );
  const me = player({ stages: [stageOf(rows.join(" "))] });
  me.press("space");
  const before = canvasOf(me);
  me.press("up");
  expect(canvasOf(me).styles).not.toEqual(before.styles);
});

test("random keys, pointers, waits and sizes never break a screen", { timeout: 600_000 }, () => {
  const chance = dice(2);
  const { below, pick } = chance;
  const keys =
    "up down down left right enter enter space escape home end pageup p q r v c m w x 5 [ ] 뱀".split(" ");
  const seen = new Set();
  for (let session = 0; session < 36 * SOAK; session++) {
    const stages =
      session % 3
        ? undefined
        : [1, 2].map(() =>
            pick([randomStage(chance), stageOf("..... ..... .<oo. ..... .....", { mission: { ticks: 1 } })]),
          );
    const me = player({ stages });
    if (!stages) me.send({ type: "row", row: session % me.screen.rows.length });
    for (let event = 0; event < 200 && !me.app.done; event++) {
      const ascii = below(3) === 0;
      const text = textOf(me, { ascii, colours: pick([0, 16, 256]) }, 42 + below(70), 18 + below(25));
      expect(text).not.toMatch(ascii ? /undefined|NaN|[^\n -~가-힣]/ : /undefined|NaN/);
      seen.add(me.screen.banner?.title.en ?? me.screen.heading?.en);
      if (below(4) === 0) me.wait(below(1500));
      else if (below(12) === 0)
        me.send({
          type: pick(["interrupt", "reload", "row", "focus", "seek"]),
          row: below(20),
          tick: below(99),
        });
      else me.press(pick(keys));
    }
  }
  for (const screen of [
    "Paused",
    "Game over",
    "Stage cleared",
    "Replay",
    "Autopilot",
    "Steering keys",
    "Stages",
    "Victory!",
  ]) {
    expect(seen).toContain(screen);
  }
});
