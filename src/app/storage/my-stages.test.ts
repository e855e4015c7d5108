import { expect, test } from "vitest";
import { fillable, noticesOf, openData } from "../../../test/support/data.js";
import { plainDesign } from "../../engine/stage/design.js";
import { verbatim } from "../../text/text.js";
import { memoryStorage } from "../host.js";
import { campaignOf, MAX_MY_STAGES, MAX_REMOVED } from "./my-stages.js";

const design = (name, limit = 0) => ({ ...plainDesign(name, Array(7).fill(".......")), limit });
const names = (entries) => entries.map(({ name }) => name.en).join();

function withStages(letters, storage) {
  const app = openData(storage);
  const ids = Object.fromEntries(
    [...letters].reverse().map((name) => [name, app.myStages.add(design(name))]),
  );
  return { app, mine: app.myStages, ids };
}

test("stages are renamed, copied and put in order", () => {
  const { mine, ids } = withStages("abc");
  mine.rename(ids.b, "B");
  mine.copy(ids.a);
  expect(names(mine.list())).toBe("a,a (copy),B,c");
  mine.move(ids.c, -1);
  mine.move(ids.a, 9);
  expect(names(mine.list())).toBe("a (copy),c,B,a");
  mine.move(ids.b, -9);
  expect(names(mine.list())).toBe("B,a (copy),c,a");
});

test("an unfinished design is kept as it is", () => {
  const { mine, ids } = withStages("a");
  const unfinished = { ...design("a"), snakes: 3, rows: ["#G###", "#o..#", "#...#", "#.A.#", "#####"] };
  expect(mine.put(ids.a, unfinished)).toBe(true);
  expect(mine.get(ids.a).designs).toEqual([unfinished]);
});

test("what is opened again is kept once, even after it was renamed or deleted", () => {
  const { myStages: mine } = openData();
  const pair = [design("x", 1), design("y", 2)];
  const id = mine.keepOpened(pair, verbatim("Pair"));
  mine.rename(id, "Ours");
  mine.remove(id);
  expect(mine.keepOpened(pair, verbatim("Pair"))).toBe(id);
  mine.keepOpened(pair.slice(1));
  expect(names(mine.list())).toBe("y,Ours");
  expect(campaignOf(mine.get(id)).stage(1).name).toBe("y");
});

test("a deleted stage comes back in its place, and the player is told when one no longer can", () => {
  const { app, mine, ids } = withStages("abc");
  mine.remove(ids.b);
  expect([names(mine.list()), names(mine.removed())]).toEqual(["a,c", "b"]);
  mine.restore(ids.b);
  expect(names(mine.list())).toBe("a,b,c");
  for (let count = 0; count <= MAX_REMOVED; count++) mine.remove(mine.add(design(`old ${count}`)));
  expect(mine.removed()).toHaveLength(MAX_REMOVED);
  expect(noticesOf(app)).toEqual([expect.stringMatching(/removed permanently: old 0$/)]);
});

test("two windows keep each other's stages and changes", () => {
  const storage = memoryStorage();
  const [one, two] = [withStages("a", storage), withStages("b", storage)];
  one.mine.list();
  two.mine.put(one.ids.a, design("a", 5));
  one.mine.rename(one.ids.a, "A");
  one.mine.remove(two.ids.b);
  two.mine.put(two.ids.b, design("b", 6));
  expect(one.mine.list().map(({ name, designs }) => [name.en, designs[0].limit])).toEqual([
    ["b", 6],
    ["A", 5],
  ]);
});

test("a full list refuses, says so, and drops nothing", () => {
  const { app, mine } = withStages("");
  for (let count = 0; count < MAX_MY_STAGES; count++) mine.add(design("a", count));
  expect([mine.keepOpened([design("b", 999)]), mine.list().length]).toEqual([undefined, MAX_MY_STAGES]);
  expect(noticesOf(app)).toEqual([expect.stringMatching(/My stages is full/)]);
});

test("in full storage a change is held until there is room", () => {
  const storage = fillable();
  const { app, mine, ids } = withStages("ab", storage);
  storage.isFull = true;
  expect(mine.put(ids.a, design("new"))).toBe(false);
  mine.remove(ids.b);
  expect([names(mine.list()), names(mine.removed()), storage.list().length]).toEqual(["new", "b", 2]);
  storage.isFull = false;
  app.command({ type: "interrupt" }, 0);
  expect(names(openData(storage).myStages.list())).toBe("new");
});
