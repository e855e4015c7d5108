import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { builtInStage, newMatch, rival, stepMatch } from "../../src/library.js";
import cases from "../fixtures/new-rule-cases.json";
import { nodeBot, STRAIGHT_ON } from "../support/bots.js";
import { jsonLines, run, scratch, scratchFile } from "../support/command.js";

/** The upper snake meets the mission in tick 2 if it goes straight on. */
const race = () =>
  scratchFile(
    "race.toml",
    `snakes = 3\nseed = 7\nmap = '''\nXXXXXXXXX\nXoo>.+..X\nX.......X\nXoo>....X\nX.......X\nXoo>....X\nXXXXXXXXX\n'''\n[mission]\ngrowth = 1\n[items]\ngrowth = 0\npoison = 0\n`,
  );

/** A bot, and what it was told. */
function listener(answer = STRAIGHT_ON) {
  const log = join(scratch(), "log");
  const setUp = `lines.on("line", (line) => fs.appendFileSync(${JSON.stringify(log)}, line + "\\n"));`;
  return { player: `bot:${nodeBot(answer, setUp)}`, told: () => jsonLines(readFileSync(log, "utf8")) };
}

test.each(cases)("rule: $name", ({ stage, moves, expect: expected }) => {
  const file = scratchFile("case.toml", stage);
  const args = Array.isArray(moves)
    ? ["match", file, ...moves.map((each) => `moves:${each}`), "--max-ticks", String(moves[0].length)]
    : ["sim", file, "--moves", moves];
  const last = jsonLines(run([...args, "--json"]).stdout).at(-1);
  last.gates?.at.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  expect(last).toMatchObject(expected);
});

test("each game moves the players on one seat, from the stage's own seed", () => {
  const args = ["match", race(), "moves:", "moves:L", "moves:..", "--games", "4"];
  expect(jsonLines(run([...args, "--json"]).stdout).filter(({ stage }) => stage)).toMatchObject([
    { seed: 7, players: ["moves:", "moves:L", "moves:.."] },
    { seed: 8, players: ["moves:..", "moves:", "moves:L"] },
    { seed: 9, players: ["moves:L", "moves:..", "moves:"] },
    { seed: 10, players: ["moves:", "moves:L", "moves:.."] },
  ]);
  expect(JSON.parse(run([...args, "--summary"]).stdout)).toEqual({
    games: 4,
    ties: 1,
    unfinished: 0,
    players: [
      { player: "moves:", wins: 2, causes: { wall: 1 } },
      { player: "moves:L", wins: 0, causes: { reversed: 4 } },
      { player: "moves:..", wins: 1, causes: { wall: 1 } },
    ],
  });
  expect(JSON.parse(run([...args, "--summary", "--max-ticks", "1"]).stdout).unfinished).toBe(4);
  expect(run(args).stdout).toMatch(
    /^moves: \(seat 0\) wins \(2 ticks, seed 7\)[\s\S]*moves:L +0\/4 .*\n.*\n1 tie, 0/,
  );
});

test("each listed game comes with the command that plays it again, and those that the first player lost are kept", () => {
  const folder = scratch();
  const args = [
    "match",
    "arena/1",
    "kim=normal",
    "hard",
    "--games",
    "4",
    "--seed",
    "1",
    "--max-ticks",
    "500",
  ];
  const lines = run([...args, "--record-lost", folder]).stdout.split("\n");
  expect(lines[3]).toBe("  snakegame match arena/1 hard kim=normal --max-ticks 500 --seed 2 --watch");
  expect(run(lines[3].trim().split(" ").slice(1, -1)).stdout).toContain(`\n${lines[2]}\n`);
  const lost = [1, 2, 3, 4].filter((seed) => !lines[2 * seed - 2].startsWith("kim"));
  expect(lost).not.toEqual([]);
  expect(readdirSync(folder)).toEqual(lost.map((seed) => `arena-1-seed-${seed}.json`));
});

test("players go by their names, and an answer may be in any letter case", () => {
  const shouting = `김=bot:${nodeBot('return "RIGHT";')}`;
  const { stdout } = run(["match", race(), shouting, "a=b=moves:L", "--summary"]);
  expect(JSON.parse(stdout).players).toMatchObject([{ player: "김", wins: 1 }, { player: "a=b" }]);
});

test("with --stdio the caller drives its seats, and a bot beside it is told of a game that is left", () => {
  const bot = listener();
  const requests = [
    { reset: 7 },
    { step: "up" },
    { step: [null, "Up"] },
    { reset: null },
    { step: [null, null] },
    { step: [null, null] },
  ];
  const input = requests.map((request) => JSON.stringify(request)).join("\n");
  const args = ["match", race(), "caller", bot.player, "kim=caller", "--stdio", "--max-ticks", "1"];
  const cutOff = { tick: 1, truncated: true, snakes: [{ move: null }, { move: null }, { move: "up" }] };
  expect(jsonLines(run(args, { input }).stdout)).toMatchObject([
    { seed: 7, players: ["caller", bot.player, "kim"] },
    { tick: 0, status: "playing" },
    { error: expect.stringContaining("a list of 2") },
    cutOff,
    { seed: 8 },
    { tick: 0 },
    { tick: 1 },
    { error: expect.stringContaining("no game") },
  ]);
  const left = listener();
  run(["match", race(), "caller", left.player, "--stdio"], { input: '{"reset": 1}\n{"reset": 2}\n' });
  expect(left.told().map(({ seed, status }) => seed ?? status)).toEqual([1, "playing", "lost", 2, "playing"]);
});

