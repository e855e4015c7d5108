import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { builtInLevels, dailyLevel, stageOf } from "../src/app/campaigns/campaign.js";
import { watchToBeat } from "../src/app/gallery/challenge-screen.js";
import { scoreOf } from "../src/app/game/series.js";
import { importData } from "../src/app/storage/transfer.js";
import { winnersOf } from "../src/engine/world.js";
import { NewerDocument } from "../src/formats/document.js";
import { readContents } from "../src/formats/open-any.js";
import { parseReplay, playReplay } from "../src/formats/replay/replay.js";
import { formatShareFile, parseShareCode } from "../src/formats/share/share-code.js";
import { formatStage, parseStage } from "../src/formats/stage/stage-file.js";
import { fingerprint } from "../src/formats/wire/fingerprint.js";
import { stageJson, stateJson } from "../src/formats/wire/game-lines.js";
import { scoreJson } from "../src/formats/wire/listings.js";
import { savedGames } from "./support/data.js";
import { FROZEN, frozenHome, frozenReplays } from "./support/frozen.js";
import { player } from "./support/player.js";

const read = (name) => readFileSync(`${FROZEN}/${name}`, "utf8");

test.each(frozenReplays)("$name ends as it always has", ({ text, json }) => {
  expect(stateJson(playReplay(parseReplay(text)))).toEqual(json.final);
});

test("there is a frozen win for every built-in stage on a clock as it is now, and one of each death", () => {
  const replays = frozenReplays.map(({ text }) => parseReplay(text));
  const won = replays
    .filter(({ final }) => final.status === "cleared")
    .map(({ stage }) => fingerprint(stage, {}));
  for (const level of builtInLevels().filter((each) => stageOf(each).pace === "clock"))
    expect(won, stageOf(level).name).toContain(fingerprint(stageOf(level), {}));
  expect(new Set(replays.map(({ final }) => final.cause))).toEqual(
    new Set([null, "reversed", "wall", "body", "poisoned"]),
  );
});

test("there is a frozen win at par for every built-in puzzle as it is now, which ends as it always has", () => {
  const wins = readdirSync(`${FROZEN}/puzzles-3`).map((name) => {
    const text = read(`puzzles-3/${name}`);
    const { stage, final } = parseReplay(text);
    expect(stateJson(final), name).toEqual({ ...JSON.parse(text).final, status: "cleared" });
    return [fingerprint(stage, {}), final.tick];
  });
  const puzzles = builtInLevels()
    .map(stageOf)
    .filter(({ pace }) => pace === "turns");
  for (const stage of puzzles) expect(wins, stage.name).toContainEqual([fingerprint(stage, {}), stage.par]);
});

test("share codes of format 1 open", () => {
  expect(parseShareCode(read("codes-1/replay.txt").trim()).replay).toEqual(
    parseReplay(read("replays-1/classic-4.json")),
  );
  expect(parseShareCode(read("codes-1/stage.txt").trim()).stage).toEqual(parseStage(read("stage-1.toml")));
});

