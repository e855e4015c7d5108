import { afterEach, expect, test, vi } from "vitest";
import { frozenHome } from "../../../test/support/frozen.js";
import { stageOf } from "../../../test/support/pictures.js";
import { player } from "../../../test/support/player.js";
import { memoryStorage } from "../host.js";
import { playLevel } from "../play/open-game.js";
import { campaignOfStages } from "./campaign.js";
import { streakOf } from "./streak.js";

afterEach(() => vi.unstubAllEnvs());

/** A player whose clock the test sets, with the days that they have played in a release that went by UTC. */
function at(zone, time, dailies) {
  vi.stubEnv("TZ", zone);
  const clock = { time };
  const storage = memoryStorage();
  if (dailies) storage.write("settings.json", JSON.stringify({ snakegame: "settings", format: 1, dailies }));
  const me = player({ storage, host: { timestamp: () => new Date(clock.time).toISOString() } });
  return Object.assign(me, { clock });
}

/** Loses a daily at once, which counts as having played it. */
function tryDaily(me, day) {
  me.go("daily", day);
  me.press("space");
  me.wait(60_000);
  me.press("q", "q");
}

test("a streak lasts until a whole day has been missed", () => {
  const days = ["2027-02-26", "2027-02-28", "2027-03-01"];
  const streakOn = (today) => streakOf(at("UTC", `${today}T12:00Z`, days).app);
  expect(["2027-03-01", "2027-03-02", "2027-03-03"].map(streakOn)).toEqual([2, 2, 0]);
});

test("a daily that is begun before midnight counts, though it is left and finished after", () => {
  const me = at("Asia/Seoul", "2027-01-31T23:59:50+09:00");
  me.go("daily", "2027-01-31");
  expect(me.screen.hint.en).toBe("The same stage and seed for everyone.");
  me.playWell(3);
  me.clock.time = "2027-02-01T00:00:10+09:00";
  me.press("q", "q");
  me.choose("continue");
  me.press("space");
  me.wait(60_000);
  expect(me.app.preferences.current.dailies).toEqual(["2027-01-31"]);
});

test("the Daily screen wakes at the player's midnight, and moves on to the new day", () => {
  const me = at("Asia/Seoul", "2027-02-01T23:00+09:00");
  me.choose("daily");
  me.send({ type: "focus", row: 0 });
  me.wait(0);
  // The day's puzzle is made first.
  me.wait(0);
  expect([me.screen.rows[0].id, me.app.wakeAt()]).toEqual(["2027-02-01", 3_600_000]);
  me.clock.time = "2027-02-02T00:00+09:00";
  me.wait(3_600_000);
  expect(me.screen.rows[me.screen.focus]).toMatchObject({ id: "2027-02-02", group: "today" });
});

test("after a sleep through midnight, Enter on the Daily screen plays the new day", () => {
  const me = at("UTC", "2027-02-01T23:00Z");
  me.choose("daily");
  me.send({ type: "focus", row: 0 });
  me.clock.time = "2027-02-02T07:00Z";
  me.press("enter");
  expect(me.screen.name.en).toBe("Daily 2027-02-02");
});

test("in Korea, the day that the change to local dates leaps over breaks no streak, but a later one does", () => {
  // By UTC it is still the 31st, whose daily the player has yet to play.
  const me = at("Asia/Seoul", "2027-02-01T08:00+09:00", ["2027-01-29", "2027-01-30"]);
  expect(streakOf(me.app)).toBe(2);
  tryDaily(me, "2027-02-01");
  const streakOn = (day) => {
    me.clock.time = `${day}T08:00+09:00`;
    return streakOf(me.app);
  };
  expect(["2027-02-01", "2027-02-02", "2027-02-03"].map(streakOn)).toEqual([3, 3, 0]);
});

test("a streak that was broken by UTC stays broken", () => {
  expect(streakOf(at("Asia/Seoul", "2027-02-01T10:00+09:00", ["2027-01-29", "2027-01-30"]).app)).toBe(0);
});

test("in America, tomorrow's daily counts if it was played while it was today's by UTC", () => {
  const me = at("America/Los_Angeles", "2027-01-31T20:00-08:00", ["2027-01-30", "2027-01-31", "2027-02-01"]);
  expect(streakOf(me.app)).toBe(3);
});

test("yesterday's daily does not count in the hours when it is still today's by UTC", () => {
  const me = at("Asia/Seoul", "2027-02-01T08:00+09:00");
  me.go("daily", "2027-01-31");
  me.playWell();
  me.wait(1000);
  me.press("q");
  expect(me.screen.lines[0].en).toBe("1 day played. Streak: 0 days.");
});

test("a campaign with a day, such as the daily puzzle's, counts for the same streak, and its save keeps the day", () => {
  const me = at("UTC", "2027-01-31T23:59Z", ["2027-01-30"]);
  const stage = stageOf("XXXXXXXX X......X X+.<oo.X X......X XXXXXXXX", { mission: { growth: 1 } });
  me.app.push(
    playLevel(me.app, { campaign: { ...campaignOfStages([stage]), day: "2027-01-31" }, index: 0 }),
    0,
  );
  me.playWell(1);
  me.press("q");
  me.clock.time = "2027-02-01T00:01Z";
  me.choose("continue");
  me.playWell();
  expect(streakOf(me.app)).toBe(2);
});

test("frozen settings say which daily stages were played, also where they earned no day of the streak", () => {
  const me = player({
    storage: frozenHome("daily-stages-1"),
    host: { timestamp: () => "2026-12-31T12:00:00.000Z" },
  });
  me.choose("daily");
  expect(["2026-12-29", "2026-12-28"].map((day) => me.row(day).value?.en)).toEqual(["played", undefined]);
});
