import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import type { Socket } from "node:net";
import { onExitSignal } from "./signals.js";
import { quietly } from "./system-errors.js";

/**
 * A child that is spawned with `detached: HAS_GROUPS` leads a process group, which includes everything that it
 * starts. Windows has no process groups.
 */
export const HAS_GROUPS = process.platform !== "win32";

/**
 * A shell script that kills the process groups named in its last line of input. Its input closes when this process
 * ends, even by `kill -9`.
 */
const WATCHDOG = 'while read -r line; do groups=$line; done; [ -z "$groups" ] || kill -s KILL -- $groups';

const living = new Set<ChildProcess>();
let releaseSignals: (() => void) | undefined;
let tellWatchdog: (() => void) | undefined;

/** Makes sure that neither this child nor anything that it starts outlives this process. */
export function adoptGroup(child: ChildProcess): void {
  if (child.pid === undefined) return;
  // The exit is deferred, so that an open screen's own signal handler can restore the terminal first.
  if (living.size === 0) releaseSignals = onExitSignal((status) => setImmediate(() => process.exit(status)));
  living.add(child);
  tellWatchdog ??= startGuarding();
  tellWatchdog();
}

export function killGroup(child: ChildProcess): void {
  if (!living.delete(child)) return;
  // The group may have ended by itself, so a failure is ignored.
  if (HAS_GROUPS) quietly(() => process.kill(-(child.pid as number), "SIGKILL"));
  // Windows soon reuses the id of an ended process, so only a child that is still running is killed.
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
