import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { nodeBot, STRAIGHT_ON } from "../support/bots.js";
import { jsonLines, run, scratch, scratchFile } from "../support/command.js";

const sim = (stage, ...args) => run(["sim", stage, "--seed", "1", ...args]);
const summary = (...args) => JSON.parse(sim(...args, "--summary").stdout);
const lastOf = (file) => jsonLines(run(["replay", file, "--json"]).stdout).at(-1);
const FAILS_AT_3 = `if (state.tick === 3) process.exit(3); return "";`;

describe("a run's report", () => {
  test("counts the causes, and names the first lost seeds", () => {
    expect(summary("classic/1", "--moves", "R", "--games", "12")).toEqual({
      games: 12,
      cleared: 0,
      dead: 12,
      unfinished: 0,
      medianTicks: null,
      causes: { reversed: 12 },
      lostSeeds: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
    });
  });

  test("gives a command that shows one", () => {
    const { stdout } = sim("classic/1", "--autopilot", "--games", "2", "--max-ticks", "3");
    expect(stdout).toMatch(/autopilot +0\/2 +- +unfinished 2\n/);
    expect(stdout).toContain("Seeds of the first lost games: 1 2\n");
    expect(stdout).toContain("snakegame sim classic/1 --autopilot --max-ticks 3 --seed 1 --watch\n");
  });

  test("records just the lost games into a folder", () => {
    const folder = join(scratch(), "lost");
    const { medianTicks } = summary("classic/1", "--autopilot", "--games", "6");
    const args = ["--autopilot", "--games", "6", "--max-ticks", String(medianTicks), "--record-lost", folder];
    const { lostSeeds } = summary("classic/1", ...args);
    expect(lostSeeds.length).toBeGreaterThan(0);
    expect(lostSeeds.length).toBeLessThan(6);
    expect(readdirSync(folder).sort()).toEqual(lostSeeds.map((seed) => `classic-1-seed-${seed}.json`));
    expect(lastOf(join(folder, readdirSync(folder)[0]))).toMatchObject({
      tick: medianTicks,
      status: "playing",
    });
    expect(sim("classic/1", ...args).stdout).toMatch(/snakegame replay .*classic-1-seed-/);
  });

  test("has a row for each stage of a campaign, beside the autopilot's on the same seeds", () => {
    const args = ["--bot", nodeBot(STRAIGHT_ON), "--games", "3"];
    const { stages, ...total } = summary("classic", ...args);
    expect(total).toMatchObject({ games: 12, cleared: 0, against: { player: "autopilot", games: 12 } });
    expect(stages.map(({ stage }) => stage)).toEqual(["classic/1", "classic/2", "classic/3", "classic/4"]);
    const alone = summary("classic/2", "--autopilot", "--games", "3");
    expect(stages[1]).toMatchObject({ lostSeeds: [1, 2, 3], against: alone });
    expect(sim("classic", ...args).stdout).toMatch(
      new RegExp(`Autopilot.*\\n.*\\nclassic/2 +0/3 +- +${alone.cleared}/3 +${alone.medianTicks} `),
    );
  });

  test("names a folder's stages by their files, each on its own seed if it has one", () => {
    const folder = scratch();
    const map = "map = '''\nXXXXXXX\nX.....X\nX.<oo.X\nX.....X\nXXXXXXX\n'''\n";
    writeFileSync(join(folder, "a.toml"), `seed = 7\n${map}`);
    writeFileSync(join(folder, "b.toml"), `seed = 9\n${map}`);
    expect(JSON.parse(run(["sim", folder, "--moves", "R", "--summary"]).stdout).stages).toMatchObject([
      { stage: join(folder, "a.toml"), lostSeeds: [7] },
      { stage: join(folder, "b.toml"), lostSeeds: [9] },
    ]);
    expect(summary(join(folder, "a.toml"), "--moves", "R").lostSeeds).toEqual([1]);
  });

  test("tells a real gain from luck", () => {
    const args = ["--autopilot", "--against", nodeBot(STRAIGHT_ON), "--games"];
    expect(summary("classic/1", ...args, "8").comparison.cleared).toEqual({
      better: 8,
      worse: 0,
      p: 0.00781,
    });
    expect(sim("classic/1", ...args, "8").stdout).toMatch(/8 : 0 +p = 0.0078 +better, beyond luck/);
    expect(sim("classic/1", ...args, "3").stdout).toMatch(/3 : 0 +p = 0.25 +could be luck/);
  });
});

test("a second --bot still replaces the first, with a warning", () => {
  expect(sim("classic/1", "--bot", "exit 1", "--bot", nodeBot(STRAIGHT_ON))).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^warning: --bot is given more than once.*--against\n$/),
  });
});

describe("a bot that fails", () => {
  test("leaves the replay so far in the file asked for", () => {
    const file = join(scratch(), "game.json");
    const { status, stderr } = sim("classic/1", "--bot", nodeBot(FAILS_AT_3), "--record", file);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^seed 1, tick 3: .*\n.*replay .*game.json/)]);
    expect(lastOf(file)).toMatchObject({ tick: 3, status: "playing" });
  });

  test("or else in the data folder, where it troubles nothing", () => {
    const env = { SNAKEGAME_HOME: scratch() };
    const { stderr } = run(["sim", "classic", "--bot", nodeBot(FAILS_AT_3)], { env });
    expect(stderr).toMatch(/^classic\/1: seed \d+, tick 3: .*\n.*bot-failure.json/);
    expect(lastOf(join(env.SNAKEGAME_HOME, "bot-failure.json")).tick).toBe(3);
    expect(run(["scores", "--json"], { env })).toEqual({ status: 0, stdout: "[]\n", stderr: "" });
  });
});

