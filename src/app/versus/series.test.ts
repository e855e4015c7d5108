import { describe, expect, test } from "vitest";
import { savedGames } from "../../../test/support/data.js";
import { stageOf } from "../../../test/support/pictures.js";
import { player } from "../../../test/support/player.js";
import { reloaded, tab } from "../../../test/support/tabs.js";
import { seatPlayers } from "../../engine/stage/seating.js";
import { formatMatchReplay, parseMatchReplay } from "../../formats/replay/match-replay.js";
import { formatShareCode, parseShareCode } from "../../formats/share/share-code.js";
import { namesOf } from "../game/entrants.js";
import { watchMatch } from "../watch/watch-screen.js";
import { MatchScreen } from "./match-screen.js";

const COUNTDOWN_MS = 1950;
const lanes = (count) =>
  seatPlayers(
    stageOf(`${"oo>...... ......... ".repeat(count)}.........`, { snakes: count, edges: "wrap" }),
    count,
  );
const HUMAN = { id: "human" };
/** It goes round its lane for ever. */
const CIRCLING = { id: "easy", driver: () => ({ move: () => null }) };
const RECKLESS = { id: "hard", driver: () => ({ move: () => "left" }) };
const winsOf = (me) => me.screen.match.players.map(({ wins }) => wins);

function series(me, ...entrants) {
  me.app.push(new MatchScreen(me.app, { stage: lanes(entrants.length), entrants }), 0);
  return me;
}

/** Plays a round in which a key turns its snake straight back. */
function loseBy(me, key) {
  me.press("enter");
  me.wait(COUNTDOWN_MS + 500);
  me.press(key);
  me.wait(1000);
}

function twoNil(me) {
  series(me, HUMAN, HUMAN);
  for (const _ of [1, 2]) loseBy(me, "left");
  return me;
}

describe("a lead of 2 : 0", () => {
  test("outlasts a reload, at a round's end and in the middle of the next", () => {
    const me = reloaded(twoNil(tab()));
    expect([winsOf(me), me.banner[0]]).toEqual([[2, 0], "Player 1 wins the round"]);
    me.press("enter");
    me.wait(COUNTDOWN_MS + 1500);
    const again = reloaded(me);
    expect([winsOf(again), again.banner[0], again.screen.facts]).toEqual([[2, 0], "Paused", me.screen.facts]);
    expect(again.screen.board.snakes).toMatchObject(
      me.screen.board.snakes.map(({ cells, look }) => ({ cells, look })),
    );
  });

  test("is offered in Versus and on the title after Esc, until the series is won", () => {
    const me = player();
    me.choose("versus");
    twoNil(me).press("escape");
    expect(me.screen.rows[me.screen.focus]).toMatchObject({ id: "continue", value: { en: "2 : 0" } });
    const later = player({ storage: me.storage });
    later.choose("continue");
    loseBy(later, "left");
    expect([later.banner[0], later.app.saves.summaries()]).toEqual(["Player 1 wins the series", []]);
  });
});

describe("names and looks go with the players", () => {
  const looksOf = (me) => me.screen.board.snakes.map(({ look }) => look);

  test("in a round's replay, after a reload too", () => {
    const me = twoNil(tab());
    expect(looksOf(me)).toEqual([1, 0]);
    me.press("v");
    for (const watcher of [me, reloaded(me)]) {
      watcher.press("end");
      expect([watcher.banner[0], looksOf(watcher), winsOf(watcher)]).toEqual([
        "Player 1 wins the round",
        [1, 0],
        [2, 0],
      ]);
    }
  });

  test("in a series' link, which shows each round in turn", () => {
    let code = "";
    twoNil(player({ host: { share: (shared) => (code = formatShareCode(shared)) } })).press("c");
    const friend = player();
    friend.app.push(watchMatch(friend.app, parseShareCode(code).match), 0);
    const rounds = [1, 2].map(() => {
      friend.press("end");
      const seen = [friend.screen.facts[0].en, friend.banner[0], winsOf(friend)];
      friend.press("enter");
      return seen;
    });
    expect(rounds).toEqual([
      ["Round 1", "Player 1 wins the round", [1, 0]],
      ["Round 2", "Player 1 wins the round", [2, 0]],
    ]);
  });

  test.each([
    [{ looks: [0, 0] }, /"looks"/],
    [{ looks: [0] }, /"looks"/],
    [{ earlier: [{ seed: 1, tickMs: 500, moves: [""], ticks: 0 }] }, /"earlier"/],
    [{ earlier: [{ seed: 1, tickMs: 500, moves: ["L", "."], ticks: 9 }] }, /tick/],
  ])("and a replay with %j is refused", (fields, message) => {
    const [{ match }] = savedGames(twoNil(player()).app);
    const text = JSON.stringify({ ...JSON.parse(formatMatchReplay(match)), ...fields }, null, 1);
    expect(() => parseMatchReplay(text)).toThrow(message);
  });

  test.each([
    [
      ["bot:kim/snake", "bot:lee/snake", "bot:./a/mine.py"],
      ["kim/snake", "lee/snake", "mine.py"],
    ],
    [
      ["bot:python3 kim/bot.py", "bot:python3 lee/bot.py"],
      ["kim/bot.py", "lee/bot.py"],
    ],
    [
      ["bot:./snake", "bot:./snake", "kim"],
      ["snake 1", "snake 2", "kim"],
    ],
  ])("and %j are told apart", (ids, names) => {
    expect(namesOf(ids, false).map(({ en }) => en)).toEqual(names);
  });
});

describe("a player who is knocked out among rivals", () => {
  function knockedOut() {
    const me = series(tab(), HUMAN, CIRCLING, CIRCLING);
    loseBy(me, "left");
    return me;
  }

  test("is told why, and can skip the rest of a round that would never end", () => {
    const me = knockedOut();
    expect(me.banner).toEqual(["You are out", "You turned back on yourself.", "Press f to skip the rest."]);
    expect(me.screen.actions[0].label.en).toBe("skip the rest");
    me.press("f");
    me.wait(500);
    expect([me.banner[0], winsOf(me), reloaded(me).banner[0]]).toEqual(["A tie", [0, 0, 0], "A tie"]);
    me.press("enter");
    expect(me.screen.facts[0].en).toBe("Round 2");
  });

  test("sees it end without a key too", () => {
    const me = knockedOut();
    me.wait(200_000);
    expect([me.banner[0], me.app.wakeAt()]).toEqual(["A tie", null]);
  });
});

test.each([
  ["the first person's series counts as the owner's win", "left", { hard: 1 }],
  ["a friend's does not", "a", undefined],
])("%s", (_, fatalKey, wins) => {
  const me = series(player(), HUMAN, HUMAN, RECKLESS);
  for (const _round of [1, 2, 3]) loseBy(me, fatalKey);
  expect([me.banner.at(-1), me.app.preferences.current.wins]).toEqual(["Final score 3 : 0 : 0", wins]);
});

test("h, j, k and l steer nobody when two people play, and still steer one who plays alone", () => {
  const isOverAfterH = (...entrants) => {
    const me = series(player(), ...entrants);
    loseBy(me, "h");
    return me.screen.over;
  };
  expect([isOverAfterH(HUMAN, HUMAN), isOverAfterH(HUMAN, CIRCLING)]).toEqual([false, true]);
});

test("a series with a bot is not stored, since nothing stored may name a command to run", () => {
  const me = series(tab(), HUMAN, { ...CIRCLING, id: "bot:./snake" });
  loseBy(me, "left");
  expect(me.storage.list()).toEqual([]);
});
