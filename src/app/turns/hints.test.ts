import { expect, test, vi } from "vitest";
import { frozenHome } from "../../../test/support/frozen.js";
import { stageOf } from "../../../test/support/pictures.js";
import { player } from "../../../test/support/player.js";
import { textOf } from "../../../test/support/screen.js";
import { autopilot } from "../../autopilot/autopilot.js";
import { buildStage } from "../../engine/stage/stage.js";
import { HintSearch } from "../../solver/hint.js";
import { lessonText, ruleText } from "../../text/lessons.js";
import { verbatim } from "../../text/text.js";
import { CAMPAIGNS, levelsOf, PUZZLES, stageOf as stageAt } from "../campaigns/campaign.js";
import { exportData, importData } from "../storage/transfer.js";

const IDEA = "The nook comes last.";
const NOOK = "XXXXXXX XXXX+XX Xoo>..X XXX.X.X XXX.+.X XXXXXXX";
const SETTINGS = { mission: { growth: 2 }, gates: "none", pace: "turns" };
const PUZZLE = buildStage({ ...stageOf(NOOK, { ...SETTINGS, par: 8 }).design, hint: verbatim(IDEA) });
const SHORTEST = "DDRRUULU";
const KEYS = { U: "up", D: "down", L: "left", R: "right" };

function playing(keys, options = {}) {
  const me = player({ stages: [PUZZLE], ...options });
  me.type = (more) => {
    for (const key of more) {
      me.press(KEYS[key] ?? key);
      me.wait(0);
    }
  };
  me.type(keys);
  return me;
}
const hintsInRecord = (me) => me.app.records.summaries().map(({ hints }) => hints);

test("the first hint is the puzzle's own, which then stays under the board, and later ones are moves", () => {
  const me = playing("");
  expect(me.screen.hint).toEqual(ruleText.tail);
  me.press("?");
  expect([me.banner[1], me.screen.turns.hint]).toEqual([IDEA, null]);
  me.type("?");
  expect([me.banner[1], me.screen.hint.en]).toEqual(["Go down. 8 moves to go.", IDEA]);
});

test("no screen shows a puzzle's hint unasked", () => {
  const me = player();
  me.go("puzzles");
  for (const level of levelsOf(PUZZLES)) {
    const id = `puzzles/${level.index + 1}`;
    const shown = [];
    const look = () => shown.push(JSON.stringify({ ...me.screen, picture: null, rows: null, board: null }));
    me.send({ type: "focus", row: me.screen.rows.findIndex((row) => row.id === id) });
    look();
    me.press("v");
    look();
    me.press("enter");
    look();
    me.press("q", "q");
    // A few of the first hints only state a rule.
    const { hint } = stageAt(level).design;
    if (hint.en !== lessonText.wrap.en) expect(shown.join(), id).not.toContain(hint.en);
  }
});

test.each([
  [1, "Your tail moves out", []],
  [6, "Leave by one edge", []],
  [10, "Poison takes a cell", []],
  [20, "or else right, left or back", []],
  [26, "Any part of you", []],
  [27, "every 4 moves", []],
  [35, "Any part of you", ["gates"]],
])("puzzle %i teaches its rules", (number, rule, lessons) => {
  const me = player({ stages: [PUZZLES.stage(number - 1)] });
  expect(textOf(me)).toContain(rule);
  expect(me.screen.lessons).toEqual(lessons);
});

test.each([
  [SHORTEST, "unaided"],
  [`?${SHORTEST}`, "1 hint"],
  [`????${SHORTEST}`, "2 hints"],
  [`RU????zr${SHORTEST}`, "2 hints"],
  [`?D?zDr${SHORTEST}`, "2 hints"],
  [`?${SHORTEST}zU`, "1 hint"],
  [`?${SHORTEST}r${SHORTEST}`, "unaided"],
])("the result of %s says: %s", (keys, words) => {
  expect(playing(keys).banner[1]).toBe(`You: 8 moves (par 8), ${words}`);
});

