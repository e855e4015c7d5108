import { rulesOf, type Stage } from "../../engine/stage/stage.js";
import { fingerprint } from "../../formats/wire/fingerprint.js";
import { dayOfPuzzle } from "../puzzles/daily-puzzle.js";
import { builtInLevels, campaignOfStages, designOf, findCampaign, type Level } from "./campaign.js";

/**
 * Identifies a stage from a code or a replay as a built-in level or a daily, so that stars count in a
 * challenge and a shared daily keeps its seed. Any other stage gets a campaign of its own, and so does a
 * daily that was played with another seed.
 */
export function recognise(stage: Stage, seed?: number): Level {
  const own = campaignOfStages([stage]);
  const day = dayOfPuzzle(stage.design);
  if (day) return { campaign: { ...own, day }, index: 0 };
  const daily = findCampaign(`daily/${stage.name.slice(-10)}`);
  const candidates =
    daily && (seed ?? daily.seed) === daily.seed ? [{ campaign: daily, index: 0 }] : builtInLevels();
  const print = fingerprint(stage, own);
  return (
    candidates.find(
      (level) =>
        designOf(level).name.en === stage.name && fingerprint(rulesOf(designOf(level)), own) === print,
    ) ?? { campaign: own, index: 0 }
  );
}
