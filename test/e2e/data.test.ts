import { spawnSync } from "node:child_process";
import {
  chmodSync,
  copyFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseStage } from "../../src/formats/stage/stage-file.js";
import { fingerprint } from "../../src/formats/wire/fingerprint.js";
import { COMMAND, jsonLines, run, scratch, scratchFile } from "../support/command.js";
import { FROZEN } from "../support/frozen.js";
import { EASY, LOOP, stageFile, stageText } from "../support/stages.js";
import { KEYS, launch, spawnInTerminal } from "../support/terminal.js";

const scores = (env) => JSON.parse(run(["scores", "--json"], { env }).stdout);

async function win(stage, env, speed = "20") {
  const terminal = launch(["play", stage, "--speed", speed], { env });
  await terminal.sees("Ready");
  await terminal.press(" ", "play again");
  return terminal;
}

test.each([
  ["q", ({ type }) => type("q")],
  ["Ctrl-C", ({ type }) => type("\x03")],
  ["a closed window", ({ child }) => child.destroy()],
])("after %s in mid-stage, the title offers to go on from that tick", async (_, leave) => {
  const env = { SNAKEGAME_HOME: scratch() };
  const first = launch(["play", stageFile(...LOOP), "--speed", "100"], { env });
  await first.sees("Ready");
  await first.press(" ", "G: 1");
  leave(first);
  await first.exited;
  const { tick } = jsonLines(run(["replay", "last", "--json"], { env }).stdout).at(-1);
  const second = launch([], { env });
  await second.sees(/Continue +Trial/);
  await second.press(KEYS.enter, new RegExp(`T: ${tick / 10} s[\\s\\S]*Paused`));
});

test("a record shows in scores with a replay that verifies and can be watched; sim sets none", async () => {
  const env = { SNAKEGAME_HOME: scratch() };
  const stage = stageFile(...EASY);
  run(["sim", stage, "--autopilot"], { env });
  expect(scores(env)).toEqual([]);
  await (await win(stage, env)).sees("New record!");
  const [record] = scores(env);
  expect(record).toMatchObject({ id: null, name: "Trial", speed: 20, forgiving: false, ticks: 3 });
  expect(run(["scores"], { env }).stdout).toMatch(/Trial +20 ms +3 ticks/);
  expect(run(["replay", record.replay, "--verify"]).status).toBe(0);
  const viewer = launch(["replay", record.replay]);
  await viewer.sees("Stage cleared");
  await viewer.press(KEYS.left, "Tick 2 of 3");
});

test("without SNAKEGAME_HOME, data goes to the usual folders", async () => {
  const env = { SNAKEGAME_HOME: "", HOME: scratch() };
  await win(stageFile(...EASY), env);
  const folder =
    process.platform === "darwin" ? "Library/Application Support/snakegame" : ".local/share/snakegame";
  expect(readdirSync(join(env.HOME, folder))).toContain("last.json");
});

test("games that run at once keep all their records", async () => {
  const env = { SNAKEGAME_HOME: scratch() };
  const stage = stageFile(...EASY);
  const games = ["20", "20", "21", "22"].map((speed) => launch(["play", stage, "--speed", speed], { env }));
  for (const game of games) await game.sees("Ready");
  await Promise.all(games.map((game) => game.press(" ", "play again")));
  expect(scores(env).map(({ speed }) => speed)).toEqual([22, 21, 20]);
});

/** Kills its own process just before its nth change to the disk, or half way through if that is a write. */
const KILLER = `
  const fs = require("node:fs");
  let left = Number(process.env.KILL_AT);
  for (const name of ["writeFileSync", "fsyncSync", "renameSync", "rmSync"]) {
    const real = fs[name];
    fs[name] = (target, ...rest) => {
      if (--left > 0) return real(target, ...rest);
      if (name === "writeFileSync") real(target, rest[0].slice(0, 99));
      process.kill(process.pid, "SIGKILL");
    };
  }`;

