import { expect, test } from "vitest";
import { play, stageOf } from "../../../test/support/pictures.js";
import { describeFatalMove } from "./fatal-move.js";

const sentence = (picture, moves, options) => describeFatalMove(play(stageOf(picture, options), moves))?.en;

test.each([
  ["U", "The snake went up and hit the wall at [5, 0]."],
  ["L", "The snake was heading right and was told to go left, straight back into itself."],
  ["DLU", "The snake went up and hit its own body at [4, 1]."],
  ["R", "The snake went right and hit the closed door at [6, 1]."],
  ["D", undefined],
])("the moves %s", (moves, expected) => {
  const picture = `
    XXXXXXXXX
    Xoooo>B.X
    X.......X
    X.......X
    XXXXXXXXX`;
  expect(sentence(picture, moves)).toBe(expected);
});

test("a death beyond a gate names both gates and the way out", () => {
  const picture = (row) => `
    XXXXXXX
    X.....X
    ${row}
    X.....X
    XXXXXXX`;
  const through =
    "The snake went right into the gate at [6, 2], came out of the gate at [0, 2] heading right, and";
  expect(sentence(picture("Goooo>G").replace("X.....X", "Xo....X"), "R")).toBe(
    `${through} hit its own body at [1, 2].`,
  );
  expect(sentence(picture("G-.oo>G"), "R")).toBe(
    `${through} ate the poison at [1, 2], which made it too short.`,
  );
});

test("no move is to blame when time runs out", () => {
  const game = play(stageOf("XXXXXXX X.....X Xoo>..X X.....X XXXXXXX", { limit: 1 }), "R");
  expect([game.cause, describeFatalMove(game)]).toEqual(["timeout", undefined]);
});
