import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import type { Socket } from "node:net";
import { onEndingSignal } from "./signals.js";
import { quietly } from "./system-errors.js";

/** Spawned with this as `detached`, a child leads a group, which holds all that it starts. Windows has no groups. */
export const HAS_GROUPS = process.platform !== "win32";

/** Kills the groups named in the last line that it reads. Its input ends when we do, even by `kill -9`. */
const WATCHDOG = 'while read -r line; do groups=$line; done; [ -z "$groups" ] || kill -s KILL -- $groups';

const living = new Set<ChildProcess>();
let releaseSignals: (() => void) | undefined;
let tellWatchdog: (() => void) | undefined;

/** Sees to it that neither this child nor anything that it starts outlives us. */
export function adoptGroup(child: ChildProcess): void {
  if (child.pid === undefined) return;
  // A screen that is up restores the terminal first.
  if (living.size === 0)
    releaseSignals = onEndingSignal((status) => setImmediate(() => process.exit(status)));
  living.add(child);
  tellWatchdog ??= startGuarding();
  tellWatchdog();
}

export function killGroup(child: ChildProcess): void {
  if (!living.delete(child)) return;
  // It may have ended by itself.
  if (HAS_GROUPS) quietly(() => process.kill(-(child.pid as number), "SIGKILL"));
  // Windows soon gives the number of an ended process to another.
  else if (child.exitCode === null)
    spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"], { windowsHide: true });
  tellWatchdog?.();
  if (living.size === 0) releaseSignals?.();
}

function startGuarding(): () => void {
  process.on("exit", () => living.forEach(killGroup));
  if (!HAS_GROUPS) return () => {};
  const watchdog = spawn(WATCHDOG, { shell: true, detached: true, stdio: ["pipe", "ignore", "ignore"] });
  for (const part of [watchdog, watchdog.stdin as Socket]) part.unref();
  for (const part of [watchdog, watchdog.stdin]) part.once("error", () => {});
  return () => watchdog.stdin.write(`${[...living].map(({ pid }) => `-${pid}`).join(" ")}\n`);
}
