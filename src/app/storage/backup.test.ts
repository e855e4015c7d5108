import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openData, savedGames, setRecord, snack } from "../../../test/support/data.js";
import { FROZEN, frozenHome } from "../../../test/support/frozen.js";
import { player } from "../../../test/support/player.js";
import { formatData, parseData } from "../../formats/wire/data-1.js";
import { memoryStorage } from "../host.js";
import { Backups } from "./backup.js";
import { exportedFiles, importData } from "./transfer.js";

function backUp(app) {
  const backups = new Backups(app);
  backups.noteExport();
  return { files: exportedFiles(app), source: backups.nextSource };
}

/** As an earlier release wrote it. */
const oldBackUp = (app) => ({ files: exportedFiles(app) });

const lostWith = (app, backup) =>
  Object.fromEntries(Object.entries(new Backups(app).lostWith(backup)).filter(([, count]) => count > 0));

function copyOf({ host: { storage } }, describe = storage.describe) {
  const copy = memoryStorage();
  for (const name of storage.list()) copy.write(name, storage.read(name));
  return openData({ ...copy, describe });
}

test.each([backUp, oldBackUp])("another folder's backup is kept until it is imported: %o", (back) => {
  const [theirs, ours] = [openData(frozenHome("home-1-played")), openData()];
  theirs.myStages.add(snack(1).design);
  ours.myStages.add(snack(2).design);
  const backup = back(theirs);
  expect(lostWith(ours, backup)).toEqual({ records: 4, stages: 1, saves: 3, settings: 1, other: 1 });
  const saves = backup.files.filter(({ name }) => name.startsWith("save-"));
  expect(lostWith(openData(), { ...backup, files: saves })).toEqual({ saves: 3 });
  importData(ours, formatData(backup.files));
  expect(lostWith(ours, backup)).toEqual({});
});

test.each([backUp, oldBackUp])("a backup is renewed after the player's own changes: %o", (back) => {
  const me = player({ stages: [snack(3)] });
  const { app } = me;
  me.press("up");
  me.wait(me.screen.tickMs);
  me.press("p");
  setRecord(app, 1, "ULD");
  app.preferences.change({ tickMs: 250 });
  const [deleted, edited] = [1, 2].map((number) => app.myStages.add(snack(number).design));
  const backup = back(app);
  expect(savedGames(app)).toHaveLength(1);

  me.press("space");
  me.wait(10_000);
  setRecord(app, 1, "L");
  app.preferences.change({ tickMs: 500 });
  app.myStages.remove(deleted);
  app.myStages.put(edited, snack(4).design);
  expect([savedGames(app), lostWith(app, backup)]).toEqual([[], {}]);
  for (const file of app.store.files("recent-")) app.store.discard(file);
  expect(lostWith(app, backup)).toEqual({});
});

test("a folder knows its own backup when no trace of it is left, but still keeps its records", () => {
  const app = openData(frozenHome("home-1-played"));
  app.myStages.add(snack(1).design);
  const backup = backUp(app);
  backUp(app);
  for (const file of app.store.files("")) if (file !== "exports.json") app.store.discard(file);
  expect(lostWith(app, backup)).toEqual({ records: 4 });
});

test("a copy of a folder, and a folder that was put back from one, do not pass for it", () => {
  const app = openData();
  backUp(app);
  const [copy, restored] = [copyOf(app, (name) => `copy/${name}`), copyOf(app)];
  backUp(copy);
  app.myStages.add(snack(1).design);
  const backup = backUp(app);
  expect([lostWith(copy, backup), lostWith(restored, backup)]).toEqual([{ stages: 1 }, { stages: 1 }]);
});

test("a stage that two folders were sent is lost if only the other drew on it", () => {
  const [theirs, ours] = [openData(), openData()];
  const [id] = [theirs, ours].map(({ myStages }) => myStages.keepOpened([snack(1).design]));
  theirs.myStages.put(id, snack(2).design);
  expect(lostWith(ours, oldBackUp(theirs))).toEqual({ stages: 1 });
});

test("a newer release's file in a backup is a loss, and a damaged one is not", () => {
  const app = openData();
  setRecord(app, 1, "L");
  const [{ name, text }] = exportedFiles(app);
  const lostAs = (file) => lostWith(openData(), { files: [file] });
  expect(lostAs({ name, text: text.replace('"format": 1', '"format": 9') })).toEqual({ other: 1 });
  expect(lostAs({ name: "medals.json", text })).toEqual({ other: 1 });
  expect(lostAs({ name, text: text.slice(0, 99) })).toEqual({});
});

test("the frozen folder knows the frozen export for its own", () => {
  const backup = parseData(readFileSync(`${FROZEN}/data-1-source.json`, "utf8"));
  expect(lostWith(openData(frozenHome("exports-1")), backup)).toEqual({});
  expect(lostWith(openData(), backup)).toEqual({ stages: 1 });
});
