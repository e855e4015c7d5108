import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { damaged } from "../../../test/support/damage.js";
import { fillable, openData } from "../../../test/support/data.js";
import { FROZEN, frozenHome, frozenReplays } from "../../../test/support/frozen.js";
import { stageOf } from "../../../test/support/pictures.js";
import { playReplay } from "../../formats/replay/replay.js";
import { formatData, parseData } from "../../formats/wire/data-1.js";
import { Problem } from "../../text/problem.js";
import { campaignOfStages } from "../campaigns/campaign.js";
import { exportData, importData } from "./transfer.js";

const DATA = readFileSync(`${FROZEN}/data-1.json`, "utf8");
const contentsOf = ({ host: { storage } }) =>
  Object.fromEntries(storage.list().map((name) => [name, storage.read(name)]));

test("an export moves a player's files as they are, and importing it twice adds nothing", () => {
  const [old, fresh] = [openData(frozenHome("home-1-played")), openData()];
  importData(fresh, exportData(old));
  expect(contentsOf(fresh)).toEqual(contentsOf(old));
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
  importData(app, DATA);
  expect([storage.list(), parseData(exportData(app)).length]).toEqual([[], 11]);
});

test("a file with a strange name or damaged text is left out and named, and the rest comes in", () => {
  const [record, ...others] = parseData(DATA).filter(({ name }) => name.startsWith("record"));
  const app = openData();
  const strange = ["../settings.json", "record-../../x.json", "__proto__"].map((name) => ({
    ...record,
    name,
  }));
  const cut = { ...record, text: record.text.slice(0, 300) };
  const { skipped } = importData(app, formatData([...strange, cut, ...others]));
  expect(skipped.map(({ en }) => en.split(" ")[2])).toEqual([...strange, cut].map(({ name }) => name));
  expect(app.host.storage.list()).toEqual(others.map(({ name }) => name));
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
      for (const read of [later.records.all(), later.saves.newest(), later.myStages.list()])
        expect(read.length).toBeLessThan(5);
      expect(later.notices).toEqual([]);
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 80) },
  );
});

test.each([
  [formatData(Array(5001).fill({ name: "", text: "" })), /"files" is missing or damaged/],
  [DATA.replace('"format": 1', '"format": 2'), /needs a newer/],
  [DATA.replace("[", `[${"{},".repeat(1e6)}`), /not exported snakegame data/],
  [frozenReplays[0].text, /not exported snakegame data/],
])("import refuses file %#", (text, message) => {
  expect(() => importData(openData(), text)).toThrow(message);
});
