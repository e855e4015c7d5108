import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonLines, run, scratch, scratchFile } from "../support/command.js";
import { DIGITS, DRAWN, lines } from "../support/maps.js";

const MAPS = "test/fixtures/maps";

test("sim plays a plain map, and says what it took", () => {
  const { status, stdout, stderr } = run(["sim", `${MAPS}/mission-after.txt`, "--moves", "L", "--json"]);
  expect(status).toBe(0);
  expect(jsonLines(stdout)[0].stage).toMatchObject({
    name: "mission-after",
    mission: { length: 6, gates: 2 },
  });
  expect(stderr).toContain("mission-after.txt:8:1: note: took four numbers as the mission");
});

test("convert prints a CP949 map as a stage file", () => {
  const { stdout, stderr } = run(["convert", `${MAPS}/cp949.txt`]);
  expect(stdout).toContain(lines('name = "cp949"', "map = '''", DRAWN, "'''"));
  expect(stderr).toContain("똠방 맵");
});

test("convert writes a file for each map, and overwrites none that differs", () => {
  const out = join(scratch(), "new");
  const convert = (...options) => run(["convert", `${MAPS}/campaign.cpp`, ...options]);
  expect(convert()).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("it holds 2 maps; add --out"),
  });
  expect([convert("--out", out).status, convert("--out", out).status]).toEqual([0, 0]);
  expect(readdirSync(out)).toEqual(["campaign-1.toml", "campaign-2.toml"]);
  writeFileSync(join(out, "campaign-2.toml"), "mine");
  expect(convert("--out", out)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("holds something else"),
  });
  expect(readFileSync(join(out, "campaign-2.toml"), "utf8")).toBe("mine");
});

test("a folder's maps come in natural order, without its other files", () => {
  const folder = scratch();
  for (const name of ["map10.txt", "map2.txt"]) writeFileSync(join(folder, name), lines(DIGITS));
  for (const name of ["README.txt", ".hidden", "shot.png"]) writeFileSync(join(folder, name), "no map");
  mkdirSync(join(folder, "old"));
  expect(run(["convert", folder, "--out", scratch()]).stdout).toMatch(/^.*map2\.toml\n.*map10\.toml\n$/);
});

test("an unknown digit is an error until --legend explains it", () => {
  const path = scratchFile("map.txt", lines(DIGITS).replaceAll("2", "8"));
  expect(run(["convert", path])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(
      `${path}:1:1: "8" (4 cells) means nothing on a map; fix the map, or say what is meant. Our guess: --legend 8=immune`,
    ),
  });
  expect(run(["convert", path, "--legend", "8=immune"]).stdout).toContain(lines(DRAWN));
  expect(run(["convert", path, "--legend", "8"]).status).toBe(2);
});

test("an eight-bit control code in a file's name does not reach the terminal", () => {
  expect(run(["convert", "a\u009bb.txt"]).stderr).toMatch(/^a\?b\.txt: /);
});

test("a character that reorders a line is printed as an escape, and the name is kept", () => {
  const file = scratchFile("a.toml", lines('name = "a\\u202eb"', "map = '''", DRAWN, "'''"));
  for (const args of [
    ["convert"],
    ["check", "--json"],
    ["solve", "--json", "--seconds", "1"],
    ["sim", "--moves", "L", "--json"],
  ])
    expect(run([...args, file]).stdout, args[0]).not.toContain("\u202e");
  expect(run(["convert", file]).stdout).toContain('name = "a\\u202eb"');
  expect(jsonLines(run(["sim", file, "--moves", "L", "--json"]).stdout)[0].stage.name).toBe("a\u202eb");
});

test("a file that cannot be read or written is named, with the cause", () => {
  expect(run(["convert", "missing.txt"]).stderr).toBe(
    "missing.txt: cannot read it: there is no such file or folder\n",
  );
  expect(run(["convert", scratch()]).stderr).toContain("this folder holds no stage or map files");
  expect(run(["convert", `${MAPS}/packed.txt`, "--out", scratchFile("file", "")]).stderr).toContain(
    "cannot write it: a part of its path is a file",
  );
});

test.runIf(existsSync("/dev/zero"))("an endless file is refused", () => {
  expect(run(["convert", "/dev/zero"]).stderr).toContain("/dev/zero:1:1: the file is larger than 1 MiB");
});
