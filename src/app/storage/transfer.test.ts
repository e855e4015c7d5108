import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { damaged } from "../../../test/support/damage.js";
import { fillable, openData, savedGames, setRecord, snack } from "../../../test/support/data.js";
import { FROZEN, frozenHome, frozenReplays } from "../../../test/support/frozen.js";
import { stageOf } from "../../../test/support/pictures.js";
import { playReplay } from "../../formats/replay/replay.js";
import { formatData, parseData } from "../../formats/wire/data-1.js";
import { Problem } from "../../text/problem.js";
import { campaignOfStages } from "../campaigns/campaign.js";
import { memoryStorage } from "../host.js";
import { exportData, importData, skippedNotices } from "./transfer.js";

const DATA = readFileSync(`${FROZEN}/data-1.json`, "utf8");
const filesIn = (text) => parseData(text).files;
const contentsOf = ({ host: { storage } }) =>
  Object.fromEntries(storage.list().map((name) => [name, storage.read(name)]));

function exportOf(stages, moves) {
  const app = openData();
  for (const number of stages) setRecord(app, number, moves);
  return exportData(app);
}

test("an export moves a player's files as they are, and importing it twice adds nothing", () => {
  const [old, fresh] = [openData(frozenHome("home-1-played")), openData()];
  importData(fresh, exportData(old));
  expect(contentsOf(fresh)).toEqual({ ...contentsOf(old), "settings.json": expect.any(String) });
  expect(fresh.preferences.current).toEqual({ ...old.preferences.current, localDays: expect.anything() });
  importData(fresh, DATA);
  const before = contentsOf(fresh);
  expect(importData(fresh, DATA).summary.en).toMatch(/0 records, 0 unfinished games and 0 of/);
  expect(contentsOf(fresh)).toEqual(before);
  expect(fresh.myStages.list().map(({ name }) => name.en)).toEqual(["Unfinished", "Two yards"]);
});

test("merging keeps the better record, the further progress, and the choices made here", () => {
  const stage = stageOf("XXXXXXX\nX.....X\nX+<oo.X\nX.....X\nXXXXXXX", { mission: { growth: 1 } });
  const level = { campaign: campaignOfStages([stage]), index: 0 };
  const [ours, theirs] = [openData(), openData(frozenHome("home-1-played"))];
  for (const [{ records }, moves] of [
    [ours, "ULD"],
    [theirs, "L"],
  ]) {
    const opening = { stage, seed: 1, moves, tickMs: 500, forgiving: false };
    records.submit(level, { ...opening, final: playReplay(opening) }, "2027-02-01");
  }
  expect(ours.records.of(level)).toMatchObject([{ ticks: 3 }]);
  ours.preferences.change({ tickMs: 250, progress: { classic: 0, course: 4 } });
  const [ourData, theirData] = [ours, theirs].map(exportData);
  importData(ours, theirData);
  importData(theirs, ourData);
  for (const { records } of [ours, theirs]) expect(records.of(level)).toMatchObject([{ ticks: 1 }]);
  expect(ours.preferences.current).toMatchObject({
    tickMs: 250,
    muted: true,
    progress: { classic: 1, course: 4 },
  });
});

test("what could not be saved is exported all the same", () => {
  const storage = fillable();
  storage.isFull = true;
  const app = openData(storage);
  setRecord(app, 1, "L");
  app.myStages.add(snack(1).design);
  expect([storage.list(), filesIn(exportData(app)).length]).toEqual([[], 2]);
});

test("imports add up, and none pushes out another's records", () => {
  const app = openData();
  const [one] = filesIn(exportOf([1], "L"));
  const many = (from, count) =>
    formatData(
      Array.from({ length: count }, (_, at) => ({
        ...one,
        name: one.name.replace(/-\w+/, `-${String(from + at).padStart(16, "0")}`),
      })),
    );
  importData(app, many(0, 400));
  expect(importData(app, many(400, 200)).summary.en).toMatch(/^Imported 200 records/);
  expect(filesIn(exportData(app))).toHaveLength(600);
  expect(filesIn(many(0, 6000))).toHaveLength(6000);
});

