import { expect, test } from "vitest";
import { seedRandom } from "../engine/random.js";
import { finish } from "../solver/work.js";
import { Dice } from "./dice.js";
import { shortfallOf } from "./judge.js";
import { KINDS } from "./kinds.js";
import { exactGrade, puzzleOf } from "./puzzle.js";
import { RECIPES } from "./recipes.js";
import { newFrame } from "./terrain.js";

/** The picture's snake is numbered from its head, which is 1. */
function puzzleOn(kind, picture) {
  const rows = picture.split(" ");
  const size = { width: [rows[0].length, rows[0].length], height: [rows.length, rows.length] };
  const frame = newFrame(new Dice(seedRandom(0)), kind, { ...RECIPES[4], ...size });
  const drawn = rows.join("");
  const snake = [..."123456789"].map((part) => drawn.indexOf(part)).filter((cell) => cell >= 0);
  return finish(puzzleOf({ frame, cells: [...drawn.replace(/\d/g, ".")], snake, doorPeriod: 1 }));
}

test("a puzzle of grade 4 is turned down if its solution never comes back to a cell", () => {
  const maze = puzzleOn(
    KINDS.wrapAndDoors,
    "XX.XXXXX.XX XX4321A+++X XX5+XXX...X XXXXXXXXXXX X.+.XXX+.XX X+P......XX XX.XXXXX.XX",
  );
  expect(finish(exactGrade(maze.graph))).toBe(4);
  expect(finish(shortfallOf(maze, 4, Infinity))).toBeGreaterThan(0);
});

test("a floor full of food may be cleared without coming back to a cell", () => {
  const feast = puzzleOn(
    KINDS.feast,
    "XXXXXXXXXX XXXX..XXXX X........X X...XX...X X.XXXXXX.X X.X.XX5X1X X...XX432X XXXXXXXXXX",
  );
  expect(finish(shortfallOf(feast, 4, Infinity))).toBe(0);
});
