import { DesignProblem } from "../../engine/stage/design.js";
import { checkDrawing } from "../../engine/stage/stage.js";
import { parseStoredDesign } from "../../formats/stage/stored-stage.js";
import { storedText } from "../../text/data/stored.js";
import { galleryText } from "../../text/gallery.js";
import { campaignText } from "../../text/menus.js";
import { Problem } from "../../text/problem.js";
import { joined, type Text } from "../../text/text.js";
import type { Host } from "../host.js";
import type { Context } from "../screens/screen.js";
import { campaignOf, type MyStage } from "../storage/my-stages.js";
import { type Campaign, campaignOfFiles, designOf, type Level, levelsOf, stageOf } from "./campaign.js";

const sites = new WeakMap<Host, Campaign>();
const places = new WeakMap<Campaign, readonly MyPlace[]>();
const mine = new WeakMap<MyStage, Campaign>();

/** The stages that this copy of the page came with, if any. Its owner may have edited them by hand. */
export function siteCampaign(context: Context): Campaign | undefined {
  const { host } = context;
  const isWhole = (file: string): boolean => {
    try {
      checkDrawing(parseStoredDesign(file));
      return true;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      context.tell(joined([campaignText.site, storedText.badStage(error.text)], ": "));
      return false;
    }
  };
  const site = sites.get(host) ?? {
    ...campaignOfFiles(host.siteStages?.filter(isWhole) ?? [], null, campaignText.site),
    address: "site",
  };
  sites.set(host, site);
  return site.size > 0 ? site : undefined;
}

/** Which stage of which entry in My stages. */
export interface MyPlace {
  readonly id: string;
  readonly index: number;
}

/**
 * Makes a playable campaign from an entry of My stages. An entry with several stages leaves out the
 * unfinished ones.
 */
export function myCampaign(entry: MyStage): Campaign {
  let campaign = mine.get(entry);
  if (!campaign) {
    const all = levelsOf(campaignOf(entry));
    const levels = all.length > 1 ? all.filter((level) => !whyUnplayable(level)) : all;
    campaign = { ...partOf(entry, levels), address: `mine-${entry.id}` };
    mine.set(entry, campaign);
    places.set(
      campaign,
      levels.map(({ index }) => ({ id: entry.id, index })),
    );
  }
  return campaign;
}

/**
 * Every stage of an entry. An unfinished stage gets a campaign of its own, since `myCampaign` leaves it out.
 */
export function myLevels(entry: MyStage): Level[] {
  const played = levelsOf(myCampaign(entry));
  return levelsOf(campaignOf(entry)).map((level) => {
    const found = played.find((each) => myPlaceOf(each)?.index === level.index);
    if (found) return found;
    const alone = partOf(entry, [level]);
    places.set(alone, [{ id: entry.id, index: level.index }]);
    return { campaign: alone, index: 0 };
  });
}

export function myPlaceOf({ campaign, index }: Level): MyPlace | undefined {
  return places.get(campaign)?.[index];
}

/**
 * Says why one of the player's designs cannot be played yet, or returns undefined. With `quick`, only the
 * drawing is checked.
 */
export function whyUnplayable(level: Level, quick = false): Text | undefined {
  try {
    if (quick) checkDrawing(designOf(level));
    else stageOf(level);
    return undefined;
  } catch (error) {
    if (error instanceof DesignProblem) return galleryText.unfinishedBecause(error.text);
    throw error;
  }
}

function partOf({ name }: MyStage, levels: readonly Level[]): Campaign {
  return {
    id: null,
    name,
    size: levels.length,
    stage: (index) => stageOf(levels[index] as Level),
    design: (index) => designOf(levels[index] as Level),
  };
}
