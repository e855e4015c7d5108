// Reload, Back, Continue and a restarted terminal give that very game, result or replay.
import { describe, expect, test } from "vitest";
import { frozenHome, frozenReplays } from "../../test/support/frozen.js";
import { stageOf } from "../../test/support/pictures.js";
import { player } from "../../test/support/player.js";
import { reloaded, tab } from "../../test/support/tabs.js";
import { buildStage } from "../engine/stage/stage.js";
import { unplaced } from "../formats/open-any.js";
import { parseReplay, playReplay } from "../formats/replay/replay.js";
import { verbatim } from "../text/text.js";
import { screenAt } from "./addresses.js";
import { campaignOfStages, findCampaign } from "./campaigns/campaign.js";
import { screenFor } from "./opening.js";
import { playLevel } from "./play/open-game.js";
import { exportData, importData } from "./storage/transfer.js";

const SNACK = stageOf("XXXXXXXX X......X X+.<oo.X X......X XXXXXXXX", { mission: { growth: 1 } });
const LANE = stageOf(`oo>${".".repeat(17)} ${Array(4).fill(".".repeat(20)).join(" ")}`);
const frozen = (name) => parseReplay(frozenReplays.find((each) => each.name === name).text);
const seedOf = (me) => me.screen.facts.at(-1).en;
const ticksSaved = (me) => me.app.saves.summaries().map(({ ticks }) => ticks);

function open(me, ...stages) {
  me.app.push(playLevel(me.app, { campaign: campaignOfStages(stages), index: 0 }), 0);
  return me;
}

/** Goes straight on for some ticks, and pauses. */
function drift(me, ticks) {
  me.press("space");
  me.wait(ticks * me.screen.tickMs);
  me.press("p");
  return me;
}

function challenge(me, replay) {
  me.app.show(screenFor(me.app, { stages: [unplaced(replay.stage)], replay }), 0);
  me.press("enter");
  return me;
}

function slowClear(tickMs) {
  const opening = { stage: SNACK, seed: 77, moves: "ULLD", tickMs, forgiving: false };
  return { ...opening, final: playReplay(opening) };
}

describe("a reload", () => {
  test("gives each of two tabs its own game", () => {
    const first = tab();
    const second = tab({ storage: first.storage });
    for (const [me, level, ticks] of [
      [first, "course/2", 3],
      [second, "course/3", 5],
    ]) {
      me.go("stages", level);
      me.playWell(ticks);
      me.press("p");
    }
    for (const me of [first, second])
      expect(reloaded(me).game).toMatchObject({ tick: me.game.tick, snake: me.game.snake });
  });

  test("gives a map that was just opened, on its seed, and Continue does not offer it", () => {
    const me = drift(open(tab(), LANE), 2);
    me.press("q");
    const again = reloaded(open(me, SNACK));
    expect([again.game.stage.width, again.banner[0], seedOf(again)]).toEqual([8, "Ready", seedOf(me)]);
    expect(ticksSaved(again)).toEqual([2]);
  });

  test("gives a result as it was, and its replay, whatever has been played since", () => {
    const me = tab({ settings: { tickMs: 250 } });
    me.go("stages", "course/1");
    me.playWell();
    me.wait(500);
    drift(open(tab({ storage: me.storage }), LANE), 2);
    const again = reloaded(me);
    expect([again.screen.banner, again.banner.at(-1)]).toEqual([me.screen.banner, "New record!"]);
    again.press("v");
    expect(reloaded(again).screen.playback).toEqual({ lastTick: me.game.tick });
  });

  test("gives the victory with every clear, though the terminal was restarted on the way", () => {
    const { storage } = player();
    let me = null;
    for (let stage = 1; stage <= 4; stage++) {
      me = stage < 4 ? player({ storage }) : tab({ storage });
      me.go("stages", `classic/${stage}`);
      me.playWell();
      me.wait(500);
    }
    me.press("enter");
    const again = reloaded(me);
    expect([again.screen.kind, again.screen.rows.length]).toEqual(["victory", 5]);
    expect(again.screen.rows).toEqual(me.screen.rows);
    expect(again.app.preferences.current.campaign).toBe("course");
    again.app.backTo(1, 0);
    expect(again.row("main").value.en).toBe("Course 1/14");
  });

  test("gives the autopilot's game on the same seed", () => {
    const me = tab();
    me.choose("stages");
    me.more("course/2");
    me.choose("watch");
    expect(reloaded(me).screen.facts).toEqual(me.screen.facts);
  });

  test("of an address that names only a level, or a game from another browser, starts anew as a menu does", () => {
    const { app } = player({ storage: frozenHome("home-1-played") });
    const tickAt = (address) => screenAt(app, address).view().board.tick;
    expect(["play/classic/2", "play/classic/3", "play/classic/2@0123456789abcdef"].map(tickAt)).toEqual([
      0, 0, 0,
    ]);
    expect(app.saves.summaries().map(({ ticks }) => ticks)).toContain(12);
  });

  test("keeps only so many results, but does not drop a campaign's results so far for them", () => {
    const me = tab();
    me.go("stages", "course/1");
    me.playWell();
    open(me, SNACK);
    for (let game = 0; game < 25; game++) {
      me.press("space", "right");
      me.wait(500);
      me.press("enter");
    }
    expect(me.storage.list().filter((name) => name.startsWith("recent-"))).toHaveLength(21);
    expect(me.app.saves.clearsBefore({ campaign: findCampaign("course"), index: 1 })).toMatchObject([
      { index: 0 },
    ]);
  });
});

