import { describe, expect, test } from "vitest";
import { fillable, noticesOf, openData, savedGames } from "../../../test/support/data.js";
import { stageOf } from "../../../test/support/pictures.js";
import { player } from "../../../test/support/player.js";
import { buildStage } from "../../engine/stage/stage.js";
import { playReplay } from "../../formats/replay/replay.js";
import { Problem } from "../../text/problem.js";
import { verbatim } from "../../text/text.js";
import { campaignOfStages } from "../campaigns/campaign.js";
import { memoryStorage } from "../host.js";
import { newSoloGame } from "../play/new-games.js";
import { damagedFileOf } from "./document-store.js";
import { MAX_SAVES } from "./saves.js";

const SNACK = stageOf(
  `
  XXXXXXXX
  X......X
  X+.<oo.X
  X......X
  XXXXXXXX`,
  { mission: { growth: 1 } },
);
const LEVEL = { campaign: campaignOfStages([SNACK]), index: 0 };
const filesOf = (storage, prefix) => storage.list().filter((name) => name.startsWith(prefix));
const dayOf = (day) => new Date(Date.UTC(2027, 0, day)).toISOString();

function game(seed, moves = "L") {
  const opening = { stage: SNACK, seed, moves, tickMs: 500, forgiving: false };
  return { ...opening, final: playReplay(opening) };
}

function keep(app, level, replay) {
  app.saves.keep({ ...newSoloGame(app, level), replay, steps: replay.moves.length });
}

/** A player who has made one move, and paused. */
function paused(storage) {
  const me = player({ storage, stages: [SNACK] });
  me.press("left");
  me.wait(500);
  me.press("p");
  return me;
}

function finish(me) {
  me.press("space");
  me.wait(500);
}

test("a save stays until the record that ends it is written, which is tried again", () => {
  const storage = fillable();
  const me = paused(storage);
  storage.isFull = true;
  me.app.preferences.change({ muted: true });
  finish(me);
  expect(noticesOf(me.app)).toEqual(["Cannot save (full). You can still play."]);
  expect([filesOf(storage, "save").length, filesOf(storage, "record").length]).toEqual([1, 0]);
  expect(me.app.records.of(LEVEL)).toMatchObject([{ ticks: 2 }]);
  storage.isFull = false;
  me.send({ type: "interrupt" });
  expect([filesOf(storage, "save").length, filesOf(storage, "record").length]).toEqual([0, 1]);
});

test("the word that saving failed goes as soon as any write has saved all", () => {
  const storage = fillable();
  storage.isFull = true;
  const { app } = paused(storage);
  expect(app.view()).toMatchObject({
    unsaved: true,
    notices: [{ en: expect.stringMatching(/Cannot save/) }],
  });
  storage.isFull = false;
  app.preferences.change({ muted: true });
  expect(app.view()).toMatchObject({ unsaved: false, notices: [] });
});

test("a save that failed is written once it can be, with no further move", () => {
  const storage = fillable();
  storage.isFull = true;
  const me = paused(storage);
  storage.isFull = false;
  me.send({ type: "interrupt" });
  expect(openData(storage).saves.summaries()).toMatchObject([{ ticks: 1 }]);
});

test("a paused game is saved again if another window took it on and restarted it", () => {
  const storage = memoryStorage();
  const first = paused(storage);
  const { saves } = openData(storage);
  saves.forget(savedGames({ saves })[0]);
  first.send({ type: "reload" });
  expect(saves.summaries()).toMatchObject([{ ticks: 1 }]);
});

test("two windows keep each other's keys and wins, and settings that they do not know", () => {
  const storage = memoryStorage();
  storage.write("settings.json", '{"snakegame": "settings", "format": 1, "later": [1]}');
  const [one, two] = [openData(storage), openData(storage)];
  one.preferences.update(({ keys }) => ({ keys: { ...keys, up: "i" } }));
  two.preferences.update(({ keys }) => ({ keys: { ...keys, down: "o" } }));
  for (const { preferences } of [one, two]) preferences.countWin("hard");
  one.command({ type: "reload" }, 0);
  expect(one.preferences.current).toMatchObject({
    keys: { up: "i", down: "o" },
    wins: { hard: 2 },
    later: [1],
  });
});