test("a hint is stored at once, even before the first move", () => {
  const me = playing("", { stages: undefined, storage: playing("?").storage });
  me.go("continue");
  me.type(SHORTEST);
  expect([me.banner[1], hintsInRecord(me)]).toEqual(["You: 8 moves (par 8), 1 hint", [1]]);
});

test("of equal clears the one with fewer hints is the record, here and after an import", () => {
  const { storage } = playing(`??${SHORTEST}`);
  const hinted = player({ storage });
  expect(playing(`?${SHORTEST}`, { storage }).banner).toContain("New record!");
  importData(hinted.app, exportData(playing(SHORTEST).app));
  const me = playing(`?${SHORTEST}`, { storage });
  expect([me.banner.at(-1), me.screen.banner.stars.earned, hintsInRecord(me)]).toEqual([
    "Best: 8 moves, unaided",
    3,
    [0],
  ]);
});

test("a record from before hints were counted claims neither, and gives way only to an unaided clear", () => {
  const options = { stages: [PUZZLES.stage(0)], storage: frozenHome("home-puzzles-1") };
  expect(playing("?RDDLLUURU", options).banner.at(-1)).toBe("Best: 9 moves");
  expect(playing("RDDLLUURU", options).banner.at(-1)).toBe("New record!");
});

test("the counts in a frozen record and save are read", () => {
  const me = player({ storage: frozenHome("home-hints-1") });
  const { replay, clears } = me.app.saves.find(me.app.saves.summaries()[0].gameId);
  expect([hintsInRecord(me), replay.hints, clears[0].replay.hints]).toEqual([[10], 2, 10]);
});

test("a held undo stops at move 0, and a fresh press goes back through the restart", () => {
  const me = playing("DDRrRRz");
  for (let count = 0; count < 5; count++) me.send({ type: "key", key: "z", repeat: true });
  expect([me.game.tick, me.screen.turns.tools[0].repeats]).toEqual([0, false]);
  me.press("z");
  expect(me.game.tick).toBe(3);
});

test.each([
  [{ mission: { length: 6 } }, "R", "Growth: 3 more needed, 2 left."],
  [{ mission: { growth: 2, poison: 1 }, limit: 3 }, "D", "Moves: at least 3 needed, 2 left."],
  [
    { mission: { poison: 1 }, items: { growth: 0, poison: 0, life: 1 } },
    "D",
    "Poison: 1 more needed, 0 left.",
  ],
])("counting shows unasked that %j is lost after %s", (settings, keys, reason) => {
  const stage = stageOf("XXXXXXXX Xooo>-+X X......X X+.....X XXXXXXXX", { ...SETTINGS, ...settings });
  const me = playing("", { stages: [stage] });
  expect(me.banner[0]).toBe("Your move");
  me.type(keys);
  expect(me.banner).toEqual(["The mission is out of reach", reason, "Undo, or restart."]);
});

test("a loss that takes more than counting is left for the hint to tell", () => {
  const stage = stageOf("XXXXXXX X+.X..X Xoo>..X XXXXXXX XXXXXXX", { ...SETTINGS, mission: { growth: 1 } });
  expect(playing("R", { stages: [stage] }).screen.banner).toBeNull();
});

test("a clear that was found is kept for as long as it is followed", () => {
  const searching = vi.spyOn(HintSearch.prototype, "runSlice");
  const me = playing("??");
  searching.mockClear();
  me.type("D?D?z?");
  expect([me.banner[1], searching.mock.calls.length]).toEqual(["Go down. 7 moves to go.", 0]);
  me.type("zR?");
  expect(me.banner[1]).toBe("Go right. 9 moves to go.");
  searching.mockRestore();
});

test("in practice on a stage with chance, the hint is the autopilot's move, at once", () => {
  const me = playing("t", { stages: [CAMPAIGNS[1].stage(0)] });
  while (!me.screen.over) {
    me.press("?");
    expect(me.screen.turns.hint.direction).toBe(autopilot(me.game) ?? me.game.heading);
    me.press(me.screen.turns.hint.direction);
  }
  expect(me.banner[1]).toMatch(/^You: \d+ moves$/);
});