test("SIGKILL at each step of saving leaves the old data or the new", async () => {
  const stage = stageFile("XXXXXX X....X X+<ooX X....X XXXXXX", "growth = 1");
  const old = { SNAKEGAME_HOME: scratch() };
  const record = join(old.SNAKEGAME_HOME, "last.json");
  run(["sim", stage, "--moves", "ULD", "--speed", "20", "--record", record]);
  const key = fingerprint(parseStage(readFileSync(stage, "utf8")), {});
  copyFileSync(record, join(old.SNAKEGAME_HOME, `record-${key}-20-0.json`));

  const seen = new Set();
  for (let step = 1, survived = false; !survived; step++) {
    const env = { SNAKEGAME_HOME: scratch() };
    cpSync(old.SNAKEGAME_HOME, env.SNAKEGAME_HOME, { recursive: true });
    const killer = {
      ...env,
      KILL_AT: String(step),
      NODE_OPTIONS: `--require ${scratchFile("killer.cjs", KILLER)}`,
    };
    const terminal = launch(["play", stage, "--speed", "20"], { env: killer });
    await terminal.sees("Ready");
    terminal.type(" ");
    await expect.poll(() => !terminal.running || terminal.text().includes("New record!")).toBe(true);
    survived = terminal.running;

    const listed = run(["scores", "--json"], { env });
    const last = run(["replay", "last", "--json"], { env });
    expect(listed.stderr + last.stderr).toBe("");
    seen.add(
      `last ${jsonLines(last.stdout).at(-1).tick}, best ${JSON.parse(listed.stdout).map(({ ticks }) => ticks)}`,
    );
  }
  expect([...seen]).toEqual(["last 3, best 3", "last 1, best 3", "last 1, best 1"]);
});

test.each([
  ["{ not json", "damaged file"],
  ['{"snakegame": "settings", "format": 2}', "newer snakegame"],
])("settings that hold %s are kept, the player is told, and the game goes on", async (text, notice) => {
  const env = { SNAKEGAME_HOME: scratch() };
  const path = join(env.SNAKEGAME_HOME, "settings.json");
  writeFileSync(path, text);
  const terminal = launch([], { env });
  await terminal.sees(notice);
  await terminal.press(KEYS.up.repeat(2) + KEYS.right, "brisk");
  expect(readFileSync(path, "utf8")).toBe(text);
  await launch([], { env }).sees("brisk");
});

test.each([
  ["a home that cannot be made", () => ["", join(scratchFile("file", ""), "home")]],
  ["a home in /proc", () => ["", "/proc/snakegame/home"]],
  ["no room to write", () => ["trap '' XFSZ; ulimit -f 0;", scratch()]],
])("with %s the game plays, and says once that it cannot save", async (_, setUp) => {
  const [limit, home] = setUp();
  const args = [
    "-c",
    `${limit} exec "$@"`,
    "sh",
    process.execPath,
    COMMAND,
    "play",
    stageFile(...EASY),
    "--speed",
    "20",
  ];
  const terminal = spawnInTerminal("sh", args, { env: { SNAKEGAME_HOME: home, TMPDIR: scratch() } });
  await terminal.sees("Ready");
  await terminal.press(" ", /Stage cleared[\s\S]*Cannot save[\s\S]*play again/);
  await terminal.press(KEYS.enter, "Ready");
  await terminal.press(" ", "play again");
  await terminal.sees("Not saved");
  terminal.type("q");
  expect(await terminal.exited).toBe(0);
  expect(terminal.output.match(/Cannot save/g)).toHaveLength(1);
  expect(terminal.output).toMatch(/could not be saved/);
  // Where the temporary folder has room, what was not saved is left there as an export.
  const rescued = /\S+unsaved\.json/.exec(terminal.output)?.[0];
  expect(rescued === undefined).toBe(limit !== "");
  if (rescued) expect(readFileSync(rescued, "utf8")).toMatch(/"name": "record-/);
});

test("export and import move everything to another home, and export replaces nothing but an export", () => {
  const [old, fresh] = [{ SNAKEGAME_HOME: scratch() }, { SNAKEGAME_HOME: scratch() }];
  cpSync(`${FROZEN}/home-1-played`, old.SNAKEGAME_HOME, { recursive: true });
  const file = join(scratch(), "mine.json");
  for (const _again of [1, 2])
    expect(run(["export", file], { env: old })).toEqual({ status: 0, stdout: "", stderr: "" });
  expect(run(["import", file], { env: fresh })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/4 records, 3 unfinished/),
  });
  expect(["exports.json", ...readdirSync(fresh.SNAKEGAME_HOME)]).toEqual(readdirSync(old.SNAKEGAME_HOME));
  const settings = join(old.SNAKEGAME_HOME, "settings.json");
  expect(run(["export", settings], { env: old })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/left as it is/),
  });
  expect(run(["import", settings])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/not exported/),
  });
  expect(run(["check", file]).stderr).toMatch(/snakegame import/);
});

