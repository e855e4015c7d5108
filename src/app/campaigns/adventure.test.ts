import { expect, test } from "vitest";
import { play } from "../../../test/support/pictures.js";
import { player } from "../../../test/support/player.js";
import { inspect } from "../../analysis/inspect.js";
import { playOut } from "../../analysis/trial.js";
import { StarChase } from "../play/star-chase.js";
import { findCampaign, levelsOf, stageOf } from "./campaign.js";
import { PARS } from "./pars.js";

const stages = levelsOf(findCampaign("adventure")).map(stageOf);

/** The moves that clear the puzzles which are beyond the autopilot. */
const SOLUTIONS = {
  "Nesting dolls":
    "............U.....RU.L.D.RD..R..............U.R.U..L..D..RD..........R.D...L...U...R.U..L............D.L..D....R....U....L.U.R.....D.......",
  "One stroke":
    "................D...L.......U...........R...D...............L.......U...............R...U........L.......U.......R...............D...R.",
};

test("the adventure has ten stages or more, of 21 x 21, and between them they use every option for one player", () => {
  expect(stages.length).toBeGreaterThanOrEqual(10);
  for (const stage of stages) expect(stage).toMatchObject({ width: 21, height: 21 });
  const options = stages.map(({ edges, limit, seed, mostItems, doors }) =>
    [edges === "wrap", limit > 0, seed !== null, mostItems > 3, doors !== null].map(Number).join(""),
  );
  for (let option = 0; option < 5; option++) expect(options.some((used) => used[option] === "1")).toBe(true);
  expect(options.every((used) => used.includes("1"))).toBe(true);
});

test.each(stages)("$name has no warnings, and can be won", (stage) => {
  expect(inspect(stage)).toEqual({ warnings: [], impossible: [] });
  const solution = SOLUTIONS[stage.name];
  const seeds = stage.seed === null ? [0, 1, 2] : [stage.seed];
  for (const seed of seeds) {
    expect((solution ? play(stage, solution, seed) : playOut(stage, seed)).status).toBe("cleared");
  }
});

test("each has a par within its time limit, and a puzzle's par is its solution", () => {
  expect(PARS.adventure).toHaveLength(stages.length);
  stages.forEach(({ name, limit }, index) => {
    expect(PARS.adventure[index]).toBeLessThan(limit || 1000);
    if (name in SOLUTIONS) expect(PARS.adventure[index]).toBe(SOLUTIONS[name].length);
  });
});

test("the time to beat is never past the time limit", () => {
  const { records } = player().app;
  const goal = (index) => StarChase.of(records, { campaign: findCampaign("adventure"), index }).goal(0, 1000);
  expect(goal(0)).toMatchObject({ next: 2, time: { en: "161 s" } });
  expect(goal(2)).toMatchObject({ next: 3, time: { en: "172 s" } });
  expect(goal(9)).toMatchObject({ next: 3, time: { en: "144 s" } });
});

test("in Nesting dolls, a snake that has had a larger ring first cannot leave the smallest", () => {
  const dolls = stages.find(({ name }) => name === "Nesting dolls");
  const secondRing = "U..R..U.R.U..L..D..RD..";
  expect(play(dolls, secondRing)).toMatchObject({ status: "playing", score: { growth: 4 } });
  expect(play(dolls, `${secondRing}L..............U...RU.L.D.R`)).toMatchObject({
    cause: "body",
    score: { growth: 8 },
  });
});

test.each(stages.filter(({ edges }) => edges === "wrap"))(
  "$name hides no wall across an edge",
  ({ design }) => {
    const walls = design.rows.map((row) => row.replace(/[^#X]/g, ".").replaceAll("X", "#"));
    expect(walls[0]).toBe(walls.at(-1));
    for (const row of walls) expect(row[0]).toBe(row.at(-1));
  },
);
