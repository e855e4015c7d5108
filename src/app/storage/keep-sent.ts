import type { Text } from "../../text/text.js";
import { type Campaign, type Level, levelsOf, stageOf } from "../campaigns/campaign.js";
import type { Context } from "../screens/screen.js";

/** Keeps opened stages in My stages, and gives the one to play. A campaign with a name is taken up where it was left. */
export function keepSent({ myStages, records }: Context, campaign: Campaign, name?: Text): Level {
  myStages.keepOpened(
    levelsOf(campaign).map((level) => stageOf(level).design),
    name,
  );
  return name ? records.nextIn(campaign) : { campaign, index: 0 };
}
