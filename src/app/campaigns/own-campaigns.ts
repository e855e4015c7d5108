import { campaignText } from "../../text/menus.js";
import type { Host } from "../host.js";
import { campaignOf, type MyStage } from "../storage/my-stages.js";
import { type Campaign, campaignOfFiles } from "./campaign.js";

const sites = new WeakMap<Host, Campaign>();
const mine = new WeakMap<MyStage, Campaign>();

/** The stages that this copy of the page came with, if any. */
export function siteCampaign(host: Host): Campaign | undefined {
  if (host.siteStages?.length && !sites.has(host))
    sites.set(host, { ...campaignOfFiles(host.siteStages, null, campaignText.site), address: "site" });
  return sites.get(host);
}

/** An entry of My stages, to be played. */
export function myCampaign(entry: MyStage): Campaign {
  if (!mine.has(entry)) mine.set(entry, { ...campaignOf(entry), address: `mine-${entry.id}` });
  return mine.get(entry) as Campaign;
}
