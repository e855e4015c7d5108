import { expect, test } from "vitest";
import {
  changed,
  DIGITS,
  DRAWN,
  errorIn,
  lines,
  mapsIn,
  notesOn,
  separated,
} from "../../../../test/support/maps.js";

const braced = (rows = DIGITS) => separated(",", rows).map((row) => `{${row}},`);
const strings = (rows, prefix = "", end = ",") => rows.map((row) => `${prefix}"${row}"${end}`);
const array = (rows = DIGITS, head = "int map[6][9]") => lines(`${head} = {`, braced(rows), "};");
const flat = [...DIGITS.join("")].join(",");
const NAMES = ["EMPTY", "WALL", "IMMUNE_WALL", "SNAKE_HEAD", "SNAKE_BODY", "GROWTH_ITEM", "POISON_ITEM"];
const renamed = (name) => braced().map((row) => row.replace(/\d/g, name));

test.each(
  Object.entries({
    "nested numbers": array(),
    "one line": array().replaceAll("\n", ""),
    "rows with no declaration": lines(braced()),
    "a vector": lines(
      "std::vector<std::vector<int>> a{",
      braced().map((row) => `vector<int>${row}`),
      "};",
    ),
    "a std::array": lines("std::array<std::array<int, 9>, 6> a = {{", braced(), "}};"),
    "pushed rows": lines(
      "void load() {",
      separated(",").map((row) => `a.push_back({${row}});`),
      "}",
    ),
    characters: lines("char a[6][9] = {", renamed("'$&'"), "};"),
    "hex and suffixes": lines("int a[6][9] = {", renamed("0x0$&u"), "};"),
    strings: lines("const char *a[] = {", strings(DRAWN), "};"),
    "wide strings": lines("wchar_t a[6][10] = {", strings(DIGITS, "L"), "};"),
    "braced strings": lines("char a[6][10] = {", strings(DIGITS, "{", "},"), "};"),
    "strings with spaces": lines(
      "string a[] = {",
      strings(DRAWN.map((row) => row.replaceAll(".", " "))),
      "};",
    ),
    "joined strings": lines(
      "const char *a =",
      strings(
        DIGITS.map((row) => `${row}\\n`),
        "",
        "",
      ),
      ";",
    ),
    "a raw string": lines('auto a = R"(', DRAWN, ')";'),
    "a flat list in lines": lines(
      "int a[] = {",
      separated(",").map((row) => `${row},`),
      "};",
    ),
    "a flat list with sizes": `#define H 6\nconst int W = H + 3;\nint a[H][W] = {${flat}};`,
    "a flat list with a product": `int a[9 * 6] = {${flat}};`,
    "named cells": lines(
      "Cell a[6][9] = {",
      renamed((digit) => `Cell::${NAMES[digit]}`),
      "};",
    ),
    "an enum": lines(
      "enum { A, B, C, D, E, F = 5, H };",
      "int a[6][9] = {",
      renamed((digit) => "ABCDEFH"[digit]),
      "};",
    ),
    "a struct": lines('Stage first = { "Yard", {', braced(), "}, 5, 2 };"),
    "code that is left out": lines("#if 0", array(), "#endif", "/*", array(), "*/", array()),
    "an empty buffer beside it": `int copy[6][9] = {0};\nint other[6][9] = {{0}};\n${array()}`,
  }),
)("reads %s", (_, code) => {
  expect(mapsIn(code)).toEqual([DRAWN]);
});

test.each(
  Object.entries({
    "two arrays": array() + array(DIGITS, "int map2[6][9]"),
    "flat maps in a 3-D array": `int a[2][6][9] = {{${flat}},{${flat}}};`,
    "a flat 3-D array": `int a[2][6][9] = {${flat},${flat}};`,
    "lists of strings": lines("vector<vector<string>> a = {{", strings(DRAWN), "},{", strings(DRAWN), "}};"),
  }),
)("reads %s as a campaign", (_, code) => {
  expect(mapsIn(code)).toEqual([DRAWN, DRAWN]);
});

test("says which arrays it took and which it passed over", () => {
  const table = array(Array(5).fill("53896"), "int goals[5][5]");
  const said = notesOn(`int dx[4] = {0, 1, 0, -1};\n${table}${array()}`);
  expect(said).toContain('1:13: note: skipped arrays that hold no map: "dx"');
  expect(said).toContain('2:19: warning: skipped the array "goals"');
  expect(said).toContain('9:17: note: took a map of 9 x 6 from the array "map"');
});

test("fills a row that is plainly meant to be zeros", () => {
  const code = array(changed(DIGITS, 1, "1"));
  expect(mapsIn(code)).toEqual([changed(DRAWN, 1, "#........")]);
  expect(notesOn(code)).toContain("3:2: warning: filled short rows with 0 to 9 cells");
});

test("warns where the code says otherwise", () => {
  expect(notesOn(array(DIGITS, "int map[30][40]"))).toContain(
    "1:19: warning: the array is declared as 40 x 30",
  );
  expect(notesOn(`#define GATE 5\n${array()}`)).toMatch(
    /1:1: warning: the code defines "GATE" as 5.*--legend 5=gate/,
  );
});

test.each([
  [array(changed(DIGITS, 1, "10000001")), "3:17: this row has 8 cells and the others have 9"],
  [array(changed(DIGITS, 1, "108000001")), '3:6: "8" (1 cell) means nothing'],
  [array().replace("{1,0,0,0,1", "{1,f(),0,0,1"), '5:4: "f ( )" (1 cell) means nothing'],
  [lines("char *a[] = {", strings(changed(DRAWN, 1, "#..?....#")), "};"), '3:5: "?" (1 cell) means nothing'],
  [
    array() + array(Array(6).fill("888898888"), "int map2[6][9]"),
    '10:2: "8" (48 cells), "9" (6 cells) mean nothing',
  ],
  [array().replace("};", ""), "1:17: this { is never closed"],
  [`${array()}/* the end`, "9:1: this /* is never closed"],
  [`int a[] = {${"{},".repeat(20_000)}};`, "1:30009: there are more than 10000 rows"],
  ["int main() { return 0; }", "1:1: no array here holds a map"],
  [`int a[] = ${"{".repeat(1000)}`, "1:43: this is nested more than 32 deep"],
])("refuses bad code %#", (code, error) => {
  expect(errorIn(code).slice(0, error.length)).toBe(error);
});