test("settings, records and saves of format 1 open, and are found by their stages", () => {
  const { app } = player({ storage: frozenHome("home-1") });
  const [classic, own] = savedGames(app);
  expect(app.preferences.current).toEqual({
    localDays: { since: expect.any(String) },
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
  expect(app.records.open(app.records.of({ ...own.level, index: 0 })[0]).final.tick).toBe(1);
  expect(app.saves.lastGame().moves).toBe(classic.replay.moves);
  expect(app.notices).toEqual([]);
});

test("all that the release stored in a day's play opens whole, and is listed as the release listed it", () => {
  const { app, storage } = player({ storage: frozenHome("home-1-played") });
  const listed = app.records.all().map(({ file, value }) => scoreJson(value, file, "en"));
  const byFile = (a, b) => a.replay.localeCompare(b.replay);
  expect(listed.sort(byFile)).toEqual(JSON.parse(read("bytes-1/scores.json")).sort(byFile));
  expect(app.records.of(dailyLevel("2027-01-31"))).toMatchObject([
    { tickMs: 90, ticks: 112, id: "daily/2027-01-31" },
  ]);
  expect(
    savedGames(app).map(({ level, replay }) => [level.campaign.id, level.index, replay.final.tick]),
  ).toEqual([
    ["classic", 1, 12],
    ["endless", 0, 150],
    [null, 1, 0],
  ]);
  expect(app.preferences.current).toMatchObject({
    tickMs: 90,
    muted: true,
    keys: { left: "z" },
    progress: { classic: 1 },
  });
  expect(app.saves.lastGame().stage.name).toBe("마당 1");
  expect(app.notices).toEqual([]);
  for (const name of storage.list()) expect(storage.read(name)).toBe(read(`home-1-played/${name}`));
});

test("a stage file of format 2 reads, is written, and is named as it always has been", () => {
  const stage = parseStage(read("stage-2.toml"));
  expect(formatStage(stage.design)).toBe(read("stage-2.toml"));
  expect(fingerprint(stage, {})).toBe("291f275d7df7e938");
  expect(JSON.stringify(stageJson(stage, "en"))).toMatch(
    /"items":{"growth":4,"poison":1,"life":30,"most":6},"gates":{[^}]*},"edges":"wrap","limit":120,"seed":7,"doors":{"period":4,"A":\[\[5,2\]\],"B":\[\[5,3\]\]}}$/,
  );
  expect(parseShareCode(read("options-2/stage-code.txt").trim()).stage).toEqual(stage);
  expect(parseReplay(read("options-2/replay.json")).stage).toEqual(stage);
});

test("a stage file of format 3 reads, is written, and is named as it always has been", () => {
  const stage = parseStage(read("stage-3.toml"));
  expect(formatStage(stage.design)).toBe(read("stage-3.toml"));
  expect([stage.pace, stage.par, fingerprint(stage, {})]).toEqual(["turns", 6, "25e9828837575411"]);
  expect(JSON.stringify(stageJson(stage, "en"))).toMatch(
    /"gates":"none","doors":{"period":8,"A":\[\[5,1\]\],"B":\[\[8,2\]\]},"plates":\[\[4,2\]\]}$/,
  );
  expect(parseShareCode(read("plates-3/stage-code.txt").trim()).stage).toEqual(stage);
  const replay = parseReplay(read("plates-3/replay.json"));
  expect([replay.stage, replay.final.status]).toEqual([stage, "cleared"]);
  expect(stateJson(replay.final)).toEqual(JSON.parse(read("plates-3/replay.json")).final);
  expect(parseShareCode(read("plates-3/replay-code.txt").trim()).replay).toEqual(replay);
});

test("a replay of a stage of a later format asks for an update, and is not called damaged", () => {
  const open = () => parseReplay(read("plates-3/replay.json").replace("format = 3", "format = 99"));
  expect(open).toThrow(NewerDocument);
  expect(open).toThrow("format 99 needs a newer snakegame");
});

test.each(["match-2/replay.json", "match-2/code.txt"])("%s opens", (name) => {
  const { match } = readContents(read(name), name);
  expect([match.players, winnersOf(match.final)]).toEqual([["human", "hard", "bot:python3 mine.py"], [0]]);
  expect(formatShareFile({ match })).toBe(read("match-2/replay.json"));
});

test.each(["campaign-1/file.json", "campaign-1/code.txt"])("%s opens", (file) => {
  const { name, stages } = readContents(read(file), file);
  expect(name).toEqual({ en: "Two yards", ko: "마당 둘" });
  expect(stages.map(({ stage }) => stage)).toEqual([1, 2].map((n) => parseStage(read(`stage-${n}.toml`))));
});

test("My stages of format 1 open", () => {
  const { myStages } = player({ storage: frozenHome("my-stages-1") }).app;
  const facts = ({ name, origin, designs }) => [name.en, origin, designs.length];
  expect(myStages.list().map(facts)).toEqual([
    ["Unfinished", "drawn", 1],
    ["Two yards", "opened", 2],
  ]);
  expect(myStages.removed().map(facts)).toEqual([["Lock", "drawn", 1]]);
});