test("a bot gets sim's lines about its own snake, its living opponents, and how it ended", () => {
  const [winner, loser] = [listener(), listener()];
  const stage = race();
  expect(run(["match", stage, winner.player, "moves:L", loser.player]).stderr).toBe("");
  expect(winner.told().map(({ others: _, ...line }) => line)).toEqual(
    jsonLines(run(["sim", stage, "--moves", "..", "--json"]).stdout),
  );
  expect(loser.told().map(({ status, others }) => [status, others?.length])).toEqual([
    [undefined, undefined],
    ["playing", 2],
    ["playing", 1],
    ["lost", 1],
  ]);
  expect(Object.keys(loser.told()[1].others[0])).toEqual(["heading", "snake", "score"]);
});

test("a bot that dies is told once, and plays the next game", () => {
  const bot = listener('return "down";');
  run(["match", race(), "moves:", "moves:", bot.player, "--games", "2"]);
  expect(bot.told().map(({ seed, status }) => seed ?? status)).toEqual([
    7,
    "playing",
    "dead",
    8,
    "playing",
    "playing",
    "dead",
  ]);
});

test("a bot is told of a cut-off", () => {
  const bot = listener();
  expect(run(["match", race(), bot.player, "moves:", "--games", "2", "--max-ticks", "1"]).status).toBe(0);
  expect(bot.told().filter(({ truncated }) => truncated)).toMatchObject([{ tick: 1 }, { tick: 1 }]);
});

test("a bot that fails is named, the replay so far is kept, and the other bot may finish", () => {
  const file = join(scratch(), "match.json");
  const failing = `bot:${nodeBot('return state.tick ? "north" : "";')}`;
  const polite = `bot:${nodeBot(STRAIGHT_ON, 'lines.on("close", () => console.error("saved"));')}`;
  const { status, stderr } = run(["match", race(), polite, failing, "--record", file]);
  expect(status).toBe(1);
  expect(stderr).toContain(`${failing}: seed 7, tick 1: the bot answered "north"`);
  expect(stderr).toMatch(/saved\n$/);
  expect(jsonLines(run(["replay", file, "--json"]).stdout).at(-1)).toMatchObject({
    tick: 1,
    status: "playing",
  });
});

test("the library's rivals play as those of the command do", () => {
  const names = ["easy", "hard"];
  let match = newMatch(builtInStage("arena/4"), 3, 2);
  while (match.status === "playing")
    match = stepMatch(
      match,
      names.map((name, seat) => rival(name, match, seat, 3)),
    );
  const last = jsonLines(run(["match", "arena/4", ...names, "--seed", "3", "--json"]).stdout).at(-1);
  expect(match).toMatchObject(last);
});

test("a match of rivals is the same for a seed, and is recorded, verified and shared", () => {
  const file = join(scratch(), "match.json");
  const args = ["match", "arena/1", "easy", "normal", "hard", "--seed", "3"];
  const { stdout } = run([...args, "--record", file, "--json"]);
  expect(jsonLines(stdout).at(-1).status).toBe("over");
  expect(run(["replay", run(["share", file]).stdout.trim(), "--json"]).stdout).toBe(stdout);
  expect(run(["replay", file, "--verify"]).stdout).toBe(`${run(args).stdout}The replay is valid.\n`);
});

test.each([
  ["", 2, /STAGE is missing/],
  ["arena/1 easy", 2, /2 to 4 players, not 1/],
  ["arena/1 easy easy easy easy easy", 2, /2 to 4 players, not 5/],
  ["arena/1 easy hrad", 2, /unknown player "hrad".*did you mean "hard"/],
  ["arena/1 easy kim=hrad", 2, /unknown player "hrad"/],
  ["arena/1 easy hard=bot:x", 2, /"hard" is one of the game's own players/],
  ["arena/1 easy =hard", 2, /needs a name/],
  ["arena/1 kim=easy kim=hard", 2, /two players are named "kim"/],
  ["arena/1 easy caller", 2, /caller and --stdio go together/],
  ["arena/1 easy hard --stdio", 2, /caller and --stdio go together/],
  ["arena/1 easy bot:", 2, /bot: needs a value/],
  ["arena/1 easy moves:X", 2, /moves: takes the letters/],
  ["arena/1 human human human", 2, /room for two people/],
  ["arena/1 human easy --json", 2, /human and --json cannot be used together/],
  ["arena/1 human human", 1, /needs a terminal/],
  ["arena/1 easy easy --watch", 1, /needs a terminal/],
  ["arena/1 easy easy --games 2 --record x.json", 2, /cannot be used together/],
  ["arena easy easy", 1, /holds 4 stages/],
])("match %s exits %i with a message", (words, status, message) => {
  const args = ["match", ...words.split(" ").filter(Boolean)];
  expect(run(args)).toEqual({ status, stdout: "", stderr: expect.stringMatching(message) });
});

test("a map with no room for another snake says so", () => {
  const stage = scratchFile("slot.toml", "map = '''\nXXXXXX\nXXXXXX\nXoo>.X\nXXXXXX\nXXXXXX\n'''\n");
  expect(run(["match", stage, "easy", "easy"])).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/slot.toml: .*no room/),
  });
});
