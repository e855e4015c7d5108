import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { parseShareCode } from "../../src/formats/share/share-code.js";
import { isAlive, nodeBot, STRAIGHT_ON } from "../support/bots.js";
import { BROWSER, launchBrowser } from "../support/browser.js";
import { dice } from "../support/chance.js";
import { COMMAND, environment, jsonLines, run, scratch, scratchFile } from "../support/command.js";
import { FROZEN } from "../support/frozen.js";
import { canRun, onUnix } from "../support/skipping.js";
import { launch } from "../support/terminal.js";

const unixTest = test.runIf(onUnix("the tournaments of bots that are shell scripts"));
const hasBrowser = canRun(
  Boolean(BROWSER),
  "the tournament's report",
  "there is no Chromium",
  "REQUIRE_BROWSER",
);

/** The upper snake meets the mission in tick 2 if it goes straight on. */
const race = () =>
  scratchFile(
    "race.toml",
    `snakes = 2\nmap = '''\nXXXXXXXXX\nXoo>.+..X\nX.......X\nXoo>....X\nXXXXXXXXX\n'''\n[mission]\ngrowth = 1\n[items]\ngrowth = 0\npoison = 0\n`,
  );
/** A bot that runs this for each playing state, which is in $line. */
const shellBot = (script) =>
  `bot:while read -r line; do case "$line" in *'"status":"playing"'*) ${script};; esac; done`;
const textOf = (path) => (existsSync(path) ? readFileSync(path, "utf8") : "");
const resultsIn = (folder) =>
  jsonLines(textOf(join(folder, "results.jsonl"))).sort((a, b) => a.game - b.game);
const counts = ({ players }) =>
  Object.fromEntries(
    players.map(({ name, wins, losses, ties, forfeits }) => [name, [wins, losses, ties, forfeits]]),
  );

test("every pair plays the same seeds from both seats, on every stage of a set", () => {
  const out = scratch();
  const args = ["arena", "easy", "easy", "kim=moves:", "--games", "4", "--seed", "7", "--max-ticks", "30"];
  const table = JSON.parse(run(["tournament", ...args, "--out", out, "--json"]).stdout);
  expect(table.games).toBe(48);
  expect(Object.keys(table.players[0]).join(" ")).toBe(
    "name rank rating low high wins losses ties forfeits unplayed started reason",
  );
  expect(table.players.at(-1)).toMatchObject({ name: "kim", rank: 3 });
  const games = resultsIn(out).map(({ stage, seed, players }) => `${stage} ${seed} ${players}`);
  expect(new Set(games).size).toBe(48);
  expect(games.slice(-5)).toEqual([
    "arena/3 8 kim,easy 2",
    "arena/4 7 easy 2,kim",
    "arena/4 7 kim,easy 2",
    "arena/4 8 easy 2,kim",
    "arena/4 8 kim,easy 2",
  ]);
});

