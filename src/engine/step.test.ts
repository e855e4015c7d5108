import { describe, expect, test } from "vitest";
import { pictureOf, play, rowsOf, stageOf } from "../../test/support/pictures.js";
import { step } from "./step.js";

describe("a tick", () => {
  test("the body follows the head through a gate, and holds the pair until it is through", () => {
    const stage = stageOf(
      `
      X###G#X
      #.....#
      G<ooo.#
      #.....#
      X#####X`,
      { gates: { life: 1 } },
    );
    const game = play(stage, ".L");
    expect(pictureOf(game)).toEqual(
      rowsOf(`
      X###G#X
      #..<o.#
      Goo...#
      #.....#
      X#####X`),
    );
    expect(game.gates.inUse).toBe(true);
    const moved = play(stage, ".L.D").gates;
    expect(moved.expires).toBe(5);
    for (const old of game.gates.at) expect(moved.at).not.toContainEqual(old);
  });

  const ROOM = `
    X#####X
    #.....#
    #-<oo.#
    #.....#
    X#####X`;

  test.each([
    ["R", "reversed", [3, 2]],
    ["U.", "wall", [2, 0]],
    [".", "poisoned", [1, 2]],
  ])("%s ends in %s, at the cell to blame", (moves, cause, fatalCell) => {
    expect(play(stageOf(ROOM), moves)).toMatchObject({ cause, fatalCell });
  });

  test("a finished game comes back as it is", () => {
    const dead = play(stageOf(ROOM), "R");
    expect(step(dead, "up")).toBe(dead);
  });
});

describe("items", () => {
  test("one that vanishes is not replaced on its own cell in that tick", () => {
    const stage = stageOf(
      `
      XXXXX
      X<oXX
      X.oXX
      X+XXX
      XXXXX`,
      { items: { growth: 1, life: 1 } },
    );
    for (let seed = 0; seed < 20; seed++)
      expect(play(stage, "D", seed).items.map(({ at }) => at)).toEqual([[2, 2]]);
  });

  test("with no free cell, they wait", () => {
    const stage = stageOf(
      `
      XXXXX
      X<oXX
      X.oXX
      XXXXX
      XXXXX`,
      { items: { growth: 2, poison: 1 } },
    );
    expect(play(stage, "").items).toEqual([{ kind: "growth", at: [1, 2], expires: null }]);
  });

  const TWO_ROOMS = `
    XXXXXXXX
    X<oo#..X
    X...#..X
    X...X..X
    XXXXXXXX`;
  const columnsUsed = (stage) =>
    new Set(Array.from({ length: 60 }, (_, seed) => play(stage, "", seed).items[0].at[0]));

  test("appear in another room only if gates can lead there", () => {
    expect(columnsUsed(stageOf(TWO_ROOMS, { items: { growth: 1 } }))).toEqual(new Set([1, 2, 3, 5, 6]));
    expect(columnsUsed(stageOf(TWO_ROOMS, { items: { growth: 1 }, gates: "none" }))).toEqual(
      new Set([1, 2, 3]),
    );
  });
});

describe("gates", () => {
  test("a pair shares no exit cell where it need not, and is never on a corner", () => {
    const stage = stageOf(
      `
      ##XXX
      #...X
      X<ooX
      X...#
      XXXXX`,
      { gates: { after: 0 } },
    );
    const pairs = new Set(
      Array.from({ length: 60 }, (_, seed) => play(stage, "", seed).gates.at.map(String).sort().join(" ")),
    );
    expect(pairs).toEqual(new Set(["0,1 4,3", "1,0 4,3"]));
  });

  test("one site makes no pair", () => {
    const stage = stageOf(
      `
      XXXXX
      #...X
      X<ooX
      X...X
      XXXXX`,
      { gates: { after: 0 } },
    );
    expect(stage.gates).toBe("none");
    expect(play(stage, "U").gates).toBeNull();
  });
});
