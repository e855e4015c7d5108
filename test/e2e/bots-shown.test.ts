import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { nodeBot, STRAIGHT_ON } from "../support/bots.js";
import { jsonLines, run, scratch } from "../support/command.js";
import { LOOP, stageFile } from "../support/stages.js";
import { KEYS, launch } from "../support/terminal.js";

const lastOf = (file) => jsonLines(run(["replay", file, "--json"]).stdout).at(-1);

test("sim --watch steps back and forth, asks the bot once a tick, and holds its errors until the end", async () => {
  const bot = nodeBot('console.error("thought " + state.tick); return "";');
  const terminal = launch([
    "sim",
    stageFile(...LOOP),
    "--bot",
    bot,
    "--watch",
    "--speed",
    "20",
    "--max-ticks",
    "3",
  ]);
  await terminal.sees(/tick limit/i);
  await terminal.press(KEYS.left + KEYS.left, /Tick 1/i);
  await terminal.press(KEYS.right, /Tick 2/i);
  expect(terminal.output).not.toContain("thought");
  terminal.type("q");
  expect(await terminal.exited).toBe(0);
  expect(terminal.text().trim()).toBe("thought 0\nthought 1\nthought 2\nthought 3");
});

test("a bot that crashes while it is watched is reported on the screen and after it, with its replay", async () => {
  const file = join(scratch(), "game.json");
  const bot = `bot:${nodeBot('if (state.tick === 2) { console.error("boom"); process.exit(3); } return "";')}`;
  const terminal = launch(["match", "arena/1", "easy", bot, "--watch", "--speed", "20", "--record", file], {
    columns: 250,
  });
  await terminal.sees(/tick 2: the bot exited early/);
  terminal.type("q");
  expect(await terminal.exited).toBe(1);
  expect(terminal.text()).toMatch(
    /^boom\nbot:.*tick 2: the bot exited early \(exit code 3\).*\nThe game so far is kept/,
  );
  expect(lastOf(file).tick).toBe(2);
});

test("a person plays a bot, which is told each round from its own seat", async () => {
  const [log, file] = [join(scratch(), "log"), join(scratch(), "round.json")];
  const setUp = `lines.on("line", (line) => fs.appendFileSync(${JSON.stringify(log)}, line + "\\n"));`;
  const bot = `bot:${nodeBot(STRAIGHT_ON, setUp)}`;
  const terminal = launch([
    "match",
    "classic/1",
    "human",
    bot,
    "--speed",
    "20",
    "--seed",
    "4",
    "--record",
    file,
  ]);
  await terminal.sees(/next round/i);
  await terminal.press(KEYS.enter, /Round 2/);
  await terminal.sees(/next round/i);
  terminal.type("q");
  expect(await terminal.exited).toBe(0);
  const told = jsonLines(readFileSync(log, "utf8"));
  const [first, second] = told.filter(({ tick }) => tick === 0);
  expect(told.flatMap(({ seed }) => seed ?? [])).toEqual([4, 5]);
  expect(second.snake).toEqual(first.others[0].snake);
  expect(JSON.parse(readFileSync(file, "utf8"))).toMatchObject({ seed: 5, players: [bot, "human"] });
});
