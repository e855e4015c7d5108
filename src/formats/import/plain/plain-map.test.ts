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
import { readDesigns, readStages } from "../../stage/stage-source.js";
import { parseLegend } from "../symbols/legend.js";

const ROOM = ["2111112", "1000001", "1000001", "1000001", "2111112"];
const OPEN = ["00000", "00000", "00100", "00000", "00000"];
const missionsIn = (text) =>
  readStages(text, "a").map(({ stage }) => Object.values(stage.design.mission ?? {}).join());

test.each(
  Object.entries({
    "other letter case": lines(DRAWN.map((row) => row.replaceAll("X", "x").replaceAll("o", "O"))),
    "commas and trailing commas": lines(separated(", ").map((row) => `${row},`)),
    "decimal points": lines(separated(" ").map((row) => row.replace(/\d/g, "$&.000e+00"))),
    "full-width digits": lines(DIGITS.map((row) => row.replaceAll("1", "\uff11"))),
    "quoted cells": lines(separated('","').map((row) => `"${row}"`)),
    "nested brackets": lines(
      "map = [",
      separated(",").map((row) => `  [${row}],`),
      "]",
    ),
    "separated symbols": lines(separated(" ", DRAWN)),
    "old Mac line endings": DIGITS.join("\r"),
    "a blank line after each row": DIGITS.join("\r\r\n"),
    "a blank line inside": lines(DIGITS.slice(0, 3), "", DIGITS.slice(3)),
    "comments and an end mark": `${lines(
      "// yard",
      DIGITS.map((row) => `${row} // row`),
    )}\x1a`,
    "titles, a rule and a date": lines("## Stage 1 ##", "---------", "2024-05-01", "Lv.10", DIGITS, "by me"),
    "spaces for floor": lines(DRAWN.map((row) => row.replaceAll(".", " "))),
  }),
)("reads a map with %s", (_, text) => {
  expect(mapsIn(text)).toEqual([DRAWN]);
});

test.each([
  [lines("9 6", DIGITS), "1:1: note: took this as the size; the map is 9 x 6"],
  [lines("6", "9", DIGITS), "1:1: note: took this as the size"],
  [lines("9x6", DIGITS), "1:1: note: took this as the size"],
  [lines("9 7", DIGITS), `1:1: warning: skipped "9 7", which is neither the map's size (9 x 6)`],
  [lines("Yard", DIGITS), '1:1: note: skipped "Yard"'],
  [lines("20241234", DIGITS), '1:1: warning: skipped "20241234", which lies outside the wall'],
  [lines(Array(10).fill("words"), DIGITS), "9:1: warning: skipped 2 more lines"],
  [
    lines(DIGITS, 6, 3, 1, 2),
    "7:1: note: took four numbers as the mission: length 6, growth 3, poison 1, gates 2",
  ],
  [lines(6, 3, 1, 2, DIGITS, 7, 3, 1, 2), '11:1: warning: skipped "7"'],
  [lines(changed(DIGITS, 0, "217771112")), "1:3: warning: 3 cells are marked as gates"],
  [lines(changed(DIGITS, 1, "155000001")), "5:2: warning: 4 cells are marked as items and a board holds 3"],
  [
    lines(changed(DRAWN, 1, "#..0....#")),
    '2:4: warning: the map mixes digits and drawn symbols; check that you meant "0"',
  ],
  [lines(OPEN, "", OPEN), "7:1: warning: read the rows above and below as one map"],
])("says what it did with %j", (text, said) => {
  expect(notesOn(text)).toContain(said);
});

test("takes a mission from before or after each map", () => {
  expect(missionsIn(lines("9 6", 6, 3, 1, 2, DIGITS))).toEqual(["6,3,1,2,0"]);
  expect(missionsIn(lines(DIGITS, "6 3 1 2"))).toEqual(["6,3,1,2,0"]);
  expect(missionsIn(lines(0, 0, 0, 0, DIGITS))).toEqual([""]);
  expect(missionsIn(lines(6, 3, 1, 2, DIGITS, 7, 4, 2, 1, ROOM))).toEqual(["6,3,1,2,0", "7,4,2,1,0"]);
  const both = lines(3, 2, DIGITS, "END", 6, 3, 1, 2, 1, 1, ROOM, "END", 7, 4, 2, 1);
  expect(missionsIn(both)).toEqual(["6,3,1,2,0", "7,4,2,1,0"]);
});

test.each([[[""]], [["Stage 2"]], [["// second"]], [["9 6"]], [[]]])(
  "finds two maps parted by %j",
  (between) => {
    expect(mapsIn(lines(DIGITS, between, DIGITS))).toEqual([DRAWN, DRAWN]);
  },
);

