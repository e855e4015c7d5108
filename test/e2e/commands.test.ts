import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import cases from "../fixtures/rule-cases.json";
import { COMMAND, environment, jsonLines, run, scratch, scratchFile } from "../support/command.js";
import { needsUnix } from "../support/skipping.js";

const OPEN_FIELD = "map = '''\nX#######X\n#.......#\n#..<ooo.#\n#.......#\nX#######X\n'''\n";

test.each(cases)("rule: $name", ({ stage, moves, expect: expected }) => {
  const last = jsonLines(run(["sim", scratchFile("case.toml", stage), "--moves", moves, "--json"]).stdout).at(
    -1,
  );
  last.gates?.at.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  expect(last).toMatchObject(expected);
});

describe("sim", () => {
  test("prints the stage, then every tick", () => {
    const lines = jsonLines(
      run(["sim", scratchFile("field.toml", OPEN_FIELD), "--moves", "u.", "--seed", "7", "--json"]).stdout,
    );
    expect(lines[0]).toEqual({
      seed: 7,
      stage: {
        name: "field",
        width: 9,
        height: 5,
        map: ["X#######X", "#.......#", "#.......#", "#.......#", "X#######X"],
        mission: { length: 5, growth: 2, poison: 1, gates: 1, ticks: 0 },
        items: { growth: 2, poison: 1, life: 20 },
        gates: { after: 20, length: 0, life: 20, exit: "clockwise" },
      },
    });
    expect(Object.keys(lines[1])).toEqual([
      "tick",
      "move",
      "status",
      "cause",
      "heading",
      "snake",
      "items",
      "gates",
      "score",
    ]);
    expect(lines.slice(1).map(({ tick, move, cause }) => [tick, move, cause])).toEqual([
      [0, null, null],
      [1, "up", null],
      [2, null, "wall"],
    ]);
  });

  test("tells a person the result, and a lost game is no failure", () => {
    expect(run(["sim", "classic/1", "--moves", "R", "--seed", "1"])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(
        /<ooo[\s\S]*B: 4 \/ 4.*\nGame over \(1 tick, seed 1\): The snake was heading left/,
      ),
    });
  });

  test("plays consecutive seeds, round the end of the range, and sums them up", () => {
    const args = ["sim", "classic/1", "--autopilot", "--seed", "4294967294", "--games", "4"];
    const lines = jsonLines(run([...args, "--json"]).stdout);
    expect(lines.filter((line) => line.stage).map(({ seed }) => seed)).toEqual([
      4294967294, 4294967295, 0, 1,
    ]);
    const times = lines
      .filter(({ status }) => status === "cleared")
      .map(({ tick }) => tick)
      .sort((a, b) => a - b);
    expect(JSON.parse(run([...args, "--summary"]).stdout)).toEqual({
      games: 4,
      cleared: 4,
      dead: 0,
      unfinished: 0,
      medianTicks: times[1],
      causes: {},
      lostSeeds: [],
    });
    expect(JSON.parse(run([...args, "--summary", "--max-ticks", "2"]).stdout)).toMatchObject({
      unfinished: 4,
      medianTicks: null,
    });
  });

  test("does not record over a stage", () => {
    const stage = scratchFile("field.toml", OPEN_FIELD);
    expect(run(["sim", stage, "--moves", ".", "--record", stage]).status).toBe(1);
    expect(readFileSync(stage, "utf8")).toBe(OPEN_FIELD);
  });

  test("ends quietly when its reader does", () => {
    needsUnix();
    const script = `set -o pipefail; "$0" "$1" sim endless --autopilot --games 1000000 --json | head -n 1`;
    expect(
      spawnSync("bash", ["--norc", "-c", script, process.execPath, COMMAND], {
        env: environment(),
        encoding: "utf8",
      }),
    ).toMatchObject({ status: 0, stderr: "" });
  });
});

