import { expect, test } from "vitest";
import { designOf, PUZZLES } from "../../src/app/campaigns/campaign.js";
import { jsonLines, run, scratch } from "../support/command.js";
import { KEYS, launch } from "../support/terminal.js";

const nameOf = (index) => designOf({ campaign: PUZZLES, index }).name.en;

test("play puzzles goes on at the first unsolved puzzle, and a number opens that one", async () => {
  const env = { SNAKEGAME_HOME: scratch() };
  const play = async (target, index) => {
    const terminal = launch(["play", target], { env });
    await terminal.sees(nameOf(index));
    return terminal;
  };
  const first = await play("puzzles", 0);
  const [{ moves }] = jsonLines(run(["solve", "puzzles/1", "--json"]).stdout);
  const ARROWS = { U: KEYS.up, D: KEYS.down, L: KEYS.left, R: KEYS.right };
  for (const move of moves) {
    const before = first.output;
    first.type(ARROWS[move]);
    await expect.poll(() => first.output).not.toBe(before);
  }
  await first.sees(/solved|cleared/i);
  await play("puzzles", 1);
  await play("puzzles/1", 0);
});
