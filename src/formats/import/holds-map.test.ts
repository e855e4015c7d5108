import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { holdsMap } from "./holds-map.js";

test.each([
  [
    "main.cpp",
    '#include "a.h"\nint dx[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};\nint main() {\n x = 0;\n y = 0;\n i++;\n}\n',
  ],
  ["Map.h", "/**********\n *        *\n **********/\nclass Map {\n  int cells[21][21];\n};\n"],
  ["menu.cpp", 'const char* menu[] = {\n"==========",\n"| 1. Start |",\n"| 2. Quit  |",\n"=========="};\n'],
  [
    "report.txt",
    "보고서\n======\n\nname = 이서연\n1. 0은 바닥, 1은 벽입니다.\n2. Stage 2 is 21 x 21.\n----------\n",
  ],
  ["scores.csv", "name,score\nkim,120\nlee,95\npark,100\n"],
  ["table.txt", "Sizes\n+-----+------+\n| 1   | 21   |\n| 2   | 21   |\n+-----+------+\n"],
  ["snake", ""],
])("%s holds no map", (name, text) => expect(holdsMap(text, name)).toBe(false));

test.each([
  ["a.txt", "My map\n1111111\n10?0001\n100001\n1111111\n"],
  ["a.txt", "#######\n#     #\n#  @  #\n#######\n"],
  ["a.txt", "111\n101\n"],
  ["a.cpp", "int m[5][5] = {{1,1,1,1,1},{1,0,0,0,1},{1,0,0,0,1},{1,0,9,1},{1,1,1,1,1}};"],
  ["a.txt", "name = 3\nmap = '''\n"],
  ["a.toml", "name = "],
  ["kim/stage2.txt", ""],
])("%s is meant as a map: %j", (name, text) => expect(holdsMap(text, name)).toBe(true));

test("every map that can be read is known for one, whatever its file is called", () => {
  const cases = JSON.parse(readFileSync("test/fixtures/map-cases.json", "utf8"));
  expect(cases.filter(({ lines }) => !holdsMap(lines.join("\n"), "a")).map(({ name }) => name)).toEqual([]);
});
