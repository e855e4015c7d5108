import { cpSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, scratch } from "../support/command.js";
import { FROZEN } from "../support/frozen.js";
import { onUnix } from "../support/skipping.js";

const unixTest = test.runIf(onUnix("a killed tournament whose bots are shell scripts"));

// The folder was killed twice. One student withdrew between the runs, and kim's bot wrote moved.txt in the second.
unixTest("a folder of format 2 that was killed keeps its games and what it knows of each bot", () => {
  const cwd = scratch();
  cpSync(`${FROZEN}/tournament-2-killed`, cwd, { recursive: true });
  // A copy loses the order of the files' times, so the time of the kill is set after all of them.
  const bots = join(cwd, "out/bots.json");
  const killedAt = new Date(Date.now() + 1000);
  utimesSync(bots, killedAt, killedAt);

  const players = ["--each=class", "--run=sh bot.sh"];
  const terms = ["--games=4", "--seed=1", "--max-ticks=3", "--startup=20"];
  const { stdout } = run(["tournament", "arena/1", ...players, ...terms, "--out=out", "--json"], { cwd });
  expect(JSON.parse(stdout)).toMatchObject({ games: 4, played: 4, kept: 3 });
  expect(JSON.parse(readFileSync(bots, "utf8")).bots).toMatchObject([
    { name: "kim", written: ["moved.txt"] },
    { name: "lee", written: [] },
    { name: "withdrawn", killedAt: 1798705411641 },
  ]);
});
