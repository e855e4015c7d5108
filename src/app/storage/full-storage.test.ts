import { expect, test } from "vitest";
import { noticesOf, openData, setRecord, snack } from "../../../test/support/data.js";
import { frozenHome } from "../../../test/support/frozen.js";
import { player } from "../../../test/support/player.js";
import { tab } from "../../../test/support/tabs.js";
import { parseData } from "../../formats/wire/data-1.js";
import { Problem } from "../../text/problem.js";
import { verbatim } from "../../text/text.js";
import { CAMPAIGNS, campaignOfStages } from "../campaigns/campaign.js";
import { memoryStorage, StorageFull } from "../host.js";
import { newSoloGame } from "../play/new-games.js";
import { playLevel } from "../play/open-game.js";
import { exportData, importData } from "./transfer.js";

/** Storage with a quota, as a browser's has. `fill` leaves it no room at all. */
function withQuota(disk = memoryStorage()) {
  let quota = Number.POSITIVE_INFINITY;
  const used = () => disk.list().reduce((sum, name) => sum + disk.read(name).length, 0);
  const write = (name, text) => {
    if (used() - (disk.read(name)?.length ?? 0) + text.length > quota)
      throw new StorageFull(verbatim("full"));
    disk.write(name, text);
  };
  const fill = () => {
    quota = used();
  };
  return { ...disk, write, fill };
}

const filesOf = (storage, prefix) => storage.list().filter((name) => name.startsWith(prefix));
const levelOf = (number) => ({ campaign: campaignOfStages([snack(number)]), index: 0 });
const course = (index) => ({ campaign: CAMPAIGNS.find(({ id }) => id === "course"), index });
const resultsBefore = ({ saves }, index) => saves.clearsBefore(course(index)).map((clear) => clear.index);

function keepForReloads(app, count) {
  for (let each = 0; each < count; each++) app.saves.keep(newSoloGame(app, levelOf(each)));
}

/** A player in a page who has cleared so many stages of the course, and left. */
function afterCourse(stages, storage) {
  const me = tab({ storage, seed: 1 });
  for (let index = 0; index < stages; index++) {
    me.app.show(playLevel(me.app, course(index)), 0);
    me.playWell();
    me.app.backTo(1, 0);
  }
  return me;
}

test("the oldest throwaway files give way to a record, and no more of them than must", () => {
  const storage = withQuota();
  const app = openData(storage);
  keepForReloads(app, 6);
  const newest = filesOf(storage, "recent").at(-1);
  storage.fill();
  setRecord(app, 1, "L");
  expect([filesOf(storage, "record").length, app.store.hasUnsaved, app.notices]).toEqual([1, false, []]);
  expect(filesOf(storage, "recent")).toContain(newest);
});

test("they give way to an import too, but a campaign's results never do", () => {
  const storage = withQuota();
  const { app } = afterCourse(1, storage);
  keepForReloads(app, 3);
  const other = openData();
  for (let stage = 0; stage < 20; stage++) setRecord(other, stage, "L");
  storage.fill();
  const { skipped } = importData(app, exportData(other));
  expect(skipped.length).toBeLessThan(20);
  expect([filesOf(storage, "recent").length, resultsBefore(openData(storage), 1)]).toEqual([1, [0]]);
});

test("a throwaway file that finds no room raises no alarm, and its game is no longer offered", () => {
  const storage = withQuota();
  const app = openData(storage);
  const game = newSoloGame(app, levelOf(0));
  app.saves.keep({ ...game, steps: 1 });
  storage.fill();
  app.saves.keep({ ...game, steps: 2, standing: { isNew: false }, replay: lostGame() });
  expect([filesOf(storage, "save"), app.store.hasUnsaved, app.notices]).toEqual([[], false, []]);
});

function lostGame() {
  const me = player({ stages: [snack(0)] });
  me.press("up");
  me.wait(5000);
  return me.app.saves.lastGame();
}

test("a stage that is deleted in storage full to the last byte is still there after a reload", () => {
  const storage = withQuota();
  const app = openData(storage);
  const id = app.myStages.add(snack(0).design);
  storage.fill();
  app.myStages.remove(id);
  expect([app.myStages.removed().length, app.store.hasUnsaved]).toEqual([1, true]);
  expect(openData(storage).myStages.get(id).designs).toEqual([snack(0).design]);
});

test("emptying Deleted stages asks first, and what was waiting for room is then saved", () => {
  const storage = withQuota();
  const me = player({ storage });
  const ids = [0, 1, 2, 3, 4, 5].map((number) => me.app.myStages.add(snack(number).design));
  storage.fill();
  setRecord(me.app, 1, "L");
  expect(noticesOf(me.app)).toEqual([expect.stringMatching(/^Cannot save.*empty Deleted stages/)]);
  for (const id of ids.slice(1)) me.app.myStages.remove(id);
  me.go("stages", "deleted", "empty");
  expect(me.screen.lines[0].en).toMatch(/^5 deleted stages/);
  me.press("enter");
  expect(me.app.myStages.removed()).toHaveLength(5);
  me.go("empty", "erase");
  expect([me.screen.heading.en, me.row("deleted"), me.app.view().unsaved]).toEqual([
    "Stages",
    undefined,
    false,
  ]);
  expect([filesOf(storage, "stage"), filesOf(storage, "record").length]).toEqual([
    [`stage-${ids[0]}.json`],
    1,
  ]);
});

test("emptying spares a stage that another window has brought back or deleted since the question", () => {
  const me = player();
  const { myStages } = openData(me.storage);
  const [back, late] = [0, 1].map((number) => myStages.add(snack(number).design));
  myStages.remove(back);
  me.go("stages", "deleted", "empty");
  myStages.restore(back);
  myStages.remove(late);
  me.choose("erase");
  expect([myStages.list(), myStages.removed()]).toMatchObject([[{ id: back }], [{ id: late }]]);
});

test("after one refused save, the sign goes with the next save that is written", () => {
  const disk = memoryStorage();
  let isDenied = true;
  const read = (name) => {
    if (isDenied && name.startsWith("save")) throw new Problem(verbatim("denied"));
    return disk.read(name);
  };
  const app = openData({ ...disk, read });
  const game = newSoloGame(app, levelOf(0));
  app.saves.keep({ ...game, steps: 1 });
  expect(app.store.hasUnsaved).toBe(true);
  isDenied = false;
  app.saves.keep({ ...game, steps: 2 });
  expect(app.store.hasUnsaved).toBe(false);
});

test("an export holds a campaign's results so far and no throwaway file, and the further results stand", () => {
  const [one, two] = [1, 2].map((stages) => exportData(afterCourse(stages).app));
  expect(parseData(two).files.filter(({ name }) => name.startsWith("recent"))).toHaveLength(1);
  for (const order of [
    [one, two, two],
    [two, one],
  ]) {
    const app = openData();
    for (const text of order) expect(importData(app, text).skipped).toEqual([]);
    keepForReloads(app, 25);
    expect([resultsBefore(app, 2), app.saves.summaries()]).toEqual([[0, 1], []]);
  }
});

test("an import unites the lessons learned", () => {
  const app = openData();
  app.preferences.learn(["gate", "speed"]);
  importData(app, exportData(openData(frozenHome("home-3"))));
  expect(app.preferences.current.learned).toEqual(["gate", "speed", "expiry"]);
});
