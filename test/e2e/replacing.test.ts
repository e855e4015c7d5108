// Every writer is tried against every kind of thing that may already be where it writes.
import {
  chmodSync,
  cpSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve, sep } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { runCommand } from "../../dist/cli/main.mjs";
import { splitArguments } from "../../src/cli/arguments.js";
import { OPTIONS } from "../../src/cli/options.js";
import { Output } from "../../src/cli/output.js";
import { COMMANDS } from "../../src/cli/program.js";
import { newDesign } from "../../src/editor/drawing/resize.js";
import { formatStage } from "../../src/formats/stage/stage-file.js";
import { EditorFile } from "../../src/terminal/editor/file.js";
import { Problem } from "../../src/text/problem.js";
import { run, scratch, scratchFile } from "../support/command.js";
import { FROZEN } from "../support/frozen.js";

const SHORT = "--seed 1 --max-ticks 30";
const TOURNAMENT = `tournament arena/1 easy hard --games 2 --jobs 1 ${SHORT} --out out`;

/** A command, the file that it is watched at, and what it replaces there besides an empty file. */
const WRITERS = [
  [`sim course/1 --moves L ${SHORT} --record a.json`, "a.json", ["replay", "match"]],
  [`match arena/1 easy hard ${SHORT} --record a.json`, "a.json", ["replay", "match"]],
  ["solve puzzles/1 --record a.json", "a.json", ["replay", "match"]],
  [
    `sim course/1 --moves L --games 2 ${SHORT} --record-lost out`,
    "out/course-1-seed-2.json",
    ["replay", "match"],
  ],
  [
    "match arena/1 moves:. hard --games 2 --seed 1 --record-lost out",
    "out/arena-1-seed-2.json",
    ["replay", "match"],
  ],
  ["share course/1 --out a.toml", "a.toml", []],
  ["share classic --out a.json", "a.json", ["campaign"]],
  [["share", resolve(FROZEN, "replays-1/classic-1.json"), "--out", "a.json"], "a.json", ["replay", "match"]],
  ["share course/1 --out a.html", "a.html", ["sent page"]],
  [["convert", resolve("stages/classic"), "--out", "out"], "out/2.toml", []],
  ["export a.json", "a.json", ["empty export"]],
  ["web --out out", "out/index.html", ["site", "bare game"]],
  ["web --out out", "out/offline.js", ["worker"]],
  ["web --out out", "out/icon-512.png", []],
  [TOURNAMENT, "out/index.html", []],
  [TOURNAMENT, "out/results.jsonl", []],
  [TOURNAMENT, "out/index.html", ["report", "released report"], "resumed"],
  [TOURNAMENT, "out/game.html", ["bare game"], "resumed"],
  [TOURNAMENT, "out/table.csv", []],
  [TOURNAMENT, "out/table.csv", ["table"], "resumed"],
  [TOURNAMENT.replace("easy", "bot:exit"), "out/bots.json", []],
  [TOURNAMENT, "out/replays/2.json", ["replay", "match"], "resumed"],
].map(([line, path, replaces, resumed]) => {
  const args = Array.isArray(line) ? line : line.split(" ");
  return { args, path, replaces, resumed, name: `${args[0]} ${args.length > 2 ? args.at(-2) : "FILE"}` };
});

const frozen = (name) => (path) => cpSync(join(FROZEN, name), path);
const made = (name) => (path) => cpSync(join(samples, name), path);
const text = (content) => (path) => writeFileSync(path, content);

