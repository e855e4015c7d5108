import { expect, test } from "vitest";
import { frozenHome } from "../../../test/support/frozen.js";
import { player } from "../../../test/support/player.js";
import { parseReplay } from "../../formats/replay/replay.js";
import { measureDepth } from "../../solver/depth.js";
import { finish } from "../../solver/work.js";
import { levelsOf, PUZZLES } from "../campaigns/campaign.js";

const onDay = (day, more) => ({ timestamp: () => new Date(`${day}T12:00`).toISOString(), ...more });
/** The release that wrote this folder had another generator. */
const returning = (day) => player({ storage: frozenHome("home-puzzles-1"), host: onDay(day) });

function storedStage({ storage }, name) {
  const texts = storage.list().map(storage.read);
  return parseReplay(texts.find((text) => text.includes(name))).stage;
}

test("the title offers the next puzzle under Play, which stays the default, and a new one after the last", () => {
  const me = player();
  expect(me.screen.rows.slice(me.screen.focus, 2).map(({ id }) => id)).toEqual(["main", "puzzle"]);
  me.go("puzzle");
  me.followHints();
  me.press("q");
  expect(me.row("puzzle").value).toEqual(PUZZLES.stage(1).design.name);
  for (const _ of levelsOf(PUZZLES).slice(1)) {
    me.go("puzzle");
    me.followHints();
    me.press("q");
  }
  me.go("puzzle");
  me.wait(0);
  expect(me.screen.name.en).toMatch(/grade 1$/);
});

test("a past day's puzzle is the one that the day had, and mends no streak", () => {
  const onTime = player({ host: onDay("2027-02-01") });
  onTime.go("puzzles", "daily");
  onTime.wait(0);
  const late = player({ host: onDay("2027-02-02") });
  late.go("daily", "past-puzzles", "2027-02-01");
  late.wait(0);
  expect(late.game.stage.design).toEqual(onTime.game.stage.design);
  late.followHints();
  late.press("q");
  expect(late.row("2027-02-01").stars.earned).toBe(3);
  late.press("q");
  expect(late.screen.lines[0].en).toBe("1 day played. Streak: 0 days.");
});

test.each([
  ["2027-02-01", ["daily", "daily-puzzle"]],
  ["2027-02-01", ["puzzles", "daily"]],
  ["2027-02-03", ["daily", "past-puzzles", "2027-02-01"]],
])("on %s, a day with a record is solved and opens the record's puzzle from %j", (today, path) => {
  const me = returning(today);
  me.go(...path.slice(0, -1));
  expect(me.row(path.at(-1)).value.en).toBe("12 moves");
  me.go(path.at(-1));
  expect(me.game.stage.design).toEqual(storedStage(me, "Daily puzzle 2027-02-01").design);
});

test("a day with a save opens it as it was left, and its result claims nothing about hints", () => {
  const me = returning("2027-02-03");
  me.go("daily", "past-puzzles");
  expect(me.row("2027-02-02").value.en).toBe("begun");
  me.go("2027-02-02");
  expect([me.game.tick, me.game.stage.design]).toEqual([
    2,
    storedStage(me, "Daily puzzle 2027-02-02").design,
  ]);
  expect(me.app.top.current.replay.hints).toBeUndefined();
});

test("new puzzles are counted at their measured grade, whatever their names say", () => {
  const me = returning("2027-02-03");
  const { grade } = finish(measureDepth(storedStage(me, "grade 5")));
  expect(grade).toBeLessThan(5);
  me.go("puzzles");
  me.app.preferences.change({ grade: 1 });
  me.wait(0);
  expect(me.screen.lines[1].en).toBe(`New puzzles solved: 1 at grade ${grade}.`);

  const beginner = player();
  beginner.go("puzzles", "new");
  beginner.wait(0);
  beginner.followHints();
  beginner.press("q");
  beginner.wait(0);
  expect(beginner.screen.lines[1].en).toBe("New puzzles solved: 1 at grade 1.");
});

test("a result is shared without its moves from every screen, unless the sender asks for them", () => {
  const sent = [];
  const me = player({ host: { share: (shared, lines) => sent.push([Object.keys(shared), lines?.en]) } });
  me.go("puzzle");
  me.press("right", "down", "down", "left", "left", "up", "up", "right", "up", "c", "v", "c", "q", "q");
  me.go("stages", "records");
  me.press("enter");
  me.go("share", "watch");
  me.press("c", "q");
  me.go("send");
  const lines = "snakegame puzzle: Last bite\nSolved in 9 moves (par 9), unaided\nCan you solve it?";
  expect(sent).toEqual([...Array(4).fill([["stage"], lines]), [["replay"], undefined]]);
});
