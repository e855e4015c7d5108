import { spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { COMMAND, environment, run, scratch } from "../support/command.js";
import { canRun } from "../support/skipping.js";

/** Set PYTHON to try another, such as one with Gymnasium. */
const PYTHON = process.env.PYTHON ?? (process.platform === "win32" ? "python" : "python3");
const imports = (module) => spawnSync(PYTHON, ["-c", `import ${module}`]).status === 0;
const hasPython = canRun(imports("json"), "the Python bot", `there is no ${PYTHON}`);
const hasGymnasium = canRun(
  imports("gymnasium"),
  "the Gymnasium tests",
  `${PYTHON} has no gymnasium`,
  "REQUIRE_GYMNASIUM",
);

const hasCompiler = canRun(
  spawnSync("g++", ["--version"]).status === 0,
  "the C++ bot",
  "there is no g++",
  "REQUIRE_CXX",
);

const summary = (target, bot, games) =>
  JSON.parse(run(["sim", target, "--bot", bot, "--seed", "0", "--games", games, "--summary"]).stdout);

test.runIf(hasPython)("the Python bot clears every classic stage in 80% of games", () => {
  const { stages } = summary("classic", `"${PYTHON}" examples/bot.py`, "5");
  expect(stages.map(({ cleared }) => cleared >= 4)).toEqual([true, true, true, true]);
});

test.runIf(hasCompiler)(
  "the C++ bot builds with no warning, and clears every classic stage in 80% of games",
  () => {
    const bot = join(scratch(), "bot.exe");
    const build = spawnSync("g++", ["-Wall", "-Wextra", "-o", bot, "examples/bot.cpp"], { encoding: "utf8" });
    expect([build.status, build.stderr]).toEqual([0, ""]);
    const { stages } = summary("classic", `"${bot}"`, "5");
    expect(stages.map(({ cleared }) => cleared >= 4)).toEqual([true, true, true, true]);
    expect(run(["match", "arena/1", `bot:"${bot}"`, "easy", "--seed", "1"])).toMatchObject({
      status: 0,
      stderr: "",
    });
  },
);

test("the TypeScript bot fits the library's types, and clears course/12", () => {
  const types = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "examples"]);
  expect([types.status, String(types.stdout)]).toEqual([0, ""]);
  const outfile = join(scratch(), "bot.mjs");
  buildSync({ entryPoints: ["examples/bot.ts"], bundle: true, platform: "node", format: "esm", outfile });
  expect(summary("course/12", `"${process.execPath}" "${outfile}"`, "2").cleared).toBe(2);
});

const python = (...args) =>
  spawnSync(PYTHON, ["-B", ...args], {
    env: environment({ PYTHONPATH: resolve("examples") }),
    encoding: "utf8",
  });

test.runIf(hasGymnasium)("the Gymnasium environment passes its own tests", () => {
  const { status, stderr } = python("test/e2e/bots-gymnasium.py", process.execPath, COMMAND);
  expect(status, stderr).toBe(0);
});

test.runIf(hasGymnasium)("a short run of the training example learns to clear its stage", () => {
  const { stdout, stderr } = python("examples/train.py", "2000");
  const [before, after] = [...stdout.matchAll(/(\d+)%/g)].map(([, rate]) => Number(rate));
  expect(before, stderr).toBeLessThan(5);
  expect(after).toBeGreaterThan(30);
});
