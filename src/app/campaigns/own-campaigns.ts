import { checkDrawing } from "../../engine/stage/stage.js";
import { parseStoredDesign } from "../../formats/stage/stored-stage.js";
import { storedText } from "../../text/data/stored.js";
import { campaignText } from "../../text/menus.js";
import { Problem } from "../../text/problem.js";
import { joined } from "../../text/text.js";
import type { Host } from "../host.js";
import type { Context } from "../screens/screen.js";
import { campaignOf, type MyStage } from "../storage/my-stages.js";
import { type Campaign, campaignOfFiles } from "./campaign.js";

const sites = new WeakMap<Host, Campaign>();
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

/** An entry of My stages, to be played. */
export function myCampaign(entry: MyStage): Campaign {
  if (!mine.has(entry)) mine.set(entry, { ...campaignOf(entry), address: `mine-${entry.id}` });
  return mine.get(entry) as Campaign;
}
