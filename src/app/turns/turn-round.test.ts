import { expect, test } from "vitest";
import { stageOf } from "../../../test/support/pictures.js";
import { player } from "../../../test/support/player.js";
import { textOf } from "../../../test/support/screen.js";
import { screenFor } from "../opening.js";

/** The nearer item lies in a dead end, so it must be the last. */
const NOOK = "XXXXXXX XXXX+XX Xoo>..X XXX.X.X XXX.+.X XXXXXXX";
const SETTINGS = { mission: { growth: 2 }, gates: "none" };
const PUZZLE = stageOf(NOOK, { ...SETTINGS, pace: "turns", par: 8 });
const [SHORTEST, LONGER] = ["DDRRUULU", "RRDDLLUURU"];
const KEYS = { U: "up", D: "down", L: "left", R: "right" };

function playing(keys, options = {}) {
  const me = player({ stages: [PUZZLE], ...options });
  me.type = (more) => me.press(...[...more].map((key) => KEYS[key] ?? key));
  me.type(keys);
  return me;
}
const movesOf = (me) => me.screen.score[0].value.en;

test("one key is one move, and nothing happens or wakes in between", () => {
  const me = playing("DDR");
  me.wait(60_000);
  expect([movesOf(me), me.app.wakeAt()]).toEqual(["3 / par 8", null]);
  expect(textOf(me)).toMatch(
    /M: 3 \/ par 8[\s\S]*\+: 1\/2[\s\S]*r restart +\? hint +z undo +y redo +q leave/,
  );
});

test("a held key repeats a move, an undo or a redo, and bumps only once", () => {
  const me = playing("R");
  const hold = (key) => {
    for (let count = 0; count < 5; count++) me.send({ type: "key", key, repeat: true });
    return me.game.tick;
  };
  expect([hold("right"), me.screen.turns.turnNumber]).toEqual([2, 3]);
  expect([hold("z"), hold("y")]).toEqual([0, 2]);
});

test.each([
  ["U", "Not that way", "A wall is in the way."],
  ["L", "Not that way", "A snake cannot turn straight back."],
  ["RU", "No move is left", "Undo, or restart."],
  ["RUr", "Back at the start", "Undo brings your moves back."],
  ["?", "Hint 1", "Go down. 8 moves to go."],
  ["RU?", "Hint 1", "No way to win now. Undo 1 move."],
  ["RU?z", "Hint 1", "From here it can be cleared."],
  ["RU?z?", "Hint 2", "Go right. 9 moves to go."],
])("after %s it says: %s. %s", (keys, ...words) => {
  const me = playing(keys);
  me.wait(1000);
  expect([me.banner, me.app.wakeAt()]).toEqual([words, null]);
});

test("a shut door is named as the reason", () => {
  const stage = stageOf("XXXXXXX Xoo>B+X X.P...X XXXXXXX XXXXXXX", { ...SETTINGS, pace: "turns" });
  const me = playing("R", { stages: [stage] });
  expect([me.banner[1], me.screen.turns.bump]).toEqual([
    "That door is closed.",
    { direction: "right", cell: [4, 1] },
  ]);
});

test("following the hints earns par", () => {
  const me = playing("");
  me.followHints();
  expect(me.banner).toEqual(["Solved", "You: 8 moves (par 8), 8 hints", "All three stars!", "New record!"]);
});

test("a screen reader is told what happened, and what lies each way", () => {
  expect(playing("DDR").screen.turns.narration.map(({ en }) => en)).toEqual([
    "Move 3: right.",
    "Ate growth, length 4.",
    "Up: wall.",
    "Right: 1 free, then wall.",
    "Down: wall.",
    "Left: your body.",
    "Nearest growth: 3 up.",
  ]);
});

test("a key that steers is no tool, and the tool shows its next key", () => {
  const me = playing("R", { settings: { keys: { up: "z" } } });
  me.press("z", "u", "u");
  expect([me.screen.turns.tools[0].key, me.game.tick, me.screen.turns.turnNumber]).toEqual(["u", 0, 4]);
});

