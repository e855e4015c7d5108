import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { play, stageOf } from "../../test/support/pictures.js";
import { formatStage, parseStage } from "../formats/stage/stage-file.js";
import { botStateJson, matchStateJson } from "../formats/wire/match-lines.js";
import { openDoors, shownDoors } from "./doors.js";
import { worldOf } from "./game.js";
import { hasRandomness } from "./stage/randomness.js";
import { seatPlayers } from "./stage/seating.js";
import { buildStage } from "./stage/stage.js";
import { newWorld, stepWorld } from "./step.js";

const cases = JSON.parse(readFileSync("test/fixtures/puzzle-cases.json", "utf8"));

function corridor(row, settings) {
  const wall = "X".repeat(row.length);
  return stageOf([wall, wall, row, wall, wall].join("\n"), { gates: "none", ...settings });
}

test.each(cases.filter(({ moves }) => moves))("a worked clear holds: $name", ({ stage, moves, shortest }) => {
  const written = formatStage(parseStage(stage).design);
  expect(play(parseStage(written), moves)).toMatchObject({ status: "cleared", tick: shortest });
});

test("B is open for as long as any cell lies on a plate, whatever the period", () => {
  const stage = corridor("Xoo>P....ABX", { doors: { period: 1 } });
  const open = ["", "R", "RR", "RRR", "RRRR"].map((moves) => openDoors(play(stage, moves)));
  expect(open).toEqual(["A", "B", "B", "B", "A"]);
});

test.each([
  ["a plate", corridor("Xoo>PA..X"), "RR", "B"],
  ["the clock", corridor("Xoo>.B..X", { doors: { period: 2 } }), "RR", "A"],
])("a death at a door that %s has shut is drawn with that door shut", (_by, stage, moves, open) => {
  const game = play(stage, moves);
  expect(game.cause).toBe("wall");
  expect(openDoors(game)).not.toBe(open);
  expect(shownDoors(worldOf(game))).toBe(open);
});

test("in a match any living snake works the doors, and a dead one does not", () => {
  const picture = `
    XXXXXXXXXX
    Xoo>PXXXXX
    XXXXXXXXXX
    Xoo>.B...X
    XXXXXXXXXX
    Xoo>.....X
    XXXXXXXXXX`;
  const pressed = stepWorld(newWorld(buildStage(stageOf(picture, { snakes: 3 }).design, 3), 1), []);
  const after = stepWorld(pressed, []);
  expect(after.snakes.map(({ status }) => status)).toEqual(["dead", "playing", "playing"]);
  expect([pressed, after].map(openDoors)).toEqual(["B", "A"]);
  expect([matchStateJson(pressed).open, botStateJson(pressed, 1).open]).toEqual(["B", "B"]);
});

test("no snake is placed on a plate, alone or for a match", () => {
  const rows = Array.from({ length: 12 }, (_, y) => (y % 3 ? "..P...P...P." : "......P....."));
  const stage = stageOf(rows.join(" "));
  for (const seated of [stage, seatPlayers(stage, 4)]) {
    expect(seated.plates).toEqual(stage.plates);
    expect(openDoors(newWorld(seated, 1))).toBe("A");
  }
});

test.each([
  ["Xoo>.+.X", {}, false],
  ["Xoo>.+.X", { items: { life: 5 } }, false],
  ["Xoo>.+.X", { items: { poison: 1 } }, true],
  ["Goo>.+.G", { gates: {} }, false],
  ["Goo>.+.G", { gates: { life: 9 } }, true],
  ["#oo>.+.#", { gates: {} }, true],
])("whether %s with %j has randomness", (row, settings, expected) => {
  expect(hasRandomness(corridor(row, settings))).toBe(expected);
});
