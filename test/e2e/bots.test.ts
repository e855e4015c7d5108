import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isAlive } from "../support/bots.js";
import { COMMAND, environment, jsonLines, run, scratch } from "../support/command.js";
import { onUnix } from "../support/skipping.js";

const unixTest = test.runIf(onUnix("the tests of bots that are shell scripts"));
const sim = (bot, ...args) => run(["sim", "classic/1", "--seed", "1", "--bot", bot, ...args]);

/** A bot that first starts a child of its own. */
function withChild(script) {
  const file = join(scratch(), "pid");
  return {
    bot: `sleep 300 >/dev/null & echo $! > ${file}; ${script}`,
    pid: () => (existsSync(file) ? readFileSync(file, "utf8").trim() : ""),
  };
}

unixTest("a bot reads what --json prints, and no answer spills into the next game", () => {
  const log = join(scratch(), "log");
  const bot = `tee ${log} | while read -r line; do case "$line" in *'"tick":0,'*) printf 'up\\r\\n';; *playing*) echo;; esac; done`;
  const { stdout } = sim(bot, "--games", "2", "--max-ticks", "2", "--json");
  expect(jsonLines(stdout).map(({ move }) => move)).toEqual([
    undefined,
    null,
    "up",
    null,
    undefined,
    null,
    "up",
    null,
  ]);
  expect(readFileSync(log, "utf8")).toBe(stdout);
});

unixTest.each([
  ["sleep 300", /seed 1, tick 0: the bot was silent for 2 s.*flush/],
  ["echo up; exit 3", /tick 1: the bot exited early \(exit code 3\)/],
  ["printf '\\033[2Jnorth\\n'; sleep 300", /answered "\?\[2Jnorth"/],
  ["yes | tr -d '\\n'", /answered "y+\.\.\."/],
])("a bot that does `%s` is reported, and leaves nothing running", async (script, message) => {
  const { bot, pid } = withChild(script);
  expect(sim(bot, "--startup", "2")).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  await expect.poll(() => isAlive(pid())).toBe(false);
});

unixTest.each(["SIGINT", "SIGTERM", "SIGKILL"])("%s ends the bot too", async (signal) => {
  const { bot, pid } = withChild("sleep 300");
  const child = spawn(process.execPath, [COMMAND, "sim", "classic/1", "--bot", bot], {
    env: environment(),
    stdio: "ignore",
  });
  await expect.poll(pid).not.toBe("");
  expect(isAlive(pid())).toBe(true);
  child.kill(signal);
  await expect.poll(() => isAlive(pid())).toBe(false);
});
