import { expect, test } from "vitest";
import { openData, setRecord, snack } from "../../test/support/data.js";
import { stageOf } from "../../test/support/pictures.js";
import { player } from "../../test/support/player.js";
import { playLevel } from "../app/play/open-game.js";
import { levelOf, TestPlays } from "./test-plays.js";

/** The last lines of a test play's result. */
function resultOf(owner, ...keys) {
  const app = new TestPlays(owner).open(snack(0));
  app.show(playLevel(app, levelOf(snack(0))), 0);
  let now = 0;
  for (const key of keys) {
    app.command({ type: "key", key }, now);
    now = app.wakeAt();
    app.advance(now);
  }
  return app.view().screen.banner.lines.map(({ en }) => en);
}

test("a test play that is slower than a stored record is no new one, even at another speed", () => {
  const owner = openData();
  setRecord(owner, 0, "L");
  owner.preferences.change({ tickMs: 150 });
  expect(resultOf(owner, "up", "left", "down").at(-1)).toBe("Best: 1 tick, 0.5 s (classic speed)");
});

test("a test play offers no faster speed, which would not last", () => {
  expect(resultOf(openData(), "left").at(-1)).toBe("New record!");
});

test("a test play of a puzzle begins at its start, though the last one was left half done", () => {
  const puzzle = stageOf("XXXXXXXX X......X X+..<ooX X......X XXXXXXXX", {
    pace: "turns",
    mission: { growth: 1 },
  });
  const plays = new TestPlays(player().app);
  for (const _again of [1, 2]) {
    const app = plays.open(puzzle);
    app.show(playLevel(app, levelOf(puzzle)), 0);
    expect(app.view().screen.board.tick).toBe(0);
    for (const key of ["up", "q"]) app.command({ type: "key", key }, 0);
  }
});
