import { expect, test } from "vitest";
import { player } from "../../../test/support/player.js";
import { formatShareCode, parseShareCode } from "../../formats/share/share-code.js";
import { PUZZLES } from "../campaigns/campaign.js";
import { daysBefore, todayOf } from "../campaigns/days.js";
import { screenFor } from "../opening.js";
import { dailyGrade } from "./daily-puzzle.js";

const MONDAY = "2027-02-01";
const onDay = (day, more) => ({ timestamp: () => new Date(`${day}T12:00`).toISOString(), ...more });

test("any puzzle can be opened, and Play goes to the first that is unsolved", () => {
  const me = player();
  me.go("puzzles", "puzzles/2");
  me.followHints();
  me.press("q");
  expect(me.row("puzzles/2")).toMatchObject({
    stars: { earned: 3 },
    value: { en: `${PUZZLES.stage(1).par} moves` },
  });
  expect(me.screen.lines[0].en).toMatch(/^1 of \d+ solved/);
  me.go("main");
  me.followHints();
  me.press("q");
  expect(me.row("main").value).toEqual(PUZZLES.stage(2).design.name);
});

test("a new puzzle is made ahead, and then nothing wakes", () => {
  const me = player();
  me.go("puzzles");
  me.wait(0);
  expect(me.app.wakeAt()).toBeNull();
  me.go("new");
  const first = me.game.stage;
  me.wait(0);
  expect([me.screen.name.en.slice(-7), me.app.wakeAt()]).toEqual(["grade 1", null]);
  me.followHints();
  me.press("enter");
  expect(me.game.tick).toBe(0);
  expect(me.game.stage.design.rows).not.toEqual(first.design.rows);
});

test("one that is not ready opens when it is, unless the player has done something else", () => {
  const [waiting, restless] = [player(), player()];
  for (const me of [waiting, restless]) {
    me.go("puzzles", "new");
    expect(me.app.view().notices).toMatchObject([{ en: "Making your puzzle..." }]);
  }
  restless.press("down");
  for (const me of [waiting, restless]) me.wait(0);
  expect([waiting.screen.name.en.slice(-7), waiting.app.view().notices]).toEqual(["grade 1", []]);
  expect(restless.screen.kind).toBe("gallery");
});

test("dismissing the notice of the wait calls the puzzle off", () => {
  const me = player();
  me.go("puzzles", "new");
  me.app.withdraw(me.app.view().notices[0]);
  expect(me.app.view().notices).toEqual([]);
  me.wait(0);
  expect(me.screen.kind).toBe("gallery");
});

test("a saved one holds its stage and its grade, and the chosen grade is kept", () => {
  const me = player();
  me.go("puzzles", "new");
  me.wait(0);
  const { rows } = me.game.stage.design;
  me.press("up", "right", "down", "z", "q");
  me.go("grade");
  me.press("q");
  const later = player({ storage: me.storage, host: { randomSeed: () => 99 } });
  later.go("continue");
  expect(later.game.stage.design.rows).toEqual(rows);
  later.followHints();
  expect(later.screen.actions[0].label.en).toBe("new puzzle");
  later.press("q");
  later.go("puzzles");
  expect(later.row("grade").value.en).toBe("2 / 5");
});

test("the daily puzzle's grade rises from Monday to the weekend", () => {
  expect([1, 2, 3, 4, 5, 6, 7].map((day) => dailyGrade(`2027-02-0${day}`))).toEqual([1, 2, 3, 3, 4, 5, 5]);
});

test("the daily puzzle counts for the streak, also from a friend's link, which holds no moves", () => {
  let sent = null;
  const share = (shared, lines) => {
    sent = { code: formatShareCode(shared), lines: lines.en };
  };
  const me = player({ host: onDay(MONDAY, { share }) });
  me.app.preferences.change({ dailies: ["2027-01-31"] });
  me.go("daily", "daily-puzzle");
  me.wait(0);
  const { stage } = me.game;
  me.followHints();
  me.press("c", "q");
  expect(sent.lines.split("\n")).toEqual([
    `snakegame daily puzzle ${MONDAY}`,
    `Solved in ${stage.par} moves (par ${stage.par}), ${stage.par + Number(stage.design.hint.en !== "")} hints`,
    "2-day streak",
    "Can you solve it?",
  ]);
  expect(me.row("daily-puzzle").stars.earned).toBe(3);

  const opened = parseShareCode(sent.code);
  expect(opened.replay).toBeUndefined();
  const friend = player({ host: onDay(MONDAY, { randomSeed: () => 99 }) });
  friend.app.show(screenFor(friend.app, { stages: [opened] }), 0);
  friend.followHints();
  friend.press("q");
  friend.go("daily");
  friend.wait(0);
  expect(friend.screen.lines[0].en).toBe("1 day played. Streak: 1 day.");
  expect([friend.row("daily-puzzle").stars.earned, friend.app.myStages.list()]).toEqual([3, []]);
});

test.each([
  ["puzzles", "main"],
  ["daily", "daily-puzzle"],
])("a puzzle that was left is as it was when chosen again under %s", (screen, row) => {
  const me = player();
  const open = () => {
    me.go(row);
    while (me.screen.kind !== "game") me.wait(0);
  };
  me.go(screen);
  open();
  me.press("up", "down", "left", "right");
  const left = me.game;
  me.press("q");
  open();
  expect(left.tick).toBeGreaterThan(0);
  expect([me.game.tick, me.game.snake, me.app.saves.summaries().length]).toEqual([left.tick, left.snake, 1]);
});

test("a long wait shows how many boards have been tried, and can still be dismissed", () => {
  // Which seeds are slow changes with the generator, so they are tried in turn until one is.
  let [me, notice, seed] = [null, null, 0];
  while (!notice && ++seed < 20) {
    me = player({ host: { randomSeed: () => seed } });
    me.app.preferences.change({ grade: 5 });
    me.go("puzzles", "new");
    while (me.app.view().notices[0]?.en === "Making your puzzle...") me.app.advance(0);
    [notice] = me.app.view().notices;
  }
  expect(notice.en).toBe("Making your puzzle... 1000 boards tried");
  me.app.withdraw(notice);
  expect(me.app.view().notices).toEqual([]);
});

test("the Daily screen makes tomorrow's puzzle after today's, and then sleeps until midnight", () => {
  const me = player();
  me.go("daily");
  me.wait(0);
  const today = todayOf(me.app);
  for (const day of [today, daysBefore(today, -1)]) expect(me.app.puzzles.peek(day).campaign.day).toBe(day);
  expect(me.app.wakeAt()).toBeGreaterThan(60_000);
});
