import { hasRandomness } from "../../engine/stage/randomness.js";
import { formatStage } from "../../formats/wire/stage-text.js";
import type { Level } from "../campaigns/campaign.js";
import type { Context } from "../screens/screen.js";
import { type SoloGame, storedCampaign } from "../storage/saved-game.js";

/**
 * Returns the saved attempt to resume in place of a new game, if there is one. The play screen calls this for
 * every game, so all ways into a stage behave alike. A puzzle resumes as it was left, since restarting it
 * takes one key and can be undone. A game on the clock starts anew at the current speed, and the old game
 * stays under Continue.
 */
export function attemptToResume(context: Context, wanted: SoloGame): SoloGame | undefined {
  const [left] = wanted.steps === 0 ? otherAttempts(context, wanted) : [];
  if (!left) return undefined;
  const { level, clears, ghost } = wanted;
  const placeOf = ({ campaign, index }: Level): string => `${storedCampaign(campaign)} ${index}`;
  if (!ghost && placeOf(level) === placeOf(left.level)) return left;
  // The attempt takes its campaign and ghost from the way that it was opened this time. That change counts as
  // a step, since a save is replaced only by one with more steps.
  return {
    ...left,
    steps: left.steps + 1,
    level,
    clears: clears.length === 0 && left.level.index === level.index ? left.clears : clears,
    ghost: ghost ? { ...ghost, seed: left.replay.seed } : left.ghost,
  };
}

/** The unfinished attempts at this game's puzzle, the newest first. Only saves with its name are read in full. */
export function otherAttempts({ saves, given }: Context, { id, replay, ghost }: SoloGame): SoloGame[] {
  const { stage, seed } = replay;
  if (stage.pace !== "turns") return [];
  // If the stage has randomness and a seed was asked for, only attempts with that seed are the same puzzle.
  const needsSeed = hasRandomness(stage) && (ghost !== undefined || given.seed !== undefined);
  return saves
    .summaries()
    .filter(({ gameId, steps, name }) => gameId !== id && steps > 0 && name.en === stage.design.name.en)
    .flatMap(({ gameId }) => saves.find(gameId) ?? [])
    .filter((game) => game.kind === "solo")
    .filter((game) => !game.standing && (!needsSeed || game.replay.seed === seed))
    .filter((game) => formatStage(game.replay.stage.design) === formatStage(stage.design));
}