test("export keeps a backup that has more than this folder, a read-only one, and a newer or damaged one", () => {
  const [full, empty] = [{ SNAKEGAME_HOME: scratch() }, { SNAKEGAME_HOME: scratch() }];
  const data = readFileSync(`${FROZEN}/data-1.json`, "utf8");
  const refusal = (text, env, mode = 0o644) => {
    const file = scratchFile("backup.json", text);
    chmodSync(file, mode);
    const { status, stderr } = run(["export", file], { env });
    expect([status, readFileSync(file, "utf8")]).toEqual([1, text]);
    return stderr;
  };
  expect(refusal(data, empty)).toMatch(
    /not here \(records: 4, stages: 2, saved games: 3, .*\).*snakegame import/,
  );
  expect(refusal(data.replace('"format": 1', '"format": 2'), empty)).toMatch(/needs a newer/);
  expect(refusal(data.slice(0, 900), empty)).toMatch(/cut short/);
  const backup = scratchFile("backup.json", data);
  run(["import", backup], { env: full });
  expect(refusal(data, full, 0o444)).toMatch(/read-only/);
  expect(run(["export", backup], { env: full }).status).toBe(0);
});

test("a folder renews its own backup after its stages and saves are gone, and no other folder does", () => {
  const [ours, other] = [{ SNAKEGAME_HOME: scratch() }, { SNAKEGAME_HOME: scratch() }];
  const file = join(scratch(), "backup.json");
  run(["import", `${FROZEN}/data-1.json`], { env: ours });
  cpSync(ours.SNAKEGAME_HOME, other.SNAKEGAME_HOME, { recursive: true });
  expect(run(["export", file], { env: ours }).status).toBe(0);
  for (const { SNAKEGAME_HOME: home } of [ours, other])
    for (const name of readdirSync(home)) if (/^(stage|save)-/.test(name)) rmSync(join(home, name));
  expect(run(["export", file], { env: other }).stderr).toContain("(stages: 2, saved games: 3)");
  expect(run(["export", file], { env: ours }).status).toBe(0);
});

test("what a killed run left unfinished is removed by the next write to that folder", () => {
  const folder = scratch();
  const [ended, running] = [spawnSync(process.execPath, ["-e", "0"]).pid, process.pid].map(
    (pid) => `.mine.json.${pid}.snakegame-tmp`,
  );
  for (const name of [ended, running]) writeFileSync(join(folder, name), "{");
  run(["export", join(folder, "mine.json")]);
  expect(readdirSync(folder)).toEqual([running, "mine.json"]);
});

test("a folder is shared as a campaign, which is kept, and taken up where it was left", async () => {
  const folder = join(scratch(), "Trip");
  mkdirSync(folder);
  writeFileSync(join(folder, "2.toml"), stageText(...EASY));
  writeFileSync(join(folder, "10.toml"), stageText(...LOOP).replace("Trial", "Second"));
  const code = run(["share", folder]).stdout.trim();
  const file = join(folder, "trip.json");
  run(["share", code, "--out", file]);
  expect(run(["share", file]).stdout.trim()).toBe(code);

  const env = { SNAKEGAME_HOME: scratch() };
  const first = launch(["play", code, "--speed", "20"], { env });
  await first.sees("Trip");
  await first.press(" ", "Stage cleared");
  await launch(["play", file], { env }).sees("Second");
  expect(readdirSync(env.SNAKEGAME_HOME).filter((name) => name.startsWith("stage-"))).toHaveLength(1);
});

test("a replay of 2 MiB is shared", () => {
  const file = join(scratch(), "big.json");
  writeFileSync(file, readFileSync(`${FROZEN}/replays-1/classic-1.json`, "utf8") + " ".repeat(2 ** 21));
  expect(run(["share", file]).stdout).toMatch(/^snake1r-/);
});

test("marks that reorder a line do not reach the list of scores", async () => {
  const env = { SNAKEGAME_HOME: scratch() };
  await win(scratchFile("a.toml", stageText(...EASY).replace("Trial", "a\u200fb\u061cc")), env);
  expect(run(["scores"], { env }).stdout).toMatch(/a\?b\?c {2}20 ms/);
});

test.skipIf(process.platform === "win32")(
  "a home that cannot be read is not called empty, and not exported",
  () => {
    // A link to itself stops root too, unlike a folder's mode.
    const env = { SNAKEGAME_HOME: join(scratch(), "home") };
    symlinkSync(env.SNAKEGAME_HOME, env.SNAKEGAME_HOME);
    const listed = run(["scores"], { env });
    expect([listed.stdout, listed.stderr]).toEqual([
      "",
      expect.stringMatching(/^Cannot read your saved data/),
    ]);
    expect(run(["export", join(scratch(), "mine.json")], { env }).status).toBe(1);
  },
);
