import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { claimAddress } from "../../src/node/folder-claim.js";
import { nodeBot, STRAIGHT_ON } from "../support/bots.js";
import { COMMAND, environment, run, scratch } from "../support/command.js";

const isWindows = process.platform === "win32";

function start(args) {
  const child = spawn(process.execPath, args, { env: environment(), stdio: "ignore" });
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

async function kill(child) {
  child.kill("SIGKILL");
  await once(child, "exit");
}

test.skipIf(isWindows)("a tournament has its folder from its start until it is killed", async () => {
  const place = scratch();
  const [out, started, go] = ["out", "started", "go"].map((name) => join(place, name));
  // The bot is slow to load, as a Java bot is, until the test lets it go.
  const waits = `fs.writeFileSync(${JSON.stringify(started)}, "");
    for (const end = Date.now() + 9000; Date.now() < end && !fs.existsSync(${JSON.stringify(go)}); )
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);`;
  const slow = `slow=bot:${nodeBot(STRAIGHT_ON, waits)}`;
  const args = (player, folder) => ["tournament", "arena/1", "easy", player, "--games", "2", "--out", folder];
  const first = start([COMMAND, ...args(slow, out)]);
  await expect.poll(() => existsSync(started), { timeout: 20_000 }).toBe(true);
  const refused = { status: 1, stderr: expect.stringContaining("is in use by another run") };
  expect(run(args("hard", out))).toMatchObject(refused);

  await expect.poll(() => existsSync(join(out, "tournament.json")), { timeout: 20_000 }).toBe(true);
  first.kill("SIGSTOP");
  symlinkSync(place, join(place, "link"));
  expect(run(args(slow, join(place, "link/out/")))).toMatchObject(refused);

  await kill(first);
  writeFileSync(go, "");
  expect(run(args(slow, out)).status).toBe(0);
  expect(readFileSync(join(out, "results.jsonl"), "utf8").trim().split("\n")).toHaveLength(2);
});

test.skipIf(isWindows)("where a claim is a file, the one that a killed run left is taken over", async () => {
  const address = join(scratch(), "claim");
  const holder = start(["-e", "require('node:net').createServer().listen(process.argv[1])", address]);
  await expect.poll(() => existsSync(address), { timeout: 20_000 }).toBe(true);
  expect(await claimAddress(address)).toBe(false);
  await kill(holder);
  expect([existsSync(address), await claimAddress(address)]).toEqual([true, true]);
});
