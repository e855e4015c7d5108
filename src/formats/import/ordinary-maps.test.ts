import { expect, test } from "vitest";
import cases from "../../../test/fixtures/ordinary-maps.json";
import { questionOn } from "../../../test/support/maps.js";
import { readStages } from "../stage/stage-source.js";
import { parseLegend } from "./symbols/legend.js";

const read = (lines, file = "map.txt", legend?) =>
  readStages(`${lines.join("\n")}\n`, file, legend && parseLegend(legend))[0].stage;
const guessOn = (lines) => /--legend "?([^"]+)"?$/.exec(questionOn(lines.join("\n"), "map.txt").message)?.[1];

test.each(cases)("$name", ({ file, lines, legend, expect: wanted }) => {
  const { width, height, map, start } = read(lines, file, legend);
  expect({
    width,
    height,
    walls: map.join("").split("#").length - 1,
    growth: start.items.length,
  }).toMatchObject(wanted);
});

test("a start mark gives the snake its heading", () => {
  expect(read(["#######", "#.....#", "#..◀..#", "#..▲..#", "#######"]).design.rows.slice(2, 4)).toEqual([
    "#..<oo#",
    "#.....#",
  ]);
});

test("items that a legend names are all kept", () => {
  const lines = ["1111111", "1555551", "1000001", "1000001", "1111111"];
  expect(read(lines).start.items).toHaveLength(3);
  expect(read(lines, "map.txt", "5=growth").start.items).toHaveLength(5);
});

test("a guess never turns start marks into items, or erases all walls", () => {
  expect(guessOn(["#######", "#.....#", "#.S.T.#", "#.....#", "#######"])).toBe("S=head,T=floor");
  expect(guessOn([".......", ".%%%%%.", ".%%%%%.", ".%%.%%.", ".%%%%%.", "......."])).toBe("%=wall");
  expect(guessOn(["0000000", "0008000", "0008000", "0008000", "0000000"])).toBe("8=wall");
});

test("an even grid of unknown letters is asked about", () => {
  expect(guessOn(["Level one", "CWWWWWC", "WEEEEEW", "WEEEEEW", "WEEEEEW", "CWWWWWC"])).toBe(
    "C=immune,W=wall,E=floor",
  );
});

test("a Python program is told what it is, unless its map is written out", () => {
  const program = ["import pygame", "walls = []", "for x in range(20):", "    walls.append((x, 0))"];
  expect(() => read(program, "game.txt")).toThrow("this is a Python program");
  expect(read(['MAP = """', "######", "#....#", "#....#", "#....#", "######", '"""'], "game.py").width).toBe(
    6,
  );
});

test.each([
  [["0 0", "1 0", "2 0", "3 0", "10 12"]],
  [["x,y", "0,0", "1,0", "2,0", "3,0"]],
  [["(0, 0)", "(1, 0)", "(12, 0)", "(3, 10)"]],
  [["[[0,0],[1,0],[2,0],[10,12],[4,4]]"]],
])("%j is told that it is a list of coordinates", (lines) => {
  expect(() => read(lines)).toThrow("this is a list of coordinates");
});

test("an unknown digit is guessed to be the head only beside a body", () => {
  const room = (row) => ["1111111", "1000001", row, "1000001", "1111111"];
  expect(guessOn(room("1008001"))).toBe("8=floor");
  expect(guessOn(room("1084401"))).toBe("8=head");
  expect(guessOn(room("1089901"))).toBe("8=head,9=body");
});
