import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonLines, run, scratch, scratchFile } from "../support/command.js";
import { launch } from "../support/terminal.js";

const corridor = (row, more = "") =>
  scratchFile(
    "corridor.toml",
    `pace = "turns"\ngates = "none"\n${more}\nmap = '''\n${["XXXXXXXXXXX", "XXXXXXXXXXX", row, "XXXXXXXXXXX", "XXXXXXXXXXX"].join("\n")}\n'''\n[mission]\ngrowth = 1\n[items]\ngrowth = 0\npoison = 0\nlife = 0\n`,
  );
const SOLVABLE = "Xoo>.P..B+X";
const IMPOSSIBLE = "Xoo>P...B+X";

test("a line for each stage, in order, and status 0 only if all are solved", () => {
  const [good, bad] = [corridor(SOLVABLE), corridor(IMPOSSIBLE)];
  const { status, stdout } = run(["solve", good, bad, "--json"]);
  expect(status).toBe(1);
  expect(jsonLines(stdout)).toEqual([
    { stage: good, verdict: "solved", moves: "RRRRRR", ticks: 6, shortest: true, states: expect.any(Number) },
    {
      stage: bad,
      verdict: "impossible",
      moves: null,
      ticks: null,
      shortest: false,
      states: expect.any(Number),
    },
  ]);
  expect(run(["solve", good])).toMatchObject({
    status: 0,
    stdout: `${good}: Solvable in 6 moves\n  RRRRRR\n`,
  });
});

test("a bad stage, seed or budget gets a clear error", () => {
  const good = corridor(SOLVABLE);
  expect(run(["solve", "nowhere.toml", good])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^nowhere.toml: cannot read/),
    stdout: expect.stringContaining("Solvable"),
  });
  for (const wrong of ["--seed=-1", "--seconds=0", "--seconds=soon"])
    expect(run(["solve", good, wrong])).toMatchObject({ status: 2, stderr: expect.stringMatching(/takes/) });
  expect(run(["solve", good, good, "--record", "x.json"]).stderr).toMatch("--record takes one stage, not 2");
});

test("check gives the solver's verdict, and warns of a par that is out of reach", () => {
  const [good, bad] = [corridor(SOLVABLE, "par = 5"), corridor(IMPOSSIBLE)];
  const { status, stdout, stderr } = run(["check", good, bad]);
  expect([status, stdout]).toEqual([
    1,
    `${good}: Solvable in 6 moves\n  Grade 1 of 5, with a depth of 0.00\n${bad}: Cannot be cleared\n`,
  ]);
  expect(stderr).toMatch("a par of 5 is out of reach: no solution is shorter than 6 moves");
  expect(jsonLines(run(["check", "--json", "--games=2", good, bad, "course/1"]).stdout)).toMatchObject([
    {
      verdict: "cleared",
      grade: 1,
      depth: 0,
      solution: { ticks: 6 },
      autopilot: { games: 2 },
      difficulty: { games: 2 },
    },
    {
      verdict: "impossible",
      grade: null,
      depth: null,
      solution: { verdict: "impossible" },
      autopilot: { cleared: 0 },
    },
    { verdict: "cleared", grade: null, depth: null, solution: null },
  ]);
});

test("Ctrl-C gives the best so far, which check takes as proof", async () => {
  const record = join(scratch(), "clear.json");
  const terminal = launch(["solve", "classic/4", "--seed=7", "--seconds=600", "--record", record]);
  await terminal.sees(/best so far \d+/);
  terminal.type("\x03");
  expect(await terminal.exited).toBe(0);
  expect(terminal.text()).toMatch(
    /Solvable in \d+ moves, or perhaps fewer.*only for seed 7.*it was interrupted/s,
  );
  expect(run(["check", record, "--games=1"]).stdout).toMatch(/its replay clears it, in \d+ ticks/);
});

test("generate prints a stage file that passes a strict check, and whose par solve proves", () => {
  const { status, stdout } = run(["generate", "--grade=2", "--seed=5"]);
  const file = scratchFile("new.toml", stdout);
  expect([status, run(["check", "--strict", file]).status]).toEqual([0, 0]);
  const [{ ticks, shortest }] = jsonLines(run(["solve", file, "--json"]).stdout);
  expect(shortest).toBe(true);
  expect(stdout).toContain(`\npar = ${ticks}\n`);
  expect(run(["generate", "--grade=6"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("1 to 5"),
  });
});
