import { expect, test } from "vitest";
import { defaultJobs } from "./play-rest.js";
import { Schedule } from "./schedule.js";

const scheduleOf = (names, games) =>
  new Schedule({
    stages: [7, 2 ** 32 - 2].map((seed) => ({ name: "a", fingerprint: "", seed })),
    players: [...names].map((name) => ({ name, player: "easy" })),
    games,
    maxTicks: 0,
    timeout: 0,
  });

test("a game is found in a schedule with other players, in another order, and with fewer games", () => {
  const [old, now] = [scheduleOf("abcd", 8), scheduleOf("dexba", 6)];
  const found = Array.from({ length: old.size }, (_, at) => old.game(at + 1)).flatMap((game) => {
    const number = now.numberOf(game, old.namesOf(game));
    if (!number) return [];
    const same = now.game(number);
    expect([same.stage, same.seed, now.namesOf(same)]).toEqual([game.stage, game.seed, old.namesOf(game)]);
    return [number];
  });
  expect(new Set(found).size).toBe(3 * 2 * 6);
});

test.each([
  [["easy", "hard"], 8, 8],
  [["bot:a", "hard"], 8, 8],
  [["bot:a", "bot:b"], 7, 3],
  [["bot:a", "bot:b"], 1, 1],
])("%j on %i cores play %i games at once", (players, cores, jobs) => {
  expect(
    defaultJobs(
      players.map((player) => ({ name: player, player })),
      cores,
    ),
  ).toBe(jobs);
});
