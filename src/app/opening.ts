import type { Contents } from "../formats/open-any.js";
import type { Text } from "../text/text.js";
import { type Campaign, campaignOfStages, type Level, levelsOf, stageOf } from "./campaigns/campaign.js";
import { recognise } from "./campaigns/recognise.js";
import { ChallengeScreen } from "./gallery/challenge-screen.js";
import { playLevel } from "./play/open-game.js";
import type { Context, Screen } from "./screens/screen.js";
import { watchMatch } from "./watch/watch-screen.js";

/** Adds received stages to My stages, unless they are built in or a daily. Returns the level to start at. */
export function receiveStages(context: Context, campaign: Campaign, name?: Text, seed?: number): Level {
  const known = campaign.size === 1 && !name ? recognise(campaign.stage(0), seed) : undefined;
  if (known?.campaign.id || known?.campaign.day) return known;
  const designs = levelsOf(campaign).map((level) => stageOf(level).design);
  context.myStages.keepOpened(designs, name);
  // A named campaign resumes where the player left it.
  return name ? context.records.nextIn(campaign) : { campaign, index: 0 };
}

/** The screen for an opened link or file. */
export function screenFor(context: Context, { stages, name, replay, match }: Contents): Screen {
  if (match) return watchMatch(context, match);
  const level = receiveStages(
    context,
    campaignOfStages(
      stages.map(({ stage }) => stage),
      name,
    ),
    name,
    replay?.seed,
  );
  return replay ? new ChallengeScreen(context, replay) : playLevel(context, level);
}
