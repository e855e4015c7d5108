import { expect, test } from "vitest";
import { stageOf } from "../../../test/support/pictures.js";
import { player } from "../../../test/support/player.js";
import { seatPlayers } from "../../engine/stage/seating.js";
import { formatMatchReplay, parseMatchReplay } from "../../formats/replay/match-replay.js";
import { Problem } from "../../text/problem.js";
import { MatchScreen } from "./match-screen.js";

const COUNTDOWN_MS = 1950;
const LANES = seatPlayers(stageOf("oo>...... ......... oo>...... ......... .........", { snakes: 2 }), 2);
const HUMAN = { id: "human" };
const RECKLESS = { id: "hard", driver: () => ({ move: () => "left" }) };

function series(entrants, setup = {}) {
  const me = player();
  me.app.push(new MatchScreen(me.app, { stage: LANES, entrants, ...setup }), 0);
  return me;
}
const headsOf = (me) =>
  me.screen.board.snakes.toSorted((a, b) => a.look - b.look).map(({ cells }) => cells[0]);

test("two keys from the title start a match against a rival, with a countdown", () => {
  const me = player();
  me.press("v", "enter");
  expect(me.screen.match.players.map(({ name }) => name.en)).toEqual(["You", "Easy"]);
  const counts = [0, 650, 650, 650].map((ms) => {
    me.wait(ms);
    return me.screen.match.countdown;
  });
  expect([counts, me.screen.board.tick]).toEqual([[3, 2, 1, null], 0]);
});

test("two people have a queue each, and a fatal key moves nobody early", () => {
  const me = series([HUMAN, HUMAN]);
  me.wait(COUNTDOWN_MS);
  me.press("s", "down", "d", "right");
  me.wait(1000);
  expect(headsOf(me)).toEqual([
    [3, 1],
    [3, 3],
  ]);
  me.press("a");
  expect(me.screen.board.tick).toBe(2);
  me.wait(500);
  expect(me.banner).toEqual(["Player 2 wins the round", "Player 1 turned straight back."]);
});

test("seats change, three rounds take the series, the win is remembered, and no record is set", () => {
  const replays = [];
  const me = series([HUMAN, RECKLESS], { stopped: (replay) => replays.push(replay) });
  const rows = [];
  for (let round = 0; round < 3; round++) {
    me.press("enter");
    rows.push(headsOf(me)[0][1]);
    me.wait(COUNTDOWN_MS + 1000);
  }
  expect([rows, me.banner[0], me.banner.at(-1)]).toEqual([
    [0, 2, 0],
    "You win the series!",
    "Final score 3 : 0",
  ]);
  expect([
    me.app.preferences.current.wins,
    me.app.records.summaries(),
    me.app.saves.summaries(),
    me.app.wakeAt(),
  ]).toEqual([{ hard: 1 }, [], [], null]);
  expect(parseMatchReplay(formatMatchReplay(replays[1])).players).toEqual(["hard", "human"]);
  me.press("v", "end");
  expect(me.banner[0]).toBe("Player 1 wins the series");
  me.press("q", "enter");
  expect(me.screen.match.players.map(({ wins }) => wins)).toEqual([0, 0]);
});

test("losing focus pauses, play goes on after a countdown, and a slip onto q only pauses", () => {
  const me = series([HUMAN, HUMAN]);
  me.wait(COUNTDOWN_MS + 500);
  me.send({ type: "interrupt" });
  expect([me.banner[0], me.app.wakeAt()]).toEqual(["Paused", null]);
  me.press("space", "left");
  me.wait(COUNTDOWN_MS + 500);
  me.press("q");
  expect([me.banner[0], me.screen.board.tick]).toEqual(["Paused", 2]);
});

test.each([
  ["key", { type: "key", key: "down", repeat: false }],
  ["swipe or gamepad", { type: "steer", person: 1, direction: "down" }],
])("the %s that ends a pause steers too", (_, command) => {
  const me = series([HUMAN, HUMAN]);
  me.send({ type: "interrupt" });
  me.send(command);
  me.wait(COUNTDOWN_MS + 500);
  expect(headsOf(me)).toEqual([
    [3, 0],
    [2, 3],
  ]);
});

test("a bot is waited for, and one that fails stops the match with its replay so far", async () => {
  const ends = [];
  const think = async ({ tick }) => {
    if (tick === 1) throw new Problem({ en: "it broke", ko: "" });
  };
  const bot = { id: "bot:python3 mine.py", driver: () => ({ think, move: () => null }) };
  const me = series([HUMAN, bot], {
    stopped: (replay, problem) => ends.push([replay.final.tick, problem.message]),
  });
  me.wait(COUNTDOWN_MS + 2000);
  expect([me.screen.board.tick, me.screen.match.players[1].name.en]).toEqual([0, "mine.py"]);
  for (let turn = 0; turn < 2; turn++) {
    await new Promise(setImmediate);
    me.wait(600);
  }
  expect([me.banner[0], ends]).toEqual(["Match stopped", [[1, "it broke"]]]);
});
