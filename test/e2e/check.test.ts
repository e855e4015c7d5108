import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonLines, run, scratch, scratchFile } from "../support/command.js";

const stageFile = (rows, rest = "") =>
  scratchFile("stage.toml", `map = '''\n${rows.replaceAll(" ", "\n")}\n'''\n${rest}`);
const ROOM = "X######X #......# #..<oo.# #......# X######X";

test("every built-in stage is free of warnings, and the autopilot clears it", () => {
  const { status, stdout, stderr } = run(["check", "classic", "course", "--json", "--games", "50"]);
  const reports = jsonLines(stdout);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(reports.length).toBeGreaterThanOrEqual(16);
  for (const report of reports) {
    expect(report).toMatchObject({ verdict: "cleared", notes: [], warnings: [], autopilot: { games: 50 } });
    expect(report.autopilot.cleared, report.stage).toBeGreaterThanOrEqual(49);
  }
}, 60_000);

test("an endless stage is judged by length", () => {
  const { status, stdout, stderr } = run(["check", "endless", "--games", "1"]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/filled \d+ of 361 cells/);
});

test("its figures are those of sim from seed 0", () => {
  const [{ autopilot }] = jsonLines(run(["check", "course/2", "--json", "--games", "9"]).stdout);
  const sim = run(["sim", "course/2", "--autopilot", "--seed", "0", "--games", "9", "--summary"]);
  const { lostSeeds: _, ...figures } = JSON.parse(sim.stdout);
  expect(autopilot).toMatchObject(figures);
});

test("a warning gives its place and cells, and does not fail the check", () => {
  const file = stageFile(`${ROOM.slice(0, -1)}#`);
  const { status, stdout, stderr } = run(["check", file, "--games", "5"]);
  expect(status).toBe(0);
  expect(stderr).toContain(`${file}:6:8: warning: walls that can never be gates`);
  expect(stderr).toContain("at [7, 4]");
  expect(stdout).toMatch(/cleared \d of 5 games/);
  const [{ warnings }] = jsonLines(run(["check", file, "--games", "1", "--json"]).stdout);
  expect(warnings[1]).toMatchObject({ code: "never-gate", line: 6, column: 8, cells: [[7, 4]] });
});

test("an impossible mission fails with its reason, in either language", () => {
  const file = stageFile(ROOM, "[mission]\nlength = 99");
  const { status, stderr } = run(["check", file]);
  expect(status).toBe(1);
  expect(stderr).toContain(`${file}:8:`);
  expect(stderr).toContain("impossible: it needs length 99, but the snake can reach only 18 cells");
  expect(run(["check", file, "--lang", "ko"]).stderr).toContain("18칸");
  expect(jsonLines(run(["check", file, "--json"]).stdout)).toMatchObject([
    { verdict: "impossible", autopilot: null },
  ]);
});

test("never cleared is not impossible", () => {
  const { status, stdout } = run(["check", stageFile(ROOM, "[mission]\nticks = 20000"), "--games", "1"]);
  expect(status).toBe(0);
  expect(stdout).toContain("never cleared by the autopilot in 1 game, which does not prove it impossible");
});

test("it goes on after a bad stage", () => {
  const bad = stageFile(ROOM.replace("<", "?"));
  const { status, stdout, stderr } = run([
    "check",
    bad,
    "missing.toml",
    "course/1",
    "--json",
    "--games",
    "1",
  ]);
  expect(status).toBe(1);
  expect(stderr).toContain(`${bad}:4:4: `);
  const reports = jsonLines(stdout);
  expect(reports.map(({ verdict }) => verdict)).toEqual(["error", "error", "cleared"]);
  expect(Object.keys(reports[0])).toEqual(Object.keys(reports[2]));
});

test("it says how hard a stage is, and what the losses died of", () => {
  const args = ["check", "course/14", "--games", "20"];
  const [{ difficulty }] = jsonLines(run([...args, "--json"]).stdout);
  expect(difficulty).toMatchObject({ games: 20, nearest: expect.stringMatching(/^[a-z]+\/\d+$/) });
  const { stdout } = run(args);
  expect(stdout).toContain(
    `difficulty: ${5 * difficulty.cleared}% of 20 games cleared with some mistakes, most like ${difficulty.nearest}`,
  );
  expect(stdout).toContain(`ended by: wall ${difficulty.causes.wall}`);
});

test("--strict fails on warnings, looks into sub-folders, and finds maps that are the same", () => {
  const folder = scratch();
  const room = (side, corner) => {
    const edge = `${corner}${"1".repeat(side - 2)}${corner}`;
    return [edge, ...Array(side - 2).fill(`1${"0".repeat(side - 2)}1`), edge].join("\n");
  };
  const check = (...flags) => run(["check", folder, "--games=1", ...flags]);
  writeFileSync(join(folder, "1.txt"), room(21, 2));
  expect(check("--strict")).toMatchObject({ status: 0, stdout: expect.stringContaining("passed: 1 stage") });
  mkdirSync(join(folder, "more"));
  writeFileSync(join(folder, "more", "2.txt"), room(15, 1));
  writeFileSync(join(folder, "more", "3.txt"), room(21, 2));
  expect(check().status).toBe(0);
  const { status, stdout } = check("--strict", "--json");
  expect(status).toBe(1);
  expect(jsonLines(stdout).map(({ warnings }) => warnings.map(({ code }) => code))).toEqual([
    [],
    ["small", "never-gate"],
    ["duplicate"],
  ]);
});