test("exported data of format 1 is imported", () => {
  const { app } = player();
  const { summary, skipped } = importData(app, read("data-1.json"));
  expect([summary.en, skipped]).toEqual([
    expect.stringMatching(/4 records, 3 unfinished games and 2 of/),
    [],
  ]);
  expect(app.preferences.current).toMatchObject({ keys: { left: "z" }, wins: { hard: 1 } });
});

test("a release player who steers with f, g and b goes on with them, has stars, and can take a challenge", () => {
  const me = player({ storage: frozenHome("home-1-keys") });
  me.press("enter");
  expect([me.game.stage.name, me.game.tick]).toEqual(["Pillars", 3]);
  const headings = [..."fgb"].map((key) => {
    me.press(key);
    me.wait(400);
    return me.game.heading;
  });
  expect([headings, me.screen.hurrying]).toEqual([["up", "left", "down"], false]);
  me.press("q");
  me.go("stages");
  expect(me.row("course/1").stars.earned).toBe(2);

  me.app.push(watchToBeat(me.app, me.app.saves.lastGame()), 0);
  me.press("b");
  expect(me.screen.playback).toBeDefined();
  me.press("end", "b");
  expect(me.banner[0]).toBe("Ready");
});

test("wins, days played, a record with stage options and a named campaign's save open", () => {
  const { app } = player({ storage: frozenHome("home-2") });
  expect(app.preferences.current).toMatchObject({ wins: { hard: 1 }, dailies: ["2027-01-31"] });
  expect(builtInLevels().flatMap((level) => app.records.of(level))).toMatchObject([
    { id: "adventure/1", ticks: 119 },
  ]);
  expect(savedGames(app)).toMatchObject([
    {
      level: { campaign: { name: { ko: "마당 둘" }, size: 2 }, index: 1 },
      replay: { stage: { limit: 120 } },
    },
  ]);
  expect(app.notices).toEqual([]);
});

test("saves with a game of format 1 open whole: a series, practice, a race, a campaign's results and a result", () => {
  const { app } = player({ storage: frozenHome("home-3") });
  const [series, practice, race, course] = savedGames(app);
  expect([scoreOf(series.match), series.match.final.tick]).toEqual([[0, 2], 2]);
  expect(practice).toMatchObject({ isPractice: true, steps: 4, undone: "L", replay: { moves: "UU" } });
  expect([race.level.index, race.replay.final.tick, race.ghost.final.status]).toEqual([6, 5, "cleared"]);
  expect(course.clears).toMatchObject([{ index: 0, replay: { final: { status: "cleared", tick: 59 } } }]);
  expect(app.saves.find("5d2a67b23c264471")).toMatchObject({
    begunOn: "2027-01-31",
    standing: { isNew: true },
  });
  expect([app.preferences.current.localDays, app.notices]).toEqual([
    { since: "2027-01-31T00:00:05.000Z" },
    [],
  ]);
});

test("saves of generated puzzles open whole: their stages, the grade or the day, and the moves to redo", () => {
  const me = player({ storage: frozenHome("home-4") });
  expect(savedGames(me.app)).toMatchObject([
    { level: { campaign: { grade: 2 } }, replay: { moves: "LLD", stage: { par: 17 } }, undone: "DR" },
    { level: { campaign: { day: "2027-01-31" } }, replay: { moves: "UU", stage: { par: 28 } } },
  ]);
  me.choose("continue");
  me.press("y", "y");
  expect([me.game.tick, me.game.snake[0], me.app.preferences.current.grade]).toEqual([5, [2, 6], 2]);
  expect(me.app.notices).toEqual([]);
});

test.each(["series-2/replay.json", "series-2/code.txt"])("%s opens with every round", async (name) => {
  const { match } = await readContents(read(name), name);
  expect([match.players, match.earlier[0].players, scoreOf(match)]).toEqual([
    ["easy", "human"],
    ["human", "easy"],
    [0, 2],
  ]);
  expect(formatShareFile({ match })).toBe(read("series-2/replay.json"));
});
