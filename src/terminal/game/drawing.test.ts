import { eastAsianWidthType } from "get-east-asian-width";
import { describe, expect, test } from "vitest";
import { dice, randomStage, SOAK } from "../../../test/support/chance.js";
import { stageOf } from "../../../test/support/pictures.js";
import { player } from "../../../test/support/player.js";
import { canvasOf, linesOf, textOf, themeOf } from "../../../test/support/screen.js";
import { builtInLevels, campaignOfStages, stageOf as stageAt } from "../../app/campaigns/campaign.js";
import { ruleLine } from "../../app/game/puzzle-rule.js";
import { playLevel } from "../../app/play/open-game.js";
import { sampleTiles } from "../board/snake-tiles.js";

test.each([{ colours: 256 }, { colours: 16 }, { colours: 0 }, { ascii: true }])(
  "every thing has its own shape with %o",
  (abilities) => {
    const theme = themeOf(abilities);
    const heads = ["up", "right", "down", "left"].map((facing) => theme.head(facing));
    const doors = [true, false].map((open) => theme.door(open, null));
    const bodies = [0, 1, 2, 3].map((look) => sampleTiles(theme, look)[1]);
    const shapes = [
      theme.floor,
      theme.fatal,
      ...heads,
      ...doors,
      ...bodies,
      ...Object.values(theme.things),
    ].map(({ text }) => text);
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
    "[]. . <:==~ ##",
    "##--. . . . ##",
    "XX##########XX",
  ]);
  me.press("down");
  me.wait(500);
  expect(board()).toEqual([
    "XX##[6######XX",
    "##. . . . +6##",
    "[6. . /=~ . ##",
    "##-6. \\/. . ##",
    "XX##########XX",
  ]);
});

const HOST = { edit() {}, share() {} };
const ambiguousIn = (text) =>
  [...text].filter((char) => eastAsianWidthType(char.codePointAt(0)) === "ambiguous");

/** Nothing is cut short or left out, and only half blocks have an ambiguous width, where they are known to be narrow. */
function expectWhole(me) {
  const { actions, banner, detail } = me.screen;
  const { language } = me.app;
  const text = textOf(me);
  expect(text).not.toContain("..");
  for (const { label } of actions) expect(text.split("\n").at(-1)).toContain(label[language]);
  const words = [detail, banner?.title, ...(banner?.lines ?? [])].flatMap(
    (line) => line?.[language].split(/\s/) ?? [],
  );
  for (const word of words) expect(text).toContain(word);
  expect(ambiguousIn(text.replace(/[▀▄]/g, ""))).toEqual([]);
  expect(ambiguousIn(textOf(me, { wideBlocks: true }))).toEqual([]);
  return text;
}

describe.each(["en", "ko"])("at 80 x 24, in %s", (language) => {
  test("every built-in stage shows whole, with its panels and its hint", () => {
    for (const stage of builtInLevels().map(stageAt)) {
      const lines = linesOf(player({ stages: [stage], settings: { language } }));
      const text = lines.join("\n");
      for (const part of [
        stage.design.name,
        stage.pace === "turns" ? ruleLine(stage) : stage.design.hint,
        { en: "Score", ko: "점수" },
        { en: "Mission", ko: "미션" },
      ]) {
        expect(text).toContain(part[language]);
      }
      if (stage.pace === "turns") continue;
      if (stage.width === 30) expect(text).toMatch(/[▀▄]/);
      else {
        const edge = stage.edges === "wrap" ? "(\\S.|.\\S)" : "[░▞[\\]<>^v]{2}";
        for (const line of lines.slice(1, 22)) expect(line).toMatch(new RegExp(`^ ${edge}.{38}${edge} `));
      }
    }
  });

  const MENUS = [
    [],
    ["stages"],
    ["stages", "records"],
    ["daily"],
    ["versus"],
    ["versus", "stage"],
    ["settings"],
    ["settings", "keys"],
  ];

  test.each(MENUS.map((way) => [way]))("the menu at %j is whole", (way) => {
    const me = player({ settings: { language }, host: HOST });
    me.go("main");
    me.playWell();
    me.wait(1000);
    me.press("q");
    me.go(...way);
    for (const _ of me.screen.rows) {
      expectWhole(me);
      me.press("down");
    }
  });

  test("a game is whole from its start to its replay", () => {
    const me = player({ settings: { language }, host: HOST });
    me.go("stages", "adventure/12");
    expectWhole(me);
    me.playWell(9);
    me.press("f");
    expectWhole(me);
    me.playWell();
    me.wait(1000);
    me.press("g");
    expectWhole(me);
    me.playWell();
    me.wait(1000);
    expectWhole(me);
    for (const key of ["v", "end", "q", "q", "v"]) {
      me.press(key);
      expectWhole(me);
    }
  });

  test("a match of four is whole, with every player's mission", () => {
    const me = player({ settings: { language }, host: HOST });
    me.go("versus");
    me.choose("player2", -1);
    me.go("player3", "player4", "main");
    expectWhole(me);
    while (!me.screen.over) me.wait(5000);
    me.wait(1000);
    for (const key of ["x", "v", "end"]) {
      me.press(key);
      const text = expectWhole(me);
      for (const { name, mission } of me.screen.match.players)
        expect(text).toMatch(new RegExp(`${name[language]}.*\\n.*\\+ ${mission[0].value[language]}`));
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
    expect(lines[11]).toContain(abilities.colours === 0 ? "<:▄▄▄" : "<:==~");
    expect(lines.toSpliced(11, 1).join("")).not.toMatch(/[▀▄]/);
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

const ONE_MOVE = stageOf("..... ..... .<oo. ..... .....", { mission: { ticks: 1 }, pace: "turns" });

test("random keys, pointers, waits and sizes never break a screen", { timeout: 600_000 }, () => {
  const chance = dice(2);
  const { below, pick } = chance;
  const keys =
    "up down down left right enter enter space escape home end pageup p q r v c m t w x z 5 [ ] 뱀".split(
      " ",
    );
  const seen = new Set();
  for (let session = 0; session < 36 * SOAK; session++) {
    const stages =
      session % 3 === 0
        ? undefined
        : [1, 2].map(() =>
            pick([randomStage(chance), stageOf("..... ..... .<oo. ..... .....", { mission: { ticks: 1 } })]),
          );
    const me = player({ stages });
    if (!stages) me.send({ type: "row", row: (session / 3) % me.screen.rows.length });
    if (me.screen.heading?.en === "Settings") me.go("keys");
    if (session === 6) me.more("course/1");
    if (session === 6) me.go("watch");
    // Random keys seldom win a whole campaign.
    if (session === 1) {
      me.app.show(playLevel(me.app, { campaign: campaignOfStages([ONE_MOVE, ONE_MOVE]), index: 1 }), 0);
      me.press("left", "enter");
    }
    for (let event = 0; event < 200 && !me.app.done; event++) {
      const ascii = below(3) === 0;
      const text = textOf(me, { ascii, colours: pick([0, 16, 256]) }, 42 + below(100), 18 + below(32));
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
    "Daily",
    "Versus",
    "Victory!",
  ]) {
    expect(seen).toContain(screen);
  }
});