test.each([
  ["a lone head", ["1000001", "1000301", "1000001"], ["#....o#", "#...<o#", "#.....#"], "3:5"],
  ["a head with one body cell", ["1000001", "1003401", "1000001"], ["#.....#", "#..<oo#", "#.....#"], "3:4"],
])("grows %s", (_, inside, drawn, place) => {
  const text = lines("2111112", inside, "2111112");
  expect(mapsIn(text)[0]?.slice(1, -1)).toEqual(drawn);
  expect(notesOn(text)).toContain(`${place}: warning: this head has fewer than 2 body cells`);
});

test("turns a head that touches its body twice the one way that makes a snake", () => {
  const [rows] = mapsIn(lines("2111112", "1044401", "1043401", "1040001", "2111112"));
  expect(rows?.[2]).toBe("#.o<o.#");
});

test("a legend gives other cells their meanings", () => {
  const text = lines(DIGITS.map((row) => row.replaceAll("1", "8").replaceAll("0", "9")));
  expect(mapsIn(text, parseLegend("8=wall, 9 = Floor"))).toEqual([DRAWN]);
  expect(() => parseLegend("8=lava")).toThrow('--legend cannot use "8=lava"');
  expect(() => parseLegend("8=wall,8=floor")).toThrow('gives "8" two meanings');
});

test("names a stage after its file, and opens an unfinished map as a design", () => {
  const [read] = readDesigns(lines(changed(DIGITS, 0, "217111112")), "C:\\maps\\my.yard.txt");
  expect([read?.form, read?.design.name.en, read?.design.rows[0]]).toEqual(["plain", "my.yard", "X#G#####X"]);
});

test.each([
  [" \n", "1:1: the file is empty"],
  ["PK\x03\x04", "1:3: this is a binary file"],
  ["Dear diary,\nnothing today.", "1:1: no map was found"],
  ['{"snakegame": "replay"}', "1:1: this is a replay or other saved data"],
  [lines("1111", "1001", "1001", "1111"), "1:1: the map is 4 x 4; make each side 5 to 256"],
  ["1\n".repeat(20_000), "10001:1: there are more than 10000 rows"],
  ["1".repeat(20_000), "1:1: there are more than 10000 rows, or characters in a row"],
  [lines(changed(separated(","), 0, "about 2,1,1,1,1,1,1,1,2")), '1:1: "about" means nothing'],
  [lines(Array(300).fill("10001")), "1:1: the map is 5 x 300"],
  [lines(changed(DIGITS, 3, "10001001")), "4:9: this row has 8 cells and the others have 9"],
  [lines(changed(DIGITS, 3, "100")), "4:4: this row has 3 cells"],
  [lines(changed(DIGITS, 0, "21111112")), "1:9: this row has 8 cells"],
  [lines(changed(DIGITS, 5, "211")), "6:4: this row has 3 cells"],
  [lines(separated(" ", changed(DIGITS, 1, "1000000001"))), "2:19: this row has 10 cells"],
  [
    lines(changed(DIGITS, 1, "100800001")),
    '2:4: "8" (1 cell) means nothing on a map; fix the map, or say what is meant. Our guess: --legend 8=floor',
  ],
  [lines(changed(DIGITS, 1, "900000001")), '2:1: "9" (1 cell) means nothing'],
  [lines(changed(separated(","), 1, "1,0,-1,0,0,0,0,0,1")), '2:5: "-1" (1 cell) means nothing'],
  [lines(changed(DIGITS, 1, "100 00001")), '2:4: " " (1 cell) means nothing'],
  [lines(changed(DIGITS, 3, "1whatnot1")), '4:2: "w" (1 cell), "h" (1 cell), "a" (1 cell), "t" (2 cells)'],
  [
    lines(changed(DIGITS, 4, "100003001")),
    "5:6: this is a second head; keep only one, or say what it means with --legend",
  ],
  [lines(changed(DIGITS, 2, "100440001")), "3:4: this body has no head"],
  [
    lines("2111112", "1034001", "1044001", "1000001", "2111112"),
    "2:3: the body can be followed in more than one way",
  ],
  [lines("Yard", changed(DIGITS, 0, "211171112")), "2:5: this gate has no partner"],
  [lines(Array(101).fill(lines(ROOM))), "601:1: a file holds at most 100 maps"],
])("refuses bad map %#", (text, error) => {
  expect(errorIn(text).slice(0, error.length)).toBe(error);
});
