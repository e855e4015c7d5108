import { spawnSync } from "node:child_process";
import { report } from "./figures.js";

/** `sim --stdio` as a learning agent uses it: one request, then its answer. */
export function stdio(): void {
  const python = process.env.PYTHON ?? "python3";
  const { error, stdout } = spawnSync(
    python,
    ["-B", "bench/stdio.py", process.execPath, "dist/snakegame.cjs"],
    {
      encoding: "utf8",
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
  const [bare, gymnasium] = error ? [] : JSON.parse(stdout);
  report("steps a second from Python", String(bare ?? `skipped, as there is no ${python}`), "10000");
  report("  through Gymnasium", String(gymnasium ?? `skipped, as ${python} has no gymnasium`));
}