unixTest(
  "a bot that crashes, hangs, floods or talks nonsense forfeits, and two that fail in one tick tie",
  () => {
    const out = scratch();
    const players = [
      "steady=moves:",
      `crashes=${shellBot("printf '\\033[2Jout of cheese\\n' >&2; exit 3")}`,
      `hangs=${shellBot("sleep 300")}`,
      `floods=${shellBot("yes right")}`,
      `babbles=${shellBot("echo north")}`,
    ];
    const options = [
      "--games",
      "2",
      "--seed",
      "5",
      "--timeout",
      "1",
      "--startup",
      "1",
      "--jobs",
      "4",
      "--json",
      "--out",
      out,
    ];
    const { status, stdout, stderr } = run(["tournament", race(), ...players, ...options]);
    expect(status).toBe(0);
    const faulty = [0, 2, 6, 8];
    expect(counts(JSON.parse(stdout))).toEqual({
      steady: [8, 0, 0, 0],
      crashes: faulty,
      hangs: faulty,
      floods: faulty,
      babbles: faulty,
    });
    expect(stderr).toMatch(
      /crashes forfeited 8 games\n.*seed 5, tick 0: .*exit code 3.*\n {2}\| \?\[2Jout of cheese\n/,
    );
    for (const reason of ["was silent", "more than one line", 'answered "north"'])
      expect(stderr).toContain(reason);
    expect(resultsIn(out)[1]).toMatchObject({
      winner: 1,
      forfeits: [{ seat: 0, stderr: "\x1b[2Jout of cheese\n" }],
    });
  },
);

test("a bot is started again after a forfeit, its opponent is told that it won, and any number of jobs gives one table", () => {
  // Each fails unless it is told an end to every game; the second also in the second game that it is started for.
  const setUp = `let games = 0, isOn = false;
    lines.on("line", (line) => {
      const { stage, status } = JSON.parse(line);
      if (stage && isOn) process.exit(4);
      games += stage ? 1 : 0;
      isOn = status === "playing";
    });`;
  const players = [
    `a=bot:${nodeBot(STRAIGHT_ON, setUp)}`,
    `b=bot:${nodeBot('return games === 2 ? "oops" : "RIGHT";', setUp)}`,
  ];
  const play = (jobs) =>
    run(["tournament", race(), ...players, "--games", "4", "--seed", "1", "--json", "--jobs", jobs]).stdout;
  const table = play("1");
  expect(counts(JSON.parse(table))).toEqual({ a: [4, 0, 0, 0], b: [0, 4, 0, 2] });
  expect(play("3")).toBe(table);
});

unixTest("bots that cannot start are named before anything is played or written", () => {
  const out = join(scratch(), "out");
  const players = [
    "kim=bot:./no-such-snake",
    "lee=bot:echo no module >&2; exit 1",
    "park=bot:read line || exit 1",
    "easy",
  ];
  const { status, stdout, stderr } = run(["tournament", "arena/1", ...players, "--out", out]);
  expect([status, stdout, existsSync(out)]).toEqual([1, "", false]);
  expect(stderr).toMatch(
    /^kim: the bot could not start.*\n.*no-such-snake.*\nlee: the bot could not start.*\n {2}\| no module\nNothing was played/,
  );
});

unixTest(
  "a run that is killed at random moments leaves no bot behind, and goes on to the same results",
  async () => {
    const [whole, broken, pids] = [scratch(), scratch(), join(scratch(), "pids")];
    // Its child would not end by itself.
    const bot = `kim=${shellBot("echo").replace("bot:", `bot:sleep 300 >/dev/null & echo $! >> ${pids}; `)}`;
    const args = [
      "tournament",
      "arena/1",
      bot,
      "easy",
      "moves:D",
      "--games",
      "40",
      "--max-ticks",
      "15",
      "--json",
    ];
    const played = () => textOf(join(broken, "results.jsonl")).split("\n").length - 1;
    const { below } = dice(24);
    for (const signal of ["SIGKILL", "SIGINT", "SIGKILL", "SIGTERM"]) {
      const moment = Math.min(played() + 1 + below(15), 120);
      const child = spawn(process.execPath, [COMMAND, ...args, "--out", broken], {
        env: environment(),
        stdio: "ignore",
      });
      const exited = once(child, "exit");
      await expect.poll(played, { interval: 1 }).toBeGreaterThanOrEqual(moment);
      child.kill(signal);
      await exited;
      await expect.poll(() => isAlive(textOf(pids).trim().replaceAll("\n", ","))).toBe(false);
    }
    const resumed = run([...args, "--out", broken]);
    const seed = String(resultsIn(broken)[0].seed);
    const unbroken = JSON.parse(run([...args, "--out", whole, "--seed", seed]).stdout);
    expect({ ...JSON.parse(resumed.stdout), kept: 0 }).toEqual(unbroken);
    expect(resultsIn(broken)).toEqual(resultsIn(whole));
    expect(textOf(join(broken, "index.html"))).toBe(textOf(join(whole, "index.html")));
    expect(isAlive(textOf(pids).trim().replaceAll("\n", ","))).toBe(false);
  },
);

test("a terminal shows a bar, and Ctrl-C says what is kept", async () => {
  const terminal = launch([
    "tournament",
    "arena/1",
    "easy",
    "bot:sleep 300",
    "--timeout",
    "0",
    "--out",
    scratch(),
  ]);
  await terminal.sees(/^\[-{30}\] 0\/10 games/);
  terminal.type("\x03");
  expect(await terminal.exited).toBe(130);
  expect(terminal.text()).toMatch(
    /not final: only 0 of 10[\s\S]*\n1 +easy [\s\S]*\nStopped after 0 of 10 games, which are kept/,
  );
});

/** The arguments that made the frozen folder, and a copy of it. */
const SAMPLE = [
  "tournament",
  "arena/1",
  "김=hard",
  "<b>lee</b>=moves:",
  "park=bot:read a; read b; echo boom >&2; exit 3",
  "--games",
  "2",
];
function sample() {
  const folder = scratch();
  cpSync(`${FROZEN}/tournament-1`, folder, { recursive: true });
  return folder;
}

test("a folder of format 1 gives its table with nothing played again", () => {
  const out = sample();
  const { stdout } = run([...SAMPLE, "--out", out]);
  expect(stdout).toMatch(
    /^1 +김 +\d+ +\d+ to \d+ +4 +0 +0 +0\n2 +<b>lee<\/b> .* 2 +2 +0 +0\n3 +park .* 0 +4 +0 +4$/m,
  );
  expect(stdout).toContain(
    "too close to rank with confidence; more --games may help:\n  김 and <b>lee</b>\n",
  );
  expect(textOf(join(out, "results.jsonl"))).toBe(textOf(`${FROZEN}/tournament-1/results.jsonl`));
});

unixTest("a line that is cut short or of another tournament is told of, and its game is played again", () => {
  const out = sample();
  const table = run([...SAMPLE, "--out", out, "--json"]).stdout;
  const lines = resultsIn(out).map((result) =>
    JSON.stringify(result.game === 2 ? { ...result, seed: 99 } : result),
  );
  writeFileSync(join(out, "results.jsonl"), lines.join("\n").slice(0, -20));
  const { stdout, stderr } = run([...SAMPLE, "--out", out, "--json"]);
  expect(stderr).toMatch(/results.jsonl:2:1: .*2 such lines.*\nContinuing: 4 of 6/);
  expect(JSON.parse(stdout)).toEqual({ ...JSON.parse(table), kept: 4 });
  expect(run([...SAMPLE, "--out", out]).stderr).not.toContain("Continuing");
});

test.each([
  ["results.jsonl", 7],
  ["tournament.json", 1],
])("%s is refused if it has a line of many megabytes", (name, line) => {
  const out = sample();
  appendFileSync(join(out, name), "a".repeat(5e6));
  const { status, stderr } = run([...SAMPLE, "--out", out]);
  expect([status, stderr]).toEqual([
    1,
    expect.stringContaining(`${name}:${line}:1: this is longer than 4 MiB`),
  ]);
});

test("a link to a forfeited game says who forfeited it", () => {
  const out = sample();
  run([...SAMPLE, "--out", out]);
  const codes = textOf(join(out, "index.html")).match(/snake2r-[\w-]+/g);
  const matches = codes.slice(0, 4).map((code) => parseShareCode(code).match);
  const forfeiters = matches.map(
    ({ players, stopped }) => stopped?.forfeits.map((seat) => players[seat]) ?? [],
  );
  expect(forfeiters).toEqual([[], [], ["park"], ["park"]]);
});

test.each([
  [["--max-ticks", "4"], "--max-ticks"],
  [["--seed", "99", "--timeout", "9"], "its stages or --seed, --timeout"],
])("a folder is not gone on with under other arguments: %j", (more, what) => {
  const out = sample();
  const { status, stderr } = run([...SAMPLE, ...more, "--out", out]);
  expect([status, stderr]).toEqual([1, expect.stringContaining(`differs in ${what}.`)]);
  expect(readdirSync(out)).toEqual(readdirSync(`${FROZEN}/tournament-1`));
});

test("somebody's own index.html is left alone", () => {
  const out = scratch();
  appendFileSync(join(out, "index.html"), "mine");
  expect(run(["tournament", "arena/1", "easy", "hard", "--out", out]).status).toBe(1);
  expect([readdirSync(out), textOf(join(out, "index.html"))]).toEqual([["index.html"], "mine"]);
});

test.runIf(hasBrowser)(
  "the report opens from disk, keeps names as text, and plays a game at a click",
  async () => {
    const out = sample();
    run([...SAMPLE, "--out", out]);
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(pathToFileURL(join(out, "index.html")).href);
    expect(await page.locator(".ranking tbody th").allTextContents()).toEqual(["김", "<b>lee</b>", "park"]);
    expect(await page.locator(".rank i").first().textContent()).toBe("≈");
    expect(await page.locator("pre").first().textContent()).toBe("boom");
    const [game] = await Promise.all([
      page.waitForEvent("popup"),
      page.locator(".pairings a").first().click(),
    ]);
    await expect.poll(() => game.locator("body").innerText()).toMatch(/김[\s\S]*<b>lee<\/b>/);
  },
);

test.each([
  ["arena/1 easy", /2 to 200 players, not 1/],
  ["arena/1 easy kim=human", /a human can play in a match/],
  ["arena/1 easy humna", /unknown player "humna" \(the players are easy,[^;]*$/],
  ["arena/1 easy hard --games 3", /an even number/],
  ["arena/1 kim=easy kim=hard", /two players are named "kim"/],
  ["arena easy hard --games 4000000000", /10000000 at most/],
])("tournament %s is wrong usage", (words, message) => {
  expect(run(["tournament", ...words.split(" ")])).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