const TARGETS = {
  empty: text(""),
  notes: text("my notes\n"),
  "own page": text("<!doctype html>\n<title>My snakegame page</title>\n"),
  picture: (path) => cpSync("docs/terminal.png", path),
  stage: text(formatStage(newDesign("Mine"))),
  settings: frozen("home-3/settings.json"),
  replay: frozen("replays-1/classic-1.json"),
  match: frozen("match-2/replay.json"),
  "newer replay": text('{\n"snakegame": "replay",\n"format": 99\n}\n'),
  campaign: made("campaign.json"),
  "empty export": text('{\n"snakegame": "data",\n"format": 1,\n"files": []\n}\n'),
  "another's export": frozen("data-1.json"),
  "sent page": made("sent.html"),
  site: made("site/index.html"),
  worker: frozen("site-1/offline.js"),
  report: made("out/index.html"),
  "released report": frozen("tournament-page-ko.html"),
  table: made("out/table.csv"),
  "table with marks": text(
    "name,rank,rating,low,high,wins,losses,ties,forfeits,unplayed,started,reason,mark\r\n",
  ),
  "bare game": made("out/game.html"),
  folder: (path) => mkdirSync(path),
  "read-only": (path) => {
    writeFileSync(path, "");
    chmodSync(path, 0o444);
  },
  // Windows would fill the file with zeros, and lets few users make links.
  ...(process.platform !== "win32" && {
    "3 GiB": (path) => {
      writeFileSync(path, "");
      truncateSync(path, 3 * 2 ** 30);
    },
    "broken link": (path) => symlinkSync("unplugged/backup", path),
  }),
};

let samples = "";
beforeAll(() => {
  samples = mkdtempSync(join(tmpdir(), "snakegame-"));
  const options = { cwd: samples, env: { SNAKEGAME_HOME: join(samples, "home") } };
  for (const line of [
    TOURNAMENT,
    "share course --out campaign.json",
    "share course/2 --out sent.html",
    "web course/1 --out site",
  ])
    expect(run(line.split(" "), options).status).toBe(0);
});
afterAll(() => rmSync(samples, { recursive: true }));

/** Changes whenever anything in the folder is made, written or removed. */
const stateOf = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => {
    const { size, mtimeMs, ino } = lstatSync(join(folder, name));
    return [name, size, mtimeMs, ino];
  });

function folderWith(target, path, resumed) {
  const cwd = scratch();
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  if (resumed) cpSync(join(samples, "out/tournament.json"), join(cwd, "out/tournament.json"));
  TARGETS[target](join(cwd, path));
  return cwd;
}

// Each tournament that runs in this process claims its folder, and adds a listener that lets go of it at the exit.
process.setMaxListeners(0);

/** Like `run`, but in this process, because hundreds of launches would take minutes. */
async function runHere(args, { cwd }) {
  const said = { stdout: "", stderr: "" };
  const output = new Output("en");
  output.say = (text) => {
    said.stdout += text.en ?? text;
  };
  output.warn = (text) => {
    said.stderr += text.en ?? text;
  };
  const home = process.cwd();
  vi.stubEnv("SNAKEGAME_HOME", scratch());
  process.chdir(cwd);
  try {
    return { status: await runCommand(splitArguments(args), output), ...said };
  } finally {
    process.chdir(home);
    vi.unstubAllEnvs();
  }
}

test.each(WRITERS)("$name replaces at $path only an empty file and $replaces", async (writer) => {
  const { args, path, replaces, resumed } = writer;
  const replaceable = ["empty", ...replaces];
  expect(Object.keys(TARGETS)).toEqual(expect.arrayContaining(replaceable));
  for (const target of Object.keys(TARGETS)) {
    const cwd = folderWith(target, path, resumed);
    const before = stateOf(cwd);
    if (replaceable.includes(target)) {
      // A command that goes ahead may start workers and bots, so it gets a process of its own.
      expect(run(args, { cwd }).status, target).toBe(0);
      const written = (state) => state.find(([name]) => name === join(path));
      expect(written(stateOf(cwd)), target).not.toEqual(written(before));
    } else {
      const { status, stdout, stderr } = await runHere(args, { cwd });
      expect([status, stdout, stateOf(cwd)], target).toEqual([1, "", before]);
      expect(stderr, target).toMatch(/left as it is|is a folder/);
      expect(stderr, target).toContain(join(path));
    }
  }
});