test("a saved game goes on with its undo and its redo", () => {
  const { storage } = playing("DDRRzzq");
  const me = player({ storage });
  expect(me.screen.detail.en).toMatch(/left after 2 moves$/);
  me.go("continue");
  me.press("y");
  expect(movesOf(me)).toBe("3 / par 8");
  me.press("z", "z", "z");
  expect(movesOf(me)).toBe("0 / par 8");
});

test.each([
  ["DDR", "", 3],
  ["DDRr", "yyy", 3],
  ["DDRrRz", "yyy", 1],
])("a game that is killed after %s comes back, and after '%s' is at move %i", (keys, later, tick) => {
  const killed = playing(keys);
  killed.wait(1000);
  const me = player({ storage: killed.storage });
  me.go("continue");
  me.press(...later);
  expect(me.game.tick).toBe(tick);
});

test("a clear can be undone and bettered, for one record at any speed, shown in moves", () => {
  const me = playing(LONGER, { settings: { tickMs: 90, forgiving: true } });
  expect(me.banner).toContain("Missed 3 stars by 2 moves");
  me.type(`${"z".repeat(10)}${SHORTEST}v`);
  me.wait(5000);
  expect(me.banner).toEqual(["Solved", "Replay", "8 moves (par 8), unaided"]);
  expect(playing(LONGER, { storage: me.storage }).banner).toContain("Best: 8 moves, unaided");
  const later = player({ storage: me.storage });
  later.go("stages", "records");
  expect(later.screen.rows.map(({ value }) => value.en)).toEqual(["8 moves, unaided"]);
  later.press("enter");
  expect(later.screen.lines[0].en).toBe("Your record: 8 moves, unaided, by turns");
});

test("a challenge is won or lost in moves, and no ghost shows the solution", () => {
  const replay = playing(LONGER).app.saves.lastGame();
  const me = playing("");
  me.app.show(screenFor(me.app, { stages: [{ stage: PUZZLE }], replay }), 0);
  me.go("main");
  expect(me.banner).toContain("To beat: 10 moves, unaided");
  expect([me.screen.board.ghost, me.screen.lessons]).toEqual([undefined, []]);
  me.type(`RRzz${SHORTEST}`);
  expect(me.banner).toContain("You beat it by 2 moves!");
});

test("a stage on a clock is practised from its start or from just before a death, for no record", () => {
  const stages = [stageOf(NOOK, { ...SETTINGS, par: 8 })];
  const me = playing(`t${SHORTEST}`, { stages });
  expect(me.banner).toEqual(["Stage cleared", "You: 8 moves", "Practice earns no record or stars."]);
  expect([me.screen.banner.stars, me.app.records.dates()]).toEqual([undefined, []]);
  me.press("v");
  me.wait(5000);
  expect([me.banner, me.app.saves.hasLastGame()]).toEqual([["Stage cleared", "Replay", "8 moves"], false]);
  const fallen = playing("R", { stages });
  fallen.wait(5000);
  fallen.press("t");
  expect([fallen.game.status, movesOf(fallen), fallen.screen.facts[0].en]).toEqual([
    "playing",
    "2",
    "practice",
  ]);
});

test("Continue says that a saved game is practice", () => {
  const { storage } = playing("tDq", { stages: [stageOf(NOOK, SETTINGS)] });
  expect(player({ storage }).screen.rows[0].value.en).toMatch(/, practice$/);
});

test("practice goes on through a campaign", () => {
  const stages = [1, 2].map(() => stageOf(NOOK, SETTINGS));
  const me = playing(`t${SHORTEST}`, { stages });
  me.press("enter");
  expect(me.screen.facts.slice(0, 2).map(({ en }) => en)).toEqual(["Stage 2/2", "practice"]);
});
