import { expect, onTestFinished, test, vi } from "vitest";
import { Clipboard } from "./clipboard.js";

test.each([
  ["xterm-256color", "\x1b]52;c;67GACg==\x07"],
  ["vt100", ""],
])("under TERM=%s a copy writes %j, and is kept", (term, wanted) => {
  vi.stubEnv("TERM", term);
  onTestFinished(() => void vi.unstubAllEnvs());
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  const clipboard = new Clipboard();
  clipboard.copy("뱀\n");
  const written = write.mock.calls.join("");
  write.mockRestore();
  expect([written, clipboard.lastCopied]).toEqual([wanted, "뱀\n"]);
});
