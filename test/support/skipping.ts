import { TestRunner } from "vitest";

/** Gives `available`. Where it is false, says what is skipped, or fails if the variable `required` is set. */
export function canRun(available, what, why, required) {
  if (available) return true;
  if (required && process.env[required])
    throw new Error(`Cannot run ${what}: ${why}, and ${required} is set.`);
  process.stderr.write(`\nSKIPPED ${what}: ${why}.\n`);
  return false;
}

/** For tests that need a Unix shell, signals, or a pty that passes bytes on unchanged. */
export const onUnix = (what) => canRun(process.platform !== "win32", what, "this is Windows");

/** The same from within a test, which it ends on Windows. */
export function needsUnix() {
  const test = TestRunner.getCurrentTest();
  if (!onUnix(`"${test.name}"`)) test.context.skip();
}
