// What a player comes back for, from the first key to the last.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, scratch } from "../support/command.js";
import { player } from "../support/player.js";
import { EASY, stageFile } from "../support/stages.js";
import { KEYS, launch } from "../support/terminal.js";

const OSC_52 = "\x1b]52;c;";

function lastCopied({ output }) {
  const [base64] = output.slice(output.lastIndexOf(OSC_52) + OSC_52.length).split("\x07");
  return Buffer.from(base64, "base64").toString();
}

/** A data folder with a saved game that going straight on will clear, so that no key has to be on time. */
function homeNearlyClearing(...way) {
  const start = () => {
    const me = player({ seed: 4, settings: { tickMs: 20 } });
    me.go(...way);
    return me;
  };
  const [whole, nearly] = [start(), start()];
  whole.playWell();
  nearly.playWell(whole.app.top.attempt.game.replay.moves.replace(/\.+$/, "").length);
  expect(nearly.game.status).toBe("playing");
  nearly.press("q");
  const home = scratch();
  for (const name of nearly.storage.list()) writeFileSync(join(home, name), nearly.storage.read(name));
  return { SNAKEGAME_HOME: home };
}

test("a clear earns stars, can be raced, and shows in the gallery", async () => {
  const terminal = launch(["--ascii"], { env: homeNearlyClearing("stages", "course/1") });
  await terminal.sees(/Continue +Meadow/);
  await terminal.press(KEYS.enter, /\* \* \. [\d.]+ s +time to beat[\s\S]*Paused/);
  await terminal.press(
    " ",
    /Stage cleared +2 new stars![\s\S]*\* \* \.[\s\S]*Missed 3 stars[\s\S]*race best/,
  );
  await terminal.press("g", /seed 4[\s\S]*\* \* \* [\d.]+ s[\s\S]*Ghost: \d+ ticks/);
  await terminal.press("q", "How to play");
  await terminal.press(
    `\x1b[F${KEYS.up.repeat(6)}${KEYS.enter}`,
    /Course -+ \* 2\/42[\s\S]*Meadow +\* \* \. +[\d.]+ s/,
  );
});

test("a result's code is copied and printed, and is a challenge in which --seed and --speed win", async () => {
  const sender = launch(["play", stageFile(...EASY), "--speed", "20", "--seed", "7"]);
  await sender.sees("Ready");
  await sender.press(" ", "c code");
  await sender.press("c", "Copied");
  const code = lastCopied(sender);
  sender.type("q");
  await sender.exited;
  expect(sender.text().replaceAll("\n", "")).toContain(code);

  const [same, faster, other] = [[], ["--speed", "30"], ["--seed", "8"]].map((args) =>
    launch(["play", code, ...args]),
  );
  await faster.sees(/30 ms +seed 7[\s\S]*Ghost: 3 ticks/);
  await other.sees(/20 ms +seed 8[\s\S]*Ready/);
  expect(other.text()).not.toContain("Ghost");
  await same.sees(/20 ms +seed 7[\s\S]*Ghost: 3 ticks/);
  await same.press(" ", /Tied with the ghost[\s\S]*c code/);
  // Leaving at once must not lose it.
  same.type("cq");
  await same.exited;
  expect(run(["replay", lastCopied(same), "--verify"]).status).toBe(0);
});

test("a daily's result is a few lines for a chat, whose last plays it", async () => {
  const terminal = launch(["play", "daily/2027-01-31", "--speed", "20"]);
  await terminal.sees("Ready");
  await terminal.press(" ", "c code");
  await terminal.press("c", "Copied");
  const [, code] = /^snakegame daily 2027-01-31\n[\s\S]+\nsnakegame play (\S+)$/.exec(lastCopied(terminal));
  await launch(["play", code]).sees(/Daily 2027-01-31[\s\S]*Ghost/);
});

test("two keys from the title start a match, whose round can be watched", async () => {
  const terminal = launch(["--speed", "20", "--seed", "1", "--ascii"]);
  await terminal.sees("How to play");
  await terminal.press(`v${KEYS.enter}`, /Round 1[\s\S]*You +\. \. \.[\s\S]*Easy +\. \. \./);
  await terminal.sees(/Easy +O \. \.[\s\S]*Easy wins the round[\s\S]*You [\s\S]*next round/);
  await terminal.press("v", "seek");
  await terminal.press("\x1b[F", /Player 1 \(out\)[\s\S]*Easy wins the round/);
  await terminal.press("q", "next round");
  await terminal.press(KEYS.enter, "Round 2");
});

test("a stage that was sent is renamed with typed Hangul and pasted text", async () => {
  const env = { SNAKEGAME_HOME: scratch() };
  await launch(["play", run(["share", stageFile(...EASY)]).stdout.trim()], { env }).sees("Ready");
  const terminal = launch([], { env });
  await terminal.sees("How to play");
  await terminal.press(`${KEYS.down.repeat(2)}${KEYS.enter}`, "Classic");
  await terminal.press(`\x1b[F${KEYS.up.repeat(2)}v`, "Rename");
  await terminal.press(`\x1b[F${KEYS.up.repeat(2)}${KEYS.enter}`, "Name  Trial");
  await terminal.press("\x15뱀의 길\x1b[200~q2\n\x1b[201~", "뱀의 길q2");
  await terminal.press(KEYS.enter, /^ 뱀의 길q2/);
  expect(terminal.output).not.toContain("English");
});
