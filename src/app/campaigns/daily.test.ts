import { expect, test } from "vitest";
import { SOAK } from "../../../test/support/chance.js";
import { inspect } from "../../analysis/inspect.js";
import { buildStage } from "../../engine/stage/stage.js";
import { AutopilotPar } from "../computer/autopilot-par.js";
import { dailyDesign, dailySeed } from "./daily.js";

test("every day has a sound stage, and the autopilot clears 99.9% of them on the day's seed", () => {
  const days = 90 * SOAK;
  const lost = [];
  for (let day = 1; day <= days; day++) {
    const date = new Date(Date.UTC(2027, 0, day)).toISOString().slice(0, 10);
    const stage = buildStage(dailyDesign(date));
    const rival = new AutopilotPar(stage, dailySeed(date));
    while (!rival.finished) rival.playSlice();
    expect(inspect(stage), date).toEqual({ warnings: [], impossible: [] });
    if (rival.game.status !== "cleared") lost.push(date);
  }
  expect(lost.slice(Math.floor(days / 1000))).toEqual([]);
});

// Players of different releases must get the same stage.
test("a date's stage and seed never change", () => {
  const { map, mission } = buildStage(dailyDesign("2027-01-31"));
  expect([dailySeed("2027-01-31"), mission, map.slice(0, 11)]).toMatchInlineSnapshot(`
    [
      3310338163,
      {
        "gates": 3,
        "growth": 7,
        "length": 7,
        "poison": 3,
        "ticks": 0,
      },
      [
        "X###################X",
        "#...................#",
        "#.......#...#.......#",
        "#......#.....#......#",
        "#.....#.......#.....#",
        "#...................#",
        "#...................#",
        "#.###..#.....#..###.#",
        "#...................#",
        "#...................#",
        "#...................#",
      ],
    ]
  `);
});
