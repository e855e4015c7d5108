import { usageText } from "../../text/cli.js";
import { type Options, refuseTogether, UsageProblem } from "../options.js";

/** What neither `sim` nor `match` can do together. A replay holds only so many ticks. */
export function checkRunOptions(options: Options, mostReplayTicks: number): void {
  refuseTogether(options, "json", "summary");
  for (const other of ["json", "summary"] as const) refuseTogether(options, "watch", other);
  if (options.games !== 1) {
    refuseTogether(options, "record", "games");
    refuseTogether(options, "watch", "games");
  }
  const recording = (["record", "record-lost"] as const).find((name) => options[name]);
  if (recording && (options["max-ticks"] ?? 0) > mostReplayTicks)
    throw new UsageProblem(usageText.notTogether(`--${recording}`, `--max-ticks > ${mostReplayTicks}`));
}
