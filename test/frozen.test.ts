import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { builtInLevels, stageOf } from "../src/app/campaigns/campaign.js";
import { memoryStorage } from "../src/app/host.js";
import { parseReplay, playReplay } from "../src/formats/replay/replay.js";
import { parseShareCode } from "../src/formats/share/share-code.js";
import { parseStage } from "../src/formats/stage/stage-file.js";
import { fingerprint } from "../src/formats/wire/fingerprint.js";
import { stateJson } from "../src/formats/wire/game-lines.js";
import { FROZEN, frozenReplays } from "./support/frozen.js";
import { player } from "./support/player.js";

const read = (name) => readFileSync(`${FROZEN}/${name}`, "utf8");

test.each(frozenReplays)("$name ends as it always has", ({ text, json }) => {
  expect(stateJson(playReplay(parseReplay(text)))).toEqual(json.final);
});

test("there is a frozen win for every built-in stage as it is now, and one of each death", () => {
  const replays = frozenReplays.map(({ text }) => parseReplay(text));
  const won = replays
    .filter(({ final }) => final.status === "cleared")
    .map(({ stage }) => fingerprint(stage, {}));
  for (const level of builtInLevels())
    expect(won, stageOf(level).name).toContain(fingerprint(stageOf(level), {}));
  expect(new Set(replays.map(({ final }) => final.cause))).toEqual(
    new Set([null, "reversed", "wall", "body", "poisoned"]),
  );
});

test("share codes of format 1 open", () => {
  expect(parseShareCode(read("codes-1/replay.txt").trim()).replay).toEqual(
    parseReplay(read("replays-1/classic-4.json")),
  );
  expect(parseShareCode(read("codes-1/stage.txt").trim()).stage).toEqual(parseStage(read("stage-1.toml")));
});

test("settings, records and saves of format 1 open, and are found by their stages", () => {
  const storage = memoryStorage();
  for (const name of readdirSync(`${FROZEN}/home-1`)) storage.write(name, read(`home-1/${name}`));
  const { app } = player({ storage });
  const [classic, own] = app.saves.newest();
  expect(app.preferences.current).toEqual({
    tickMs: 250,
    forgiving: true,
    language: "ko",
    muted: false,
    keys: { up: "i" },
    campaign: "course",
    progress: {},
  });
  expect([classic.level.campaign.id, classic.level.index, classic.replay.seed]).toEqual(["classic", 1, 9]);
  expect([own.level.campaign.size, own.level.index]).toEqual([3, 1]);
  expect(app.records.best({ ...own.level, index: 0 }, app.preferences.current).final.tick).toBe(1);
  expect(app.saves.lastGame().moves).toBe(classic.replay.moves);
  expect(app.notices).toEqual([]);
});