test("the oldest save makes way with a notice, even when the clock is set back", () => {
  let seed = 1;
  const { app } = player({ host: { timestamp: () => dayOf(200 - seed) } });
  for (; seed <= MAX_SAVES + 2; seed++) keep(app, LEVEL, game(seed));
  const seeds = app.saves.summaries().map(({ seed }) => seed);
  expect([seeds.length, seeds[0], seeds.at(-1)]).toEqual([MAX_SAVES, MAX_SAVES + 2, 3]);
  expect(noticesOf(app)).toEqual([expect.stringMatching(/Only 100 unfinished games/)]);
});

test.each([
  [30, 31, []],
  [110, 1, [expect.stringMatching(/too large for a save/)]],
])("a save with %i wordy stages after its own holds %i", (count, size, notices) => {
  const wordy = buildStage({ ...SNACK.design, hint: { en: "a".repeat(20_000), ko: "b".repeat(20_000) } });
  const app = openData();
  const campaign = campaignOfStages([SNACK, ...Array(count).fill(wordy)], verbatim("Long"));
  keep(app, { campaign, index: 0 }, game(1));
  const kept = savedGames(app)[0].level.campaign;
  expect([kept.size, kept.name.en === "Long", noticesOf(app)]).toEqual([size, size > 1, notices]);
});

test("a record or save that was changed is not listed, though listing plays no intact one", () => {
  const storage = memoryStorage();
  const app = openData(storage);
  app.records.submit(LEVEL, game(1, "LL"), dayOf(1));
  // Written with a false end, which only playing it shows.
  keep(app, LEVEL, { ...game(1), moves: "U" });
  const [record] = filesOf(storage, "record");
  storage.write(record, storage.read(record).replace('"tick":2', '"tick":1'));
  const later = openData(storage);
  expect([later.records.summaries().length, later.saves.summaries().length]).toEqual([0, 1]);
  expect(later.saves.find(later.saves.summaries()[0].gameId)).toBeUndefined();
  expect(noticesOf(later)).toEqual(Array(2).fill(expect.stringMatching(/does not match its saved result/)));
});

describe("what cannot be read", () => {
  test.each([
    ['"muted": true,\n}', /line 4: JSON allows no comma/],
    ['"muted": true\n"tickMs": 90\n}', /line 5: this is not valid JSON/],
    ['"muted": 1\n}', /line 4: "muted"/],
    ['"mut', /cut short/],
  ])("settings that end in %s are reported with the line and the cause", (end, notice) => {
    const storage = memoryStorage();
    storage.write("settings.json", `{\n"snakegame": "settings",\n"format": 1,\n${end}`);
    expect(noticesOf(openData(storage))).toEqual([expect.stringMatching(notice)]);
  });

  test("storage that refuses is called unreadable, and neither empty nor damaged", () => {
    const refuse = () => {
      throw new Problem(verbatim("permission denied"));
    };
    for (const refusing of [{ list: refuse }, { read: refuse }]) {
      const app = openData({ ...memoryStorage(), ...refusing });
      expect(app.records.summaries()).toEqual([]);
      expect(noticesOf(app)).toEqual([expect.stringMatching(/^Cannot read.*permission denied/)]);
    }
  });

  test("a damaged file that is set aside keeps its bytes, and is not reported again", () => {
    const storage = memoryStorage();
    storage.write("settings.json", "{ oops");
    const app = openData(storage);
    expect(damagedFileOf(app.notices[0])).toBe("settings.json");
    app.command({ type: "set-aside", file: "settings.json" }, 0);
    expect([app.notices, openData(storage).notices, storage.list().map(storage.read)]).toEqual([
      [],
      [],
      ["{ oops"],
    ]);
  });
});