describe("--timeout", () => {
  const afterInput = (code) => nodeBot(STRAIGHT_ON, `process.stdin.on("end", () => { ${code} });`);

  test("sets the time for an answer", () => {
    const { stderr } = sim(
      "classic/1",
      "--bot",
      nodeBot('while (state.tick === 3); return "";'),
      "--timeout",
      "0.2",
    );
    expect(stderr).toMatch(/tick 3: the bot was silent for 0.2 s/);
  });

  test.each([[[]], [["--timeout", "0"]]])("%j leaves a busy bot time to save", (args) => {
    const model = join(scratch(), "model");
    const save = `process.stdout.write("x".repeat(300000), () => fs.writeFileSync(${JSON.stringify(model)}, ""))`;
    const { status, stderr } = sim(
      "classic/1",
      "--bot",
      afterInput(`setTimeout(() => ${save}, 1200)`),
      ...args,
    );
    expect([status, stderr]).toEqual([0, "the run is over; waiting for the bot to exit\n"]);
    expect(existsSync(model)).toBe(true);
  });

  test("says so when it kills one", () => {
    expect(
      sim("classic/1", "--bot", afterInput("setInterval(() => {}, 1000)"), "--timeout", "2"),
    ).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/still running 2 s after its input ended, and was killed/),
    });
  });
});

test("a bot is told of a cut-off on a state that is still playing, and of no other ending", () => {
  const told = (ticks) =>
    jsonLines(
      sim(
        "classic/1",
        "--bot",
        nodeBot(`console.error(JSON.stringify(state)); return "";`),
        "--max-ticks",
        ticks,
      ).stderr,
    );
  expect(told("1").map(({ status, truncated }) => [status, truncated])).toEqual([
    ["playing", undefined],
    ["playing", true],
  ]);
  expect(told("500").filter((state) => "truncated" in state)).toEqual([]);
});

describe.each([
  ["sim", ["sim", "classic/1", "--moves", "U"]],
  ["match", ["match", "classic/1", "moves:", "moves:"]],
])("%s --record", (_, args) => {
  const record = (file) => run([...args, "--record", file]);

  test("replaces an empty file, and then a replay", () => {
    const file = scratchFile("game.json", "");
    expect([record(file).status, record(file).status, run(["replay", file, "--verify"]).status]).toEqual([
      0, 0, 0,
    ]);
  });

  test("leaves what a newer release wrote, as share --out does", () => {
    const [replay, page] = ["game.json", "game.html"].map((name) => scratchFile(name, ""));
    const share = (file) => run(["share", replay, "--out", file]);
    record(replay);
    share(page);
    const text = readFileSync(replay, "utf8");
    for (const [write, newer] of [
      [record, text.replace(/"format": \d/, '"format": 3')],
      [record, text.replace(/format = \d/, "format = 99")],
      [share, text.replace(/"format": \d/, '"format": 3')],
      [share, readFileSync(page, "utf8").replace(/"opens">"snake\d/, '"opens">"snake9')],
    ]) {
      const file = scratchFile(newer.startsWith("{") ? "newer.json" : "newer.html", newer);
      expect(write(file)).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/needs a newer.*left as it is/),
      });
      expect(readFileSync(file, "utf8")).toBe(newer);
    }
  });

  test("leaves settings, a read-only replay and a folder alone", () => {
    const settings = scratchFile("settings.json", '{\n"snakegame": "settings",\n"format": 1\n}\n');
    const kept = scratchFile("kept.json", "");
    record(kept);
    chmodSync(kept, 0o444);
    for (const [file, message] of [
      [settings, /holds something else/],
      [kept, /is read-only/],
    ]) {
      const before = readFileSync(file, "utf8");
      expect(record(file)).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
      expect(readFileSync(file, "utf8")).toBe(before);
    }
    const folder = join(scratch(), "games");
    mkdirSync(folder);
    expect(record(folder).stderr).toMatch(/is a folder/);
  });
});

describe("--stdio", () => {
  const ask = (lines, ...args) =>
    run(["sim", "classic/1", "--stdio", ...args], { input: lines.join("\r\n") });

  test("answers with the lines of --json", () => {
    expect(ask(['{"reset": 1}', '{"step": "up"}', '{"step": null}'])).toEqual(
      sim("classic/1", "--moves", "U.", "--json"),
    );
  });

  test("takes the next seed when it is given none", () => {
    const resets = [null, null, 40, null].map((reset) => JSON.stringify({ reset }));
    const seeds = jsonLines(ask(resets, "--seed", "5").stdout).flatMap(({ seed }) => seed ?? []);
    expect(seeds).toEqual([5, 6, 40, 41]);
  });

  test("answers a bad request with an error, and goes on with the game as it was", () => {
    const bad = [
      "",
      "up",
      "null",
      "[]",
      "{",
      '{"step":"north"}',
      '{"reset":-1}',
      '{"reset":"1"}',
      '{"reset":1,"step":null}',
      "x".repeat(3_000_000),
    ];
    const step = '{"step":null}';
    const { status, stdout } = ask([step, '{"reset":1}', ...bad, step, step], "--max-ticks", "1");
    const error = { error: expect.any(String) };
    expect(status).toBe(0);
    expect(jsonLines(stdout)).toMatchObject([
      error,
      { seed: 1 },
      { tick: 0 },
      ...bad.map(() => error),
      { tick: 1, status: "playing", truncated: true },
      error,
    ]);
  });
});
