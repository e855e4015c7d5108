import { expect, test } from "vitest";
import { dice, SOAK } from "../../test/support/chance.js";
import { stageOf } from "../../test/support/pictures.js";
import { plainSearch } from "../../test/support/plain-search.js";
import { inspect } from "../analysis/inspect.js";
import { findSymbols, isDrawn } from "../engine/stage/design.js";
import { buildStage } from "../engine/stage/stage.js";
import { newGame } from "../engine/step.js";
import { GRADES } from "../formats/grade.js";
import { parseStoredStage } from "../formats/stage/stored-stage.js";
import { formatStage } from "../formats/wire/stage-text.js";
import { measureDepth } from "../solver/depth.js";
import { greedyClearProbability } from "../solver/greedy-player.js";
import { areDoorsNeeded, areGatesNeeded } from "../solver/needed.js";
import { finish } from "../solver/work.js";
import { generatePuzzle, PuzzleGenerator } from "./generator.js";
import { KINDS, kindsOf } from "./kinds.js";

/** The par and grade of the design with floor in place of an item, door or plate, and no goal for that item. */
function measuredWithout(design, [x, y]) {
  const rows = design.rows.with(y, `${design.rows[y].slice(0, x)}.${design.rows[y].slice(x + 1)}`);
  const most = (goal, symbol) => Math.min(design.mission[goal], findSymbols(rows, symbol).length);
  const mission = { ...design.mission, growth: most("growth", "+"), poison: most("poison", "-") };
  if (mission.growth + mission.poison === 0) return null;
  const stage = buildStage({ ...design, rows, mission });
  return [plainSearch(newGame(stage, 0)).ticks, finish(measureDepth(stage))?.grade];
}

test.each(GRADES)(
  "a puzzle of grade %i has that grade and its exact par, and needs all that is on it",
  (grade) => {
    const { below } = dice(grade);
    for (let made = 0; made < 2 * SOAK; made++) {
      const stage = parseStoredStage(formatStage(generatePuzzle(grade, below(2 ** 32))));
      const { design } = stage;
      expect(stage.pace).toBe("turns");
      expect(Math.max(stage.width, stage.height)).toBeLessThanOrEqual(13);
      expect(inspect(stage)).toEqual({ warnings: [], impossible: [] });
      expect(finish(measureDepth(stage)).grade).toBe(grade);
      expect(finish(measureDepth(stage, 1)).depth).toBeGreaterThan(1);
      expect(plainSearch(newGame(stage, 0)).ticks).toBe(stage.par);
      if (stage.start.gates) expect(finish(areGatesNeeded(stage))).toBe(true);
      if (stage.doors) expect(finish(areDoorsNeeded(stage))).toBe(true);
      const isFeast = findSymbols(design.rows, ".").length === 0 && design.mission.growth > 7;
      for (const cell of isFeast ? [] : findSymbols(design.rows, "+-ABP"))
        expect(measuredWithout(design, cell)).not.toEqual([stage.par, grade]);
    }
  },
);

test("a grade and a seed give one puzzle, even in slices between those of another", () => {
  const generators = [new PuzzleGenerator(1, 7), new PuzzleGenerator(2, 7)];
  expect(generators[0].design).toBeNull();
  while (generators.some(({ finished }) => !finished)) for (const each of generators) each.runSlice();
  expect(generators.map(({ design }) => design)).toEqual([generatePuzzle(1, 7), generatePuzzle(2, 7)]);
  expect(generators[0].tried).toBeGreaterThan(0);
});

test("other seeds give other kinds of puzzle", () => {
  const designs = Array.from({ length: 12 }, (_, seed) => generatePuzzle(2, seed));
  expect(new Set(designs.map(({ name }) => name.en)).size).toBeGreaterThanOrEqual(9);
  for (const symbols of ["G", "AB", "-"])
    expect(designs.some(({ rows }) => isDrawn(rows, symbols))).toBe(true);
  expect(designs.some(({ edges }) => edges === "wrap")).toBe(true);
  expect(designs.some(({ rows }) => !isDrawn(rows, "."))).toBe(true);
});

test("the nearest-thing player is lost in a dead end that is nearest, and tosses a coin between equals", () => {
  const chanceOn = (picture) =>
    finish(greedyClearProbability(newGame(stageOf(picture, { mission: { growth: 2 }, gates: "none" }), 0)));
  expect(chanceOn("XXXXXXXXX XXXX+XXXX Xoo>....X X.XX.XX+X X.......X XXXXXXXXX")).toBe(0);
  expect(chanceOn("XXXXXXXXX XXXX+XXXX Xoo>.+..X X.XX.XX.X X.......X XXXXXXXXX")).toBe(0.5);
});

test.each([4, 5])("every kind of grade %i has more than food on its board, or fills the floor", (grade) => {
  const plain = kindsOf(grade).filter(
    (name) => KINDS[name].food !== "everywhere" && KINDS[name].pieces.includes(""),
  );
  expect(plain).toEqual([]);
});