describe("the further position wins", () => {
  function twoWindows() {
    const first = drift(open(tab(), LANE), 2);
    const second = tab({ storage: first.storage });
    second.choose("continue");
    return [first, drift(second, 7)];
  }

  test("over a tab that was left behind, which then shows it", () => {
    const [stale, further] = twoWindows();
    further.press("q");
    for (const type of ["reload", "interrupt"]) stale.send({ type });
    expect([ticksSaved(further), further.app.saves.lastGame().final.tick, stale.game.tick]).toEqual([
      [9],
      9,
      9,
    ]);
  });

  test("in a terminal, where nothing tells of the other window, and the key that finds it out moves nothing", () => {
    const [stale] = twoWindows();
    stale.press("down");
    expect([stale.banner[0], stale.game.tick, stale.app.notices.length]).toEqual(["Paused", 9, 1]);
  });

  test("when both windows play at once", () => {
    const behind = drift(open(tab(), LANE), 2);
    behind.press("space");
    const ahead = tab({ storage: behind.storage });
    ahead.choose("continue");
    drift(ahead, 7);
    behind.wait(1000);
    behind.press("q");
    expect([ticksSaved(ahead), ahead.app.saves.lastGame().final.tick]).toEqual([[9], 9]);
  });

  test("and a game that has ended does not come back", () => {
    const [stale, further] = twoWindows();
    const backup = exportData(further.app);
    further.press("space", "left");
    stale.send({ type: "interrupt" });
    importData(stale.app, backup);
    expect([ticksSaved(stale), stale.banner[0]]).toEqual([[], "Game over"]);
  });

  test("in imports, in either order", () => {
    const me = drift(open(player(), LANE), 2);
    const backups = [exportData(me.app), exportData(drift(me, 7).app)];
    for (const order of [backups, backups.toReversed()]) {
      const other = player();
      for (const backup of order) importData(other.app, backup);
      expect(ticksSaved(other)).toEqual([9]);
    }
  });

  test("in imports of an earlier release's saves, which have no id", () => {
    const me = drift(open(player(), LANE), 2);
    const withoutId = () => exportData(me.app).replace(/\\"game\\": .*?\\n/, "");
    const backups = [withoutId(), drift(me, 7) && withoutId()];
    expect(backups.join()).not.toContain("steps");
    for (const order of [backups, backups.toReversed()]) {
      const other = player();
      for (const backup of order) importData(other.app, backup);
      expect(ticksSaved(other)).toEqual([9]);
    }
  });

  test("but another stage with the same name, seed and moves is another game", () => {
    const wider = buildStage({ ...LANE.design, rows: LANE.design.rows.map((row) => `${row}.`) });
    const [me, other] = [LANE, wider].map((stage) => drift(open(player({ seed: 1 }), stage), 2));
    for (const backup of [exportData(other.app), exportData(other.app).replace(/\\"game\\": .*?\\n/, "")]) {
      const both = player();
      for (const each of [exportData(me.app), backup]) importData(both.app, each);
      expect(ticksSaved(both)).toEqual([2, 2]);
    }
  });
});

