import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { nodeBot, STRAIGHT_ON } from "../support/bots.js";
import { COMMAND, environment, run, scratch, scratchFile } from "../support/command.js";
import { onUnix } from "../support/skipping.js";

const sim = (bot, ...args) => run(["sim", "classic/1", "--seed", "1", "--bot", bot, ...args]);
const onLine = (condition) =>
  `lines.on("line", (line) => { const { stage, status } = JSON.parse(line); if (${condition}) console.log(""); });`;
const sleep = (ms) => `Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${ms});`;

test.each([
  ["quick", STRAIGHT_ON],
  ["slow", sleep(300) + STRAIGHT_ON],
])("a %s bot that also answers the stage's line gets one verdict from all three commands", (_, answer) => {
  const bot = nodeBot(answer, onLine("stage"));
  const verdict = ({ stderr }) => /seed 1, tick [01]: (.*)/.exec(stderr)?.[1];
  const players = ["arena/1", `kim=bot:${bot}`, "easy", "--seed", "1"];
  const [solo, match] = [sim(bot), run(["match", ...players])];
  const tournament = run(["tournament", ...players, "--games", "2"]);
  expect(verdict(solo)).toContain("also answers the stage's line");
  expect([verdict(match), verdict(tournament)]).toEqual([verdict(solo), verdict(solo)]);
  expect([solo.status, match.status, tournament.status]).toEqual([1, 1, 0]);
  expect(solo.stdout).toContain("Forfeited");
  expect(match.stdout).toContain("easy (seat 1) wins, after a forfeit");
});

test.runIf(onUnix("pasting an offered command into a shell"))(
  "the match that is offered for a student's forfeit shows that forfeit",
  () => {
    const [folder, bot] = [scratch(), nodeBot(STRAIGHT_ON, onLine("stage"))];
    mkdirSync(join(folder, "O'Neil $x"));
    writeFileSync(join(folder, "O'Neil $x", "start"), bot);
    const { stderr } = run([
      "tournament",
      "arena/1",
      "--each",
      folder,
      "--run",
      "sh start",
      "easy",
      "--games",
      "2",
    ]);
    const [, forfeit, words] = /seed \d+, tick [01]: (.*)\n.*: snakegame (match .*) --watch/.exec(stderr);
    const pasted = spawnSync(`"${process.execPath}" "${COMMAND}" ${words}`, {
      shell: true,
      env: environment(),
    });
    expect(String(pasted.stderr)).toContain(forfeit);
  },
);

test("a bot that answers a game's last state is told so", () => {
  const { stderr } = sim(nodeBot(STRAIGHT_ON, onLine('status === "dead"')), "--games", "2");
  expect(stderr).toMatch(/^seed 2, tick 0: .*also answers a game's last state/);
});

describe("a crash", () => {
  const crashesOnSeed2 = () =>
    nodeBot(
      'if (seed === 2 && state.tick === 1) process.exit(3); return "";',
      'let seed; lines.on("line", (line) => { seed = JSON.parse(line).seed ?? seed; });',
    );

  test("loses one game of sim, which goes on to its summary", () => {
    const { status, stdout } = sim(crashesOnSeed2(), "--games", "3", "--summary");
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({ games: 3, dead: 3, unfinished: 0, forfeits: 1 });
    expect(sim(crashesOnSeed2(), "--games", "3").stdout).toMatch(/^3 games.*\n.*\n.*wall 2, forfeit 1\n/);
  });

  test("loses one game of a match", () => {
    const args = ["arena/1", `bot:${crashesOnSeed2()}`, "moves:", "--seed", "1", "--games", "3"];
    const { status, stdout } = run(["match", ...args, "--max-ticks", "2", "--summary"]);
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({ unfinished: 2, players: [{ forfeits: 1 }, { wins: 1 }] });
  });

  test("on the first state is not taken for a bot that cannot start", () => {
    const { stderr } = sim(nodeBot("process.exit(3);"), "--games", "7");
    expect(stderr.match(/tick 0: the bot exited early/g)).toHaveLength(5);
    expect(stderr).toMatch(/Not listed: 2 more forfeits.\n$/);
  });
});

test("a bot that cannot start is named once, and loses every game", () => {
  const { status, stdout, stderr } = sim(nodeBot("", "process.exit(4);"), "--games", "50", "--summary");
  expect([status, JSON.parse(stdout).forfeits]).toEqual([1, 50]);
  expect(stderr).toMatch(/^[^\n]*the bot could not start: it exits \(exit code 4\)[^\n]*\n$/);
});

test("a Korean report gives a bot's exit code in Korean", () => {
  expect(sim(nodeBot("", "process.exit(4);"), "--lang", "ko").stderr).toContain("(종료 코드 4)");
});

describe("the first answer", () => {
  const loadsSlowly = () => nodeBot(STRAIGHT_ON, sleep(1500));

  test("has more time than --timeout, and no limit with --timeout 0", () => {
    expect(sim(loadsSlowly(), "--timeout", "1")).toMatchObject({ status: 0, stderr: "" });
    expect(sim(loadsSlowly(), "--startup", "0.2").stderr).toMatch(/silent for 0.2 s after it was started/);
    expect(sim(loadsSlowly(), "--startup", "0.2", "--timeout", "0").status).toBe(0);
  });

  test("is waited for in full only once, and a bot that never gives it is started only three times", () => {
    const starts = join(scratch(), "starts");
    const mute = `echo x>> "${starts}" && ${nodeBot("for (;;);")}`;
    const { stdout, stderr } = sim(mute, "--startup", "1", "--timeout", "0.5", "--games", "99", "--summary");
    expect(stderr.match(/silent for [\d.]+/g)).toEqual(["1", "0.5", "0.5"].map((s) => `silent for ${s}`));
    expect([JSON.parse(stdout).forfeits, readFileSync(starts, "utf8").match(/x/g).length]).toEqual([99, 3]);
  });
});

test("identical games are one piece of evidence in a comparison", () => {
  const map = "map = '''\nXXXXXXX\nXoo>.+X\nX.....X\nX.....X\nXXXXXXX\n'''\n";
  const stage = scratchFile("fixed.toml", `${map}[mission]\ngrowth = 1\n[items]\ngrowth = 0\npoison = 0\n`);
  const args = ["sim", stage, "--autopilot", "--against", nodeBot('return "up";'), "--games", "20"];
  const { games, comparison } = JSON.parse(run([...args, "--summary"]).stdout);
  expect([games, comparison.cleared]).toEqual([20, { better: 1, worse: 0, p: 1 }]);
  expect(run(args).stdout).toMatch(/1 : 0 +p = 1 +could be luck\n19 seeds only repeated/);
});
