import type { App } from "../../app/app.js";
import { campaignOfStages, type Level } from "../../app/campaigns/campaign.js";
import type { Stage } from "../../engine/stage/stage.js";
import type { Replay } from "../../formats/replay/replay.js";

function levelOf(stage: Stage): Level {
  return { campaign: campaignOfStages([stage]), index: 0 };
}

/** What a test play achieved counts as a record of the stage as it is now. Says whether there was any. */
export function keepRecords(trial: App, { records, host }: App, stage: Stage): boolean {
  const replays = trial.records.of(levelOf(stage)).flatMap((summary) => trial.records.open(summary) ?? []);
  for (const replay of replays) records.submit(levelOf(stage), replay, host.timestamp());
  return replays.some(({ final }) => final.status === "cleared");
}

export function hasRecord({ records }: App, stage: Stage): boolean {
  return records.of(levelOf(stage)).length > 0;
}

/** The best game on a stage, under the name and hint that the stage has now. */
export function bestReplay({ records }: App, stage: Stage): Replay | null {
  const [best] = records.of(levelOf(stage));
  const replay = best && records.open(best);
  return replay ? { ...replay, stage, final: { ...replay.final, stage } } : null;
}
