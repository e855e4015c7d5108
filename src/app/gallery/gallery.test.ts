import { describe, expect, test } from "vitest";
import { frozenReplays } from "../../../test/support/frozen.js";
import { stageOf } from "../../../test/support/pictures.js";
import { player } from "../../../test/support/player.js";
import { unplaced } from "../../formats/open-any.js";
import { parseReplay } from "../../formats/replay/replay.js";
import { screenAt } from "../addresses.js";
import { CAMPAIGNS, dailyLevel, levelsOf } from "../campaigns/campaign.js";
import { parOf, starsFor } from "../campaigns/stars.js";
import { screenFor } from "../opening.js";

const SNACK = stageOf("XXXXXXXX X......X X+.<oo.X X......X XXXXXXXX", { mission: { growth: 1 } });
const CLEAR = parseReplay(frozenReplays.find(({ name }) => name === "classic-1.json").text);

/** A player whose host notes what is shared. */
function sharer(options) {
  const shared = [];
  return Object.assign(
    player({ ...options, host: { share: (...what) => shared.push(what), ...options?.host } }),
    { shared },
  );
}

function receive(me, { replay, stage = replay.stage }) {
  me.app.show(screenFor(me.app, { stages: [unplaced(stage)], replay }), 0);
}

describe("stars", () => {
  test("one for a clear, two within 1.6 times par, three within 1.1", () => {
    expect([undefined, 65, 64, 45, 44].map((ticks) => starsFor(ticks, { ticks: 40, pace: "clock" }))).toEqual(
      [0, 1, 2, 2, 3],
    );
  });

  test("by turns the third takes par itself", () => {
    expect([65, 41, 40, 39].map((ticks) => starsFor(ticks, { ticks: 40, pace: "turns" }))).toEqual([
      1, 2, 3, 3,
    ]);
  });

  test("a stage that states its par has them", () => {
    const me = player();
    const id = me.app.myStages.add({ ...SNACK.design, par: 2 });
    me.choose("stages");
    expect(me.row(`mine-${id}/1`).stars).toEqual({ earned: 0, most: 3 });
    me.choose(`mine-${id}/1`);
    me.playWell();
    expect(me.screen.banner.stars).toMatchObject({ earned: 3, before: 0 });
  });

  test("every stage of a campaign has a par", () => {
    for (const level of CAMPAIGNS.flatMap(levelsOf)) expect(parOf(level).ticks).toBeGreaterThan(0);
  });

  test("come from the best record at any speed, and the next one's time is shown at the speed in use", () => {
    const me = player();
    const slow = { ...CLEAR, tickMs: 90, final: { ...CLEAR.final, tick: 80 } };
    me.app.records.submit({ campaign: CAMPAIGNS[0], index: 0 }, slow, "2027-01-01T00:00:00Z");
    me.choose("stages");
    expect([me.row("classic/1").stars, me.row("classic/1").value.en]).toEqual([
      { earned: 2, most: 3 },
      "7.2 s (wild)",
    ]);
    expect(me.screen.sections[0].stars).toEqual({ earned: 2, most: 12 });
    me.choose("classic/1");
    expect(me.screen.starGoal).toMatchObject({ earned: 2, next: 3, time: { en: "31 s" }, missed: false });
  });
});

test("arrows move about the gallery, and change no setting", () => {
  const me = player();
  me.choose("stages");
  const focusAfter = (key) => {
    me.press(key);
    return me.screen.rows[me.screen.focus].id;
  };
  expect(["down", "right", "down", "left", "left"].map(focusAfter)).toEqual([
    "classic/2",
    "course/1",
    "course/2",
    "course/1",
    "classic/1",
  ]);
  expect(me.storage.list()).toEqual([]);
});

test("all records are listed, the newest first and a page at a time, and each can be raced", () => {
  const me = player();
  for (let day = 10; day < 62; day++)
    me.app.records.submit(
      { campaign: CAMPAIGNS[0], index: 0 },
      { ...CLEAR, tickMs: 100 + day },
      `20${day}-01-01T00:00:00Z`,
    );
  me.go("stages", "records");
  expect([me.screen.rows.length, me.screen.detail.en]).toEqual([51, "161 ms. Set on 2061-01-01."]);
  me.choose("earlier");
  me.press("enter", "enter");
  expect([me.screen.tickMs, me.screen.board.ghost.cells.length]).toEqual([
    111,
    CLEAR.stage.start.snake.length,
  ]);
});

