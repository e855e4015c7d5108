import { DEFAULT_MAX_TICKS } from "../../analysis/tally.js";
import { type Level, stageOf } from "../../app/campaigns/campaign.js";
import { usageText } from "../../text/commands/cli.js";
import { type Options, refuseTogether, UsageProblem } from "../options.js";

/**
 * Refuses options that neither `sim` nor `match` can combine, and a tick limit that is too long for a replay.
 */
export function checkRunOptions(options: Options, mostReplayTicks: number): void {
  refuseTogether(options, "json", "summary");
  for (const other of ["json", "summary", "record-lost"] as const) refuseTogether(options, "watch", other);
  for (const other of ["games", "summary", "record", "record-lost", "against", "watch"] as const)
    refuseTogether(options, "stdio", other);
  if (options.games !== 1) {
    refuseTogether(options, "record", "games");
    refuseTogether(options, "watch", "games");
  }
  const recording = (["record", "record-lost"] as const).find((name) => options[name]);
  if (recording && (options["max-ticks"] ?? 0) > mostReplayTicks)
    throw new UsageProblem(usageText.notTogether(`--${recording}`, `--max-ticks > ${mostReplayTicks}`));
}

/** The seed that was asked for, or else the one that the stage is always played on. */
export function fixedSeed(level: Level, options: Options): number | undefined {
  return options.seed ?? level.campaign.seed ?? stageOf(level).seed ?? undefined;
}

export function lastTickOf(options: Options): number {
  return Math.min(
    options["max-ticks"] ?? DEFAULT_MAX_TICKS,
    options.moves?.length ?? Number.POSITIVE_INFINITY,
  );
}
