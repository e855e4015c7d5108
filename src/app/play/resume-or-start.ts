import { hasChance } from "../../engine/stage/chance.js";
import { formatStage } from "../../formats/wire/stage-text.js";
import type { Level } from "../campaigns/campaign.js";
import type { Context } from "../screens/screen.js";
import { type SoloGame, storedCampaign } from "../storage/saved-game.js";

/**
 * Decides between resuming and starting. The play screen asks this of every game that it is given, so all ways into a
 * stage behave alike. It gives the attempt to play in place of a game that has not begun, if there is one.
 *
 * A puzzle is as it was left, since its restart is one key away and can be undone. A game on the clock starts anew, at
 * the speed now chosen, and the old one waits under Continue.
 */
export function attemptToResume(context: Context, wanted: SoloGame): SoloGame | undefined {
  const [left] = wanted.steps === 0 ? otherAttempts(context, wanted) : [];
  if (!left) return undefined;
  const { level, clears, ghost } = wanted;
  const placeOf = ({ campaign, index }: Level): string => `${storedCampaign(campaign)} ${index}`;
  if (!ghost && placeOf(level) === placeOf(left.level)) return left;
  // The way in says where the puzzle leads on to, and whose result there is to beat. That change counts as a step,
  // since a save is replaced only by one that is further on.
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
  // Where chance plays a part, a seed that was asked for makes it a puzzle of its own.
  const needsSeed = hasChance(stage) && (ghost !== undefined || given.seed !== undefined);
  return saves
    .summaries()
    .filter(({ gameId, steps, name }) => gameId !== id && steps > 0 && name.en === stage.design.name.en)
    .flatMap(({ gameId }) => saves.find(gameId) ?? [])
    .filter((game) => game.kind === "solo")
    .filter((game) => !game.standing && (!needsSeed || game.replay.seed === seed))
    .filter((game) => formatStage(game.replay.stage.design) === formatStage(stage.design));
}
