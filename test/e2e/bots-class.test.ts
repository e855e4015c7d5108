import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonLines, run, scratch } from "../support/command.js";

const answering = (code) => `
  require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const { seed, status } = JSON.parse(line);
    if (seed !== undefined) require("node:fs").appendFileSync("seeds", seed + " ");
    if (status === "playing") { ${code} }
  });`;

function simClass(...args) {
  const folder = scratch();
  const students = {
    "20231002 이서연": answering('console.log("");'),
    "=O'Neil $HOME": answering('console.error("out of cheese"); process.exit(3);'),
    empty: undefined,
  };
  for (const [name, source] of Object.entries(students)) {
    mkdirSync(join(folder, name));
    if (source) writeFileSync(join(folder, name, "bot.cjs"), source);
  }
  writeFileSync(join(folder, "late.zip"), "");
  const command = `"${process.execPath}" bot.cjs`;
  const seedsOf = (name) => readFileSync(join(folder, name, "seeds"), "utf8");
  return {
    ...run(["sim", "classic/1", "--each", folder, "--run", command, "--games", "2", ...args]),
    seedsOf,
  };
}

test("every student gets the same seeds and a row, whatever their bot does", () => {
  const { status, stdout, stderr, seedsOf } = simClass("--json");
  const row = (name, started, forfeits, reason) => ({ name, started, games: 2, dead: 2, forfeits, reason });
  expect(status).toBe(0);
  expect(jsonLines(stdout)).toMatchObject([
    row("=O'Neil $HOME", true, 2, expect.stringContaining("exited early (exit code 3)")),
    row("20231002 이서연", true, 0, null),
    row("empty", false, 2, expect.stringContaining("could not start")),
    row("late", false, 2, expect.stringContaining("late.zip")),
  ]);
  expect(seedsOf("20231002 이서연")).toMatch(/^\d+ \d+ $/);
  expect(seedsOf("=O'Neil $HOME")).toBe(seedsOf("20231002 이서연"));
  expect(stderr).toMatch(/=O'Neil \$HOME: seed \d+, tick 0: .*\n {2}\| out of cheese\n/);
});

test("the rows are printed as CSV, or for a person", () => {
  expect(simClass("--csv").stdout).toMatch(
    /^\ufeffname,started,games,cleared,dead,unfinished,forfeits,medianTicks,meanLength,reason\r\n'=O'Neil/,
  );
  expect(simClass("--seed", "1").stdout).toMatch(
    /^2 games, on seeds 1 to 2\nName .*\n.*\n20231002 이서연 +0 +2 /,
  );
});

test.each([
  ["--each .", /--each needs --run/],
  ["--autopilot --run x", /--run needs --each/],
  ["--autopilot --csv", /--csv needs --each/],
  ["--each . --run x --bot y", /--each/],
  ["--each . --run x --summary", /cannot be used together/],
])("sim %s is wrong usage", (words, message) => {
  const args = ["sim", "classic/1", ...words.split(" ")];
  expect(run(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});
