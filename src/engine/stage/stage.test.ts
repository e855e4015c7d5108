import { expect, test } from "vitest";
import { pictureOf, play, rowsOf, stageOf } from "../../../test/support/pictures.js";

// Replays of maps with no snake depend on this choice.
test("a map with no snake gets one in its largest room, with the longest run ahead", () => {
  const stage = stageOf(`
    XXXXXXXXXXXX
    X..........X
    XXXXXXXXXXXX
    X....X.....X
    X..........X
    XXXXXXXXXXXX`);
  expect(pictureOf(play(stage, ""))).toEqual(
    rowsOf(`
    XXXXXXXXXXXX
    X..........X
    XXXXXXXXXXXX
    X....X.....X
    X.......<ooX
    XXXXXXXXXXXX`),
  );
});

test("a body that touches itself is read if only one chain covers it", () => {
  const { snake } = stageOf(`
    .....
    <ooo.
    .ooo.
    .o...
    .o...`).start;
  expect(snake.map(String)).toEqual(["0,1", "1,1", "2,1", "3,1", "3,2", "2,2", "1,2", "1,3", "1,4"]);
});

test.each([
  ["..... <oo.. .oo.. ..... .....", /more than one way/, [1, 1]],
  ["..... <oo.. ..... ...o. .....", /not on one chain/, [3, 3]],
  ["..... .o<.. .o... ..... .....", /right behind its head/, [2, 1]],
  ["..... <oo.. ..... <oo.. .....", /second head/, [0, 3]],
  ["G###G <oo.. ..... ..... .....", /no floor to come out on/, [0, 0]],
  ["XXXXX X...X X...X X...X XXXXX", /no room/, "map"],
])("%s is refused", (picture, message, where) => {
  expect(() => stageOf(picture)).toThrow(
    expect.objectContaining({ message: expect.stringMatching(message), where }),
  );
});

test("a solid block of body is refused, not searched for ever", () => {
  const rows = Array.from({ length: 60 }, (_, y) => (y === 30 ? "<" : ".") + "o".repeat(59));
  expect(() => stageOf(rows.join(" "))).toThrow(/more than one way/);
});
