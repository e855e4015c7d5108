import { expect, test } from "vitest";
import { openData } from "../../../test/support/data.js";
import { frozenHome } from "../../../test/support/frozen.js";
import { memoryStorage } from "../host.js";
import { exportData, importData } from "./transfer.js";

test("the days that only old records show are read without a write, and stored with the next change", () => {
  const storage = frozenHome("home-1-played");
  const before = storage.read("settings.json");
  const { preferences } = openData(storage);
  expect([preferences.current.dailies, storage.read("settings.json")]).toEqual([["2027-01-31"], before]);
  preferences.change({ muted: false });
  expect(JSON.parse(storage.read("settings.json")).dailies).toEqual(["2027-01-31"]);
});

test("those days come in with an old export, even one that has no settings", () => {
  const old = frozenHome("home-1-played");
  old.remove("settings.json");
  const app = openData();
  app.preferences.change({ muted: true });
  importData(app, exportData(openData(old)));
  expect(app.preferences.current).toMatchObject({ muted: true, dailies: ["2027-01-31"] });
});

test("a day that an earlier release excused stays excused, also through an export", () => {
  const storage = memoryStorage();
  const localDays = { since: "2027-01-20T23:00:00.000Z", skipped: "2027-01-20" };
  storage.write("settings.json", JSON.stringify({ snakegame: "settings", format: 1, localDays }));
  const [old, fresh] = [openData(storage), openData()];
  importData(fresh, exportData(old));
  for (const { preferences } of [old, fresh]) expect(preferences.current.excusedDay).toBe("2027-01-20");
});

test("frozen settings with an excused day open", () => {
  expect(openData(frozenHome("excused-day-1")).preferences.current).toMatchObject({
    dailies: ["2027-01-29", "2027-01-30"],
    excusedDay: "2027-01-31",
  });
});