test("the editor, told to overwrite, replaces only a stage file that is not read-only", () => {
  const overwrites = (path) => {
    try {
      EditorFile.taking(path, null, scratch()).write(newDesign("New"));
      return readFileSync(path, "utf8").includes("New");
    } catch (error) {
      expect(error).toBeInstanceOf(Problem);
      return false;
    }
  };
  const replaced = Object.keys(TARGETS).filter((target) =>
    overwrites(join(folderWith(target, "a.toml"), "a.toml")),
  );
  expect(replaced).toEqual(["stage"]);
  const path = join(folderWith("stage", "a.toml"), "a.toml");
  chmodSync(path, 0o444);
  const opened = new EditorFile(path, readFileSync(path, "utf8"), scratch());
  expect(() => opened.write(newDesign("New"))).toThrow(/is read-only/);
});

test("every flag and operand that names a file is in the table, or is known only to be read", () => {
  const onlyRead = ["convert FILE", "replay FILE", "share FILE", "import FILE"];
  onlyRead.push("sim --each", "tournament --each", "check --each");
  const namesFile = /FILE|DIR|PATH/;
  const all = Object.entries(COMMANDS).flatMap(([name, { operand = "", options }]) => [
    ...(namesFile.test(operand) ? [`${name} FILE`] : []),
    ...options
      .filter((flag) => namesFile.test(OPTIONS[flag]?.placeholder ?? ""))
      .map((flag) => `${name} --${flag}`),
  ]);
  const tried = WRITERS.map(({ name }) => name);
  expect(all.sort()).toEqual([...new Set([...tried, "edit FILE", ...onlyRead])].sort());
});

test("no code changes files but the rule, and the few that are known to keep it in their own way", () => {
  const isHarmless =
    /^(type .*|constants|createReadStream|(access|close|exists|[fl]?stat|read\w*|realpath|mkdtemp)Sync)$/;
  const writers = readdirSync("src", { recursive: true })
    .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
    .filter((name) => {
      const source = readFileSync(join("src", name), "utf8");
      const listed = /import \{([^}]*)\} from "node:fs"/.exec(source);
      const names = listed?.[1].split(",").map((each) => each.trim()) ?? [];
      const rest = source.replace(listed?.[0] ?? "", "");
      return (
        /"(node:)?fs(\/promises)?"|\bwriteAtomically\b|openSync\((?![^)]*"r"\))/.test(rest) ||
        names.some((each) => each !== "" && each !== "openSync" && !isHarmless.test(each))
      );
    });
  expect(writers.map((name) => name.replaceAll(sep, "/")).sort()).toEqual([
    // It only sets the time of its own file.
    "cli/tournament/bot-records.ts",
    // It asks the rule, and then adds results and replays without waiting for the disk.
    "cli/tournament/out-folder.ts",
    "node/atomic-write.ts",
    // The data folder, which `DocumentStore` guards.
    "node/disk-storage.ts",
    // Its own socket.
    "node/folder-claim.ts",
    "node/replace-rule.ts",
  ]);
});

test("--record does not replace a record or a save in a data folder", () => {
  const home = scratch();
  cpSync(`${FROZEN}/home-3`, home, { recursive: true });
  for (const start of ["record-", "save-"]) {
    const path = join(
      home,
      readdirSync(home).find((name) => name.startsWith(start)),
    );
    expect(run(["solve", "puzzles/1", "--record", path])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("is a player's record or saved game"),
    });
  }
});

test("convert gives no two maps names that are one file on macOS or Windows", () => {
  const map = "11111\n10001\n13441\n10001\n11111\n";
  const folder = dirname(scratchFile("Map.txt", map));
  for (const name of ["map.csv", "맵.txt", "맵.map".normalize("NFD")]) writeFileSync(join(folder, name), map);
  const out = scratch();
  expect(run(["convert", folder, "--out", out]).status).toBe(0);
  const names = readdirSync(out).map((name) => name.normalize().toLowerCase());
  expect(names.sort()).toEqual(["map.toml", "map_.toml", "맵.toml", "맵_.toml"]);
});