test("an export is never past the limits of an import", () => {
  const commas = [{ name: "last.json", text: '",[{'.repeat(1e6) }];
  expect(filesIn(formatData(commas)).length).toBe(1);
  expect(() => formatData(Array(100_001).fill({ name: "", text: "" }))).toThrow(/nothing was exported/);
  expect(() => formatData(Array(65).fill({ name: "", text: "a".repeat(4 << 20) }))).toThrow(/256 MiB/);
});

test("in full storage every import names what it leaves out, and shows nothing that a reload would lose", () => {
  const storage = fillable();
  storage.isFull = true;
  const app = openData(storage);
  for (const _again of [1, 2]) {
    const { summary, skipped } = importData(app, DATA);
    expect([summary.en, skipped.length]).toEqual([expect.stringMatching(/^No record, game or stage/), 11]);
    expect(skippedNotices(skipped).map(({ en }) => en)).toEqual([
      'Not imported: settings and progress, your stage "Unfinished", your stage "Two yards" and 8 more (full)',
    ]);
  }
  expect([app.records.summaries(), app.myStages.list(), app.store.hasUnsaved]).toEqual([[], [], false]);
  expect(app.preferences.current.muted).toBe(false);
});

test("of two imports at once, at whatever step they meet, the better record stays and no stage doubles", () => {
  const [better, worse] = [exportOf([1], "L"), exportOf([1], "ULD")].map((text) =>
    formatData([...filesIn(text), ...filesIn(DATA).filter(({ name }) => name.startsWith("stage"))]),
  );
  for (const [first, second] of [
    [better, worse],
    [worse, better],
  ]) {
    for (let meetAt = 1, met = true; met; meetAt++) {
      const storage = memoryStorage();
      let steps = 0;
      const step =
        (name) =>
        (...given) => {
          if (++steps === meetAt) importData(openData(storage), second);
          return storage[name](...given);
        };
      importData(
        openData({ ...storage, list: step("list"), read: step("read"), write: step("write") }),
        first,
      );
      met = steps >= meetAt;
      if (!met) continue;
      const { records, myStages, store } = openData(storage);
      expect([records.summaries()[0].ticks, store.files("record").length, myStages.list().length]).toEqual([
        1, 1, 2,
      ]);
    }
  }
});

test("a stage that was imported and then changed comes in again beside the changed one", () => {
  const app = openData();
  importData(app, DATA);
  app.myStages.put(app.myStages.list()[0].id, snack(1).design);
  importData(app, DATA);
  expect(app.myStages.list().map(({ name }) => name.en)).toEqual([
    snack(1).design.name.en,
    "Two yards",
    "Unfinished",
  ]);
});

test("a file with a strange name or damaged text is left out and named, and the rest comes in", () => {
  const [record, ...others] = filesIn(DATA).filter(({ name }) => name.startsWith("record"));
  const app = openData();
  const strange = ["../settings.json", "record-../../x.json", "__proto__"].map((name) => ({
    ...record,
    name,
  }));
  const cut = { ...record, text: record.text.slice(0, 300) };
  const { skipped } = importData(app, formatData([...strange, cut, ...others]));
  expect(skipped.map(({ what }) => what.en)).toEqual([...strange, cut].map(({ name }) => name));
  // The settings take the day of the daily among the records.
  expect(app.host.storage.list()).toEqual(["settings.json", ...others.map(({ name }) => name)]);
});

test("any damage gives a problem, or stores only what can be read", () => {
  fc.assert(
    fc.property(damaged(DATA), (text) => {
      const app = openData();
      try {
        importData(app, text);
      } catch (error) {
        expect(error).toBeInstanceOf(Problem);
      }
      const later = openData(app.host.storage);
      for (const read of [later.records.all(), savedGames(later), later.myStages.list()])
        expect(read.length).toBeLessThan(5);
      expect(later.notices).toEqual([]);
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 80) },
  );
});

test.each([
  [
    DATA.replace("[", `[${'{"name":"","text":""},'.repeat(100_000)}`),
    /100,000 records, saves and stages at most/,
  ],
  [DATA.replace('"format": 1', '"format": 2'), /needs a newer/],
  [DATA.replace("[", `[${"{},".repeat(1e6)}`), /not exported snakegame data/],
  [frozenReplays[0].text, /not exported snakegame data/],
])("import refuses file %#", (text, message) => {
  expect(() => importData(openData(), text)).toThrow(message);
});
