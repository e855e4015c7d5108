import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const COMMAND = resolve("dist/snakegame.cjs");

/** An empty folder that lasts as long as the test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "snakegame-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function scratchFile(name, content) {
  const path = join(scratch(), name);
  writeFileSync(path, content);
  return path;
}

/** An environment that owes nothing to the machine's locale, colours or saved games. */
export function environment(changes = {}) {
  return {
    PATH: process.env.PATH,
    // Node does not start on Windows without it.
    ...(process.env.SystemRoot && { SystemRoot: process.env.SystemRoot }),
    LANG: "en_US.UTF-8",
    SNAKEGAME_HOME: changes.SNAKEGAME_HOME ?? scratch(),
    ...changes,
  };
}

/** Runs the built command with no terminal. */
export function run(args, { env, ...options } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], {
    encoding: "utf8",
    env: environment(env),
    maxBuffer: 2 ** 28,
    timeout: 100_000,
    ...options,
  });
  return { status, stdout, stderr };
}

export const jsonLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
