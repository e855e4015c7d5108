import { expect, test } from "vitest";
import { classFolder } from "../support/class.js";
import { jsonLines, run } from "../support/command.js";

/** A room of 21 x 21 with a wall of three cells, which begins in this column. */
function room(column) {
  const floor = `1${"0".repeat(19)}1`;
  const edge = `2${"1".repeat(19)}2`;
  const rows = [edge, ...Array(19).fill(floor), edge];
  rows[5] = `${floor.slice(0, column)}111${floor.slice(column + 3)}`;
  return rows.join("\n");
}
const mirrored = (map) => map.replace(/.+/g, (row) => [...row].reverse().join(""));
const PROJECT = {
  "src/main.cpp": '#include "map.h"\nint main() { return 0; }\n',
  "src/title.cpp": `const char* title[] = {\n${'  " ####  #   #   ### ",\n'.repeat(5)}};\n`,
  "report.txt": "보고서\n\nI drew two maps.\n",
  snake: "\x7fELF\x02\x01\x01\x00\x00",
};

test("every student gets a verdict, with the reasons for a fail", () => {
  const folder = classFolder({
    ["20231002 이서연".normalize("NFD")]: { ...PROJECT, "maps/1.txt": room(4), "maps/2.txt": room(5) },
    "=1+1": { "a.txt": room(4), "b.txt": room(6) },
    broken: { "a.txt": room(7), "b.txt": room(8), "c.txt": room(9).replace("000", "0?0") },
    classic: PROJECT,
    mirror: { "a.txt": room(3), "b.txt": mirrored(room(3)) },
    packed: { "work.zip": "PK" },
    "late.zip": "PK",
    "mirror.zip": "PK",
    "roster.xlsx": "PK",
    __MACOSX: { "._a": "" },
  });
  const { status, stdout, stderr } = run(["check", "--strict", "--each", ".", "--maps=2", "--json"], {
    cwd: folder,
  });
  const fails = (name, maps, reason) => ({
    name,
    passed: false,
    maps,
    reasons: [expect.stringMatching(reason)],
    sameAs: [],
  });
  expect(jsonLines(stdout)).toEqual([
    { name: "=1+1", passed: true, maps: 2, reasons: [], sameAs: ["20231002 이서연"] },
    { name: "20231002 이서연", passed: true, maps: 2, reasons: [], sameAs: ["=1+1"] },
    fails("broken", 2, /c\.txt:2:\d+: .*"\?"/),
    fails("classic", 0, /holds no stage or map files/),
    fails("late", 0, /only the archive late\.zip/),
    fails("mirror", 1, /1 different map of the 2 needed; a copy/),
    fails("packed", 0, /only the archive work\.zip/),
  ]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^Skipped.*: roster\.xlsx\n$/)]);
});

test("a class that passes has status 0, as text and as CSV", () => {
  const args = ["check", "--strict", "--each", classFolder({ "@kim": { "a.txt": room(4) } })];
  expect(run(args)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/@kim +yes +1\n\n1 of 1 student passed/),
  });
  expect(run([...args, "--csv"]).stdout).toBe("\ufeffname,passed,maps,reasons,sameAs\r\n'@kim,true,1,,\r\n");
});

test("a file with no map is passed over in a folder, and fails where it is named", () => {
  const cwd = classFolder({ kim: { ...PROJECT, "a.txt": room(4) } });
  const { status, stderr } = run(["check", "--strict", "--games=1", "kim"], { cwd });
  expect([status, stderr.match(/skipped/g).length]).toEqual([0, 4]);
  expect(run(["check", "kim/report.txt"], { cwd }).status).toBe(1);
});
