import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FROZEN } from "../../../test/support/frozen.js";
import { player } from "../../../test/support/player.js";
import { parseAnyReplay } from "../../formats/replay/match-replay.js";
import { watchMatch, watchReplay } from "./watch-screen.js";

function watching(file, changes) {
  const me = player();
  const { match, replay } = parseAnyReplay(readFileSync(`${FROZEN}/${file}`, "utf8"));
  me.app.push(match ? watchMatch(me.app, { ...match, ...changes }) : watchReplay(me.app, replay), 0);
  me.press("end");
  return me;
}

test.each([
  ["match-forfeit", ["Hard wins the round", "kim forfeited."]],
  ["match-limit", ["Stopped at the tick limit", "Replay", "3 ticks, 1.5 s"]],
  ["solo-forfeit", ["Forfeit", "The bot failed, and so lost the game.", "Replay", "0 ticks, 0 s"]],
  ["solo-limit", ["Stopped at the tick limit", "Replay", "3 ticks, 1.5 s"]],
])("the replay %s names its result", (name, banner) => {
  expect(watching(`stopped-1/${name}.json`).banner).toEqual(banner);
});

test("a replay that does not say why it stops is called unfinished", () => {
  expect(watching("stopped-1/match-limit.json", { stopped: undefined }).banner[0]).toBe("Unfinished");
});

test("a series' replay goes on to the next round, and back", () => {
  const me = watching("series-2/replay.json");
  me.press("enter");
  expect(me.screen.facts[0].en).toBe("Round 2");
  me.press("u");
  expect([me.screen.facts[0].en, me.screen.board.tick]).toEqual(["Round 1", 0]);
});
