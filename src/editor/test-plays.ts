import { App } from "../app/app.js";
import { campaignOfStages, type Level } from "../app/campaigns/campaign.js";
import { memoryStorage } from "../app/host.js";
import type { Stage } from "../engine/stage/stage.js";
import type { Replay } from "../formats/replay/replay.js";

export function levelOf(stage: Stage): Level {
  return { campaign: campaignOfStages([stage]), index: 0 };
}

/**
 * Test games of the stage being edited. They leave no save, and their records are lost with the editor unless
 * `keepRecords` is called.
 */
export class TestPlays {
  private readonly owner: App;
  private readonly seed: number | undefined;
  private readonly storage = memoryStorage();
  private latest: App | undefined;

  constructor(owner: App, seed?: number) {
    this.owner = owner;
    this.seed = seed;
  }

  /**
   * Makes an app with the owner's settings. It gets the author's records too, so that only a better game is a
   * new record.
   */
  open(stage: Stage): App {
    const { owner, storage, seed } = this;
    this.latest = new App({ ...owner.host, storage }, { seed });
    this.latest.preferences.change(owner.preferences.current);
    // A test play cannot change the player's settings, so it must not offer another speed.
    this.latest.preferences.learn(["speed"]);
    // An author tests a puzzle from its start, so the last test play is not there to be resumed.
    for (const { file } of this.latest.saves.summaries()) this.latest.store.discard(file);
    copyRecords(owner, this.latest, stage);
    return this.latest;
  }

  newSeed(): number {
    return this.seed ?? this.owner.host.randomSeed();
  }

  /** Copies the test plays' records into the player's own data. */
  keepRecords(stage: Stage): void {
    if (this.latest) copyRecords(this.latest, this.owner, stage);
  }

  /** The ticks of the author's shortest clear. */
  bestTicks(stage: Stage): number | undefined {
    const bests = [this.owner, this.latest].flatMap((app) => app?.records.of(levelOf(stage))[0] ?? []);
    return bests.length === 0 || stage.mission === "endless"
      ? undefined
      : Math.min(...bests.map(({ ticks }) => ticks));
  }

  /** The best game that was kept, under the name, hint and par that the stage has now. */
  bestReplay(stage: Stage): Replay | null {
    const [best] = this.owner.records.of(levelOf(stage));
    const replay = best && this.owner.records.open(best);
    return replay ? { ...replay, stage, final: { ...replay.final, stage } } : null;
  }

  hasRecord(stage: Stage): boolean {
    return this.owner.records.of(levelOf(stage)).length > 0;
  }
}

function copyRecords(from: App, to: App, stage: Stage): void {
  const level = levelOf(stage);
  for (const summary of from.records.of(level)) {
    const replay = from.records.open(summary);
    if (replay) to.records.submit(level, replay, to.host.timestamp());
  }
}
