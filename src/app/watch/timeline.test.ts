import { expect, test } from "vitest";
import { play, stageOf } from "../../../test/support/pictures.js";
import { gameOf, worldOf } from "../../engine/game.js";
import { moveAfter } from "../../formats/replay/moves.js";
import { Timeline } from "./timeline.js";

test("any tick is reached in any order, and a step back asks no driver again", () => {
  const stage = stageOf("XX#XX X...X X<ooX X...X XX#XX", { gates: { after: 0, life: 3 } });
  const moves = "URDL".repeat(1000);
  let steps = 0;
  const timeline = new Timeline(worldOf(play(stage, "")), [
    {
      move: ({ tick }) => {
        steps++;
        return moveAfter(moves, tick);
      },
    },
  ]);
  for (const tick of [700, 0, 256, 255, 4000])
    expect(gameOf(timeline.at(tick))).toEqual(play(stage, moves.slice(0, tick)));
  steps = 0;
  expect(timeline.at(3999).tick).toBe(3999);
  expect(steps).toBe(0);
});