describe("a race", () => {
  test("that is left and continued keeps its ghost, verdict, seed and speed", () => {
    const me = challenge(player(), slowClear(150));
    drift(me, 1).press("q");
    const later = player({ storage: me.storage });
    later.choose("continue");
    expect(later.screen.board.ghost.cells[0]).toEqual([3, 1]);
    later.playWell();
    later.wait(500);
    expect(later.banner).toContain("2 ticks ahead of the ghost!");
    later.press("enter");
    expect([seedOf(later), later.screen.tickMs]).toEqual(["seed 77", 150]);
  });

  test("that is won makes the winning game the next ghost, and one that is lost does not", () => {
    const me = challenge(player(), slowClear(500));
    const nextGhost = (...keys) => {
      me.press(...keys);
      me.wait(2000);
      me.press("r");
      return me.banner.at(-1);
    };
    expect([nextGhost("space", "right"), nextGhost("space")]).toEqual([
      "Ghost: 4 ticks, 2 s",
      "Ghost: 2 ticks, 1 s",
    ]);
  });

  test("names the ghost's speed where the command line gives another", () => {
    const me = challenge(player({ settings: { tickMs: 90 } }), slowClear(500));
    expect(me.banner.at(-1)).toBe("Ghost: 4 ticks, 2 s (classic speed)");
  });

  test("on Course 7 does not move a new player's Play", () => {
    const me = player();
    const before = me.row("main").value;
    challenge(me, frozen("course-7.json")).playWell();
    expect([me.banner[0], player({ storage: me.storage }).row("main").value]).toEqual([
      "Stage cleared",
      before,
    ]);
  });
});

test("a best that was set at another speed is given as it was played, on every screen", () => {
  const me = player();
  const stage = buildStage({ ...SNACK.design, name: verbatim("Snack"), par: 2 });
  open(me, stage).playWell();
  me.app.preferences.change({ tickMs: 150 });
  me.wait(500);
  me.press("enter");
  expect(me.screen.starGoal.time.en).toBe("1 s (classic)");
  for (const key of ["up", "left", "left", "down"]) {
    me.press(key);
    me.wait(150);
  }
  expect(me.banner.at(-1)).toBe("Best: 2 ticks, 1 s (classic speed)");
  me.wait(500);
  me.press("q");
  me.go("stages", "records");
  expect(me.screen.rows.map(({ value }) => value.en)).toEqual([
    "4 ticks, 0.6 s (fast)",
    "2 ticks, 1 s (classic)",
  ]);
});

describe("a campaign's place", () => {
  const clearsBefore = ({ app }, index) =>
    app.saves.clearsBefore({ campaign: findCampaign("course"), index });

  test("moves on to Adventure once every stage of the Course is cleared, whichever comes last", () => {
    const me = player();
    const clear = (number) => {
      me.app.show(screenAt(me.app, `play/course/${number}`), 0);
      for (me.playWell(); me.game.status !== "cleared"; me.playWell()) {
        me.wait(500);
        me.press("r");
      }
      me.wait(500);
      me.press("enter");
    };
    for (let number = 2; number <= 14; number++) clear(number);
    expect(me.screen.lines[0].en).toContain("cleared 13 of 14");
    expect(me.screen.rows[me.screen.focus].value).toEqual(findCampaign("course").stage(0).design.name);
    clear(1);
    expect([me.screen.heading.en, me.screen.detail.en]).toEqual([
      "Victory!",
      expect.stringContaining("Adventure"),
    ]);
    me.choose("done");
    expect(me.row("main").value.en).toBe("Adventure 1/12");
  });

  test("keeps its results when the next stage is left, and begun again", () => {
    const me = player();
    me.choose("main");
    me.playWell();
    me.wait(500);
    me.press("enter");
    me.playWell(2);
    me.press("q");
    expect(clearsBefore(me, 1)).toMatchObject([{ index: 0 }]);
  });

  test("outlasts practice, which Continue gives in moves", () => {
    const me = open(player(), SNACK, LANE);
    me.playWell();
    me.wait(500);
    me.press("enter", "t", "right", "q");
    expect(ticksSaved(me)).toEqual([1, 0]);
    expect(me.screen.detail.en).toMatch(/\b1 move\b/);
  });
});