describe("a ghost", () => {
  test("a record is raced on its seed, and the result gives the lead", () => {
    const me = player({ stages: [SNACK] });
    for (const key of ["up", "left", "left", "down"]) {
      me.press(key);
      me.wait(500);
    }
    const seed = me.screen.facts.at(-1);
    me.wait(500);
    me.press("g");
    expect([me.screen.facts.at(-1), me.banner[2]]).toEqual([seed, "Ghost: 4 ticks, 2 s"]);
    me.playWell(1);
    expect([me.screen.board.ghost.cells[0], me.game.snake[0]]).toEqual([
      [3, 1],
      [2, 2],
    ]);
    me.playWell();
    expect(me.banner).toContain("2 ticks ahead of the ghost!");
  });

  test("a challenge is its stage, seed and speed, earns stars, and is answered with a replay", () => {
    const me = sharer();
    receive(me, { replay: { ...CLEAR, tickMs: 150 } });
    expect(me.screen.rows.map(({ label }) => label.en).slice(0, 2)).toEqual(["Beat it", "Watch"]);
    me.press("enter");
    me.playWell();
    me.wait(500);
    me.press("c");
    expect(me.shared[0][0].replay).toMatchObject({
      seed: CLEAR.seed,
      tickMs: 150,
      final: { status: "cleared" },
    });
    expect(me.screen.banner.stars.earned).toBeGreaterThan(0);
    expect(me.app.myStages.list()).toEqual([]);
  });

  test("a given speed wins, and another seed leaves no ghost", () => {
    const me = player({ seed: CLEAR.seed + 1, settings: { tickMs: 90 } });
    receive(me, { replay: CLEAR });
    me.press("enter");
    expect([me.screen.tickMs, me.screen.facts.at(-1).en, me.screen.board.ghost]).toEqual([
      90,
      `seed ${CLEAR.seed + 1}`,
      undefined,
    ]);
  });
});

describe("the daily", () => {
  test("today's counts for the streak and a past one only as played, and the result is lines for a chat", () => {
    const me = sharer();
    me.app.preferences.change({ dailies: ["2027-01-30"] });
    me.choose("daily");
    for (const day of ["2027-01-29", "2027-01-31"]) {
      me.choose(day);
      me.playWell();
      me.wait(1000);
      me.press("c", "q");
    }
    expect(me.screen.lines[0].en).toBe("3 days played. Streak: 2 days.");
    expect(me.shared[1][1].en).toMatch(/^snakegame daily 2027-01-31\nCleared in \d+ ticks.*\n2-day streak\n/);
  });

  test("a shared one keeps its seed", () => {
    const { campaign } = dailyLevel("2026-05-05");
    const me = player();
    receive(me, { stage: campaign.stage(0) });
    expect(me.screen.facts.at(-1).en).toBe(`seed ${campaign.seed}`);
  });
});