test("a recorded game verifies, shares, and fails once it is cut or changed", () => {
  const file = join(scratch(), "game.json");
  const played = run(["sim", "classic/4", "--autopilot", "--seed", "5", "--record", file, "--json"]).stdout;
  const code = run(["share", file]).stdout.trim();
  expect(code).toMatch(/^[\w-]{1,1999}$/);
  const wrapped = code.match(/.{1,70}/g);
  for (const source of [
    [file],
    [code],
    [wrapped.join("\n")],
    wrapped,
    [scratchFile("code.txt", wrapped.join("\r\n"))],
  ]) {
    expect(run(["replay", ...source, "--verify", "--json"])).toMatchObject({ status: 0, stdout: played });
  }
  const text = readFileSync(file, "utf8");
  for (const [broken, message] of [
    [text.slice(0, -30), /cut short/],
    [text.replace(/"tick":\d+/, '"tick":1'), /"tick" differs/],
  ]) {
    const { status, stderr } = run(["replay", scratchFile("broken.json", broken), "--verify"]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/broken\.json:\d+:\d+: /)]);
    expect(stderr).toMatch(message);
  }
  expect(run(["replay", code.slice(0, -1), "--verify"])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/damaged/),
  });
});

test("list, --version and --help", () => {
  expect(JSON.parse(run(["list", "--json"]).stdout)[0]).toEqual({
    id: "classic/1",
    name: expect.any(String),
    width: 30,
    height: 30,
  });
  expect(run(["--version"]).stdout.trim()).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
  expect(run(["sim", "--help"]).stdout).toMatch(/^Usage: snakegame sim STAGE[\s\S]*--max-ticks N/);
  expect(run(["--help"], { env: { LANG: "ko_KR.UTF-8" } }).stdout).toMatch(/^사용법/);
  expect(run(["--help", "--lang", "en"], { env: { LC_ALL: "ko_KR" } }).stdout).toMatch(/^Usage/);
});

test.each([
  ["puzzles", 2, /did you mean "play"/],
  ["paly classic", 2, /did you mean "play"/],
  ["play", 2, /TARGET is missing/],
  ["list extra", 2, /one argument too many/],
  ["play classic --sede 1", 2, /did you mean "--seed"/],
  ["play classic --seed 4294967296", 2, /0 to 4294967295/],
  ["play classic --seed -1", 2, /0 to 4294967295/],
  ["play classic --speed 19", 2, /20 to 2000/],
  ["play classic --speed", 2, /needs a value/],
  ["--lang fr", 2, /en or ko/],
  ["sim classic/1", 2, /exactly one of/],
  ["sim classic/1 --moves X --lang ko", 2, /쓸 수 없습니다/],
  ["sim classic/1 --autopilot --json --summary", 2, /cannot be used together/],
  ["sim classic/9 --autopilot", 1, /no built-in stage "classic\/9"/],
  ["sim classic --stdio", 1, /holds 4 stages/],
  ["sim missing.toml --autopilot", 1, /missing.toml: .*no such file/],
  ["sim daily/2027-02-30 --autopilot", 1, /no such file/],
  ["sim snake2d-typo.toml --autopilot", 1, /no such file/],
  ["--sed 3", 2, /did you mean "--seed"/],
  ["play Clasic", 1, /did you mean "classic"/],
  ["edit classic/1", 1, /snakegame convert classic\/1/],
  ["replay last", 1, /no game has been played/],
  ["play classic", 1, /needs a terminal/],
])("snakegame %s exits %i with a message", (words, status, message) => {
  expect(run(words.split(" "))).toEqual({ status, stdout: "", stderr: expect.stringMatching(message) });
});

test("names from a user never reach the terminal as escapes", () => {
  const stage = scratchFile("a\x1b[2J.toml", `name = "\\u001b]0;x\\u0007\\u009b2J"\n${OPEN_FIELD}`);
  for (const args of [
    ["check", stage, "--games", "1"],
    ["convert", stage],
    ["sim", stage, "--moves", ".", "--json"],
    ["sim", `${stage}x`, "--autopilot"],
  ]) {
    const { stdout, stderr } = run(args);
    expect(stdout + stderr).toMatch(/^(\n|\P{Cc})+$/u);
  }
});