describe("My stages", () => {
  const names = (me) =>
    me.screen.rows.filter(({ group, picture }) => group === "mine" && picture).map(({ label }) => label.en);

  test("an opened stage is kept, and can be renamed, copied, moved, deleted and brought back", () => {
    const me = player();
    receive(me, { stage: SNACK });
    me.press("q");
    me.choose("stages");
    const first = () => me.screen.rows.find(({ group }) => group === "mine").id;
    me.more(first());
    me.choose("rename");
    me.send({ type: "text", text: " 간식 " });
    me.choose("copy");
    me.more(first());
    me.choose("position", 1);
    me.press("q");
    expect(names(me)).toEqual([expect.stringMatching(/간식.+|.+간식/), "간식"]);
    me.more(first());
    me.choose("delete");
    expect(names(me)).toEqual(["간식"]);
    me.choose("deleted");
    me.press("enter");
    expect(names(me)).toHaveLength(2);
  });

  const named = (en, rows = SNACK.design.rows) => ({ ...SNACK.design, rows, name: { en, ko: en } });
  const LONE_GATE = SNACK.design.rows.with(0, "XXXGXXXX");

  test("a campaign is sent in the order chosen, which the arrows change, and takes no unfinished stage", () => {
    const me = sharer();
    const [one, two, three, lone] = [
      named("One"),
      named("Two"),
      named("Three"),
      named("Lone", LONE_GATE),
    ].map((design) => `${me.app.myStages.add(design)}/0`);
    const sent = () => me.shared.pop()?.[0].campaign.stages.map(({ name }) => name);
    me.go("stages", "send", "send");
    expect([sent(), me.app.notices[0].en]).toEqual([undefined, expect.stringMatching(/at least one/)]);
    expect(me.screen.rows.slice(2).map(({ id }) => id)).toEqual([one, two, three, lone]);
    me.go(one, two, three, lone, "send");
    expect(sent()).toEqual(["One", "Two", "Three"]);
    me.choose(three, -1);
    me.go(one, "send");
    expect([sent(), me.row(two).value.en]).toEqual([["Three", "Two"], "2 of 2"]);
    me.app.show(screenAt(me.app, me.app.trail.at(-1).address), 0);
    me.go("send");
    expect(sent()).toEqual(["Three", "Two"]);
  });

  test("an unfinished stage of a campaign is listed and can be edited, and play goes past it", () => {
    const edited = [];
    const me = player({ host: { edit: (request) => edited.push(request) } });
    const id = me.app.myStages.keepOpened([named("One"), named("Lone", LONE_GATE), named("Three")]);
    me.go("stages", id, `unfinished/${id}/1`);
    expect(me.screen.lines[0].en).toMatch(/without its 1 unfinished stage/);
    me.more(`mine-${id}/2`);
    me.choose("edit");
    expect(edited).toEqual([
      { id, index: 1 },
      { id, index: 2 },
    ]);
    me.press("q");
    me.choose(`mine-${id}/1`);
    me.playWell();
    me.wait(2000);
    me.press("enter");
    expect(me.screen.name.en).toBe("Three");

    me.app.myStages.put(id, named("Mended"), 1);
    me.press("q");
    expect(me.screen.rows.slice(0, 3).map(({ label }) => label.en)).toEqual(["One", "Mended", "Three"]);
    expect(me.screen.lines).toEqual([]);
  });

  test("a stage that is proved impossible is marked, alone or in a campaign, and then nothing wakes", () => {
    const me = player();
    const fair = { ...SNACK.design, items: { growth: 0, poison: 0, life: 0 }, gates: "none" };
    const deadEnds = {
      ...fair,
      mission: { ...SNACK.mission, growth: 2 },
      rows: ["XXXXXXXX", "X+X..X+X", "X..<oo.X", "X......X", "XXXXXXXX"],
    };
    const [possible, alone] = [fair, deadEnds].map((design) => `mine-${me.app.myStages.add(design)}/1`);
    const id = me.app.myStages.keepOpened([{ ...deadEnds, limit: 99 }, fair]);
    me.choose("stages");
    me.wait(1);
    expect([possible, alone].map((row) => me.row(row).value?.en)).toEqual([undefined, "impossible"]);
    me.choose(id);
    me.wait(1);
    expect([1, 2].map((number) => me.row(`mine-${id}/${number}`).value?.en)).toEqual([
      "impossible",
      undefined,
    ]);
    expect(me.app.wakeAt()).toBe(null);
  });

  test("renaming in one language keeps the name in the other", () => {
    const me = player();
    const id = me.app.myStages.add({ ...SNACK.design, name: { en: "Snack", ko: "간식" } });
    me.choose("stages");
    me.more(`mine-${id}/1`);
    for (const text of ["Lunch", "  "]) {
      me.choose("rename");
      me.send({ type: "text", text });
    }
    expect(me.app.myStages.get(id).name).toEqual({ en: "Lunch", ko: "간식" });
  });
});

test("every screen comes back from its address, and a game as it was left", () => {
  const me = player();
  me.choose("stages");
  me.more("course/3");
  me.choose("main");
  me.playWell(5);
  const addresses = me.app.trail.map(({ address }) => address);
  expect(addresses).toEqual([
    "",
    "stages",
    "stage/course/3",
    expect.stringMatching(/^play\/course\/3@\w{16}$/),
  ]);
  me.app.backTo(3, 0);
  const later = player({ storage: me.storage });
  for (const address of addresses.slice(1))
    later.app.push(screenAt(later.app, address, later.app.trail.at(-1)), 0);
  expect([later.banner[0], later.game.tick]).toEqual(["Paused", 5]);
  for (const nonsense of ["stage/course/99", "record/../settings.json", "campaign/x", "play/none/1", "?"])
    expect(screenAt(later.app, nonsense)).toBeUndefined();
});
