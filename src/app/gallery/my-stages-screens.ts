import { galleryText } from "../../text/gallery.js";
import { campaignText } from "../../text/menus.js";
import { type Level, levelsOf, stageOf } from "../campaigns/campaign.js";
import { myCampaign, myLevels, whyUnplayable } from "../campaigns/own-campaigns.js";
import { asBriefNotice } from "../notices.js";
import type { MenuRow } from "../screens/menu.js";
import { type MenuHead, MenuScreen } from "../screens/menu-screen.js";
import type { Context } from "../screens/screen.js";
import { entryRows } from "./entry-rows.js";
import { ProvingScreen } from "./proving-screen.js";
import { stageRow, unfinishedRow } from "./stage-rows.js";
import { playOrLook } from "./stage-screen.js";

/** A campaign in My stages. */
export class MyCampaignScreen extends ProvingScreen {
  readonly address: string;
  private readonly id: string;

  constructor(context: Context, id: string) {
    super(context);
    this.id = id;
    this.address = `campaign/${id}`;
  }

  protected ownLevels(): Level[] {
    const entry = this.context.myStages.get(this.id);
    return entry ? myLevels(entry) : [];
  }

  protected head(): MenuHead {
    const entry = this.context.myStages.get(this.id);
    const unfinished = entry ? entry.designs.length - myCampaign(entry).size : 0;
    return {
      kind: "gallery",
      heading: entry?.name ?? campaignText.mine,
      lines: unfinished > 0 ? [galleryText.leavesOut(unfinished)] : [],
    };
  }

  protected rows(): MenuRow[] {
    const { context, id } = this;
    const { host, myStages } = context;
    const entry = myStages.get(id);
    if (!entry) return [];
    const levels = levelsOf(myCampaign(entry));
    const choices = playOrLook(context);
    const send: MenuRow = {
      id: "send",
      group: "entry",
      label: galleryText.sendThis,
      choose: () => host.share?.({ campaign: { name: entry.name, stages: levels.map(stageOf) } }),
    };
    return [
      ...myLevels(entry).map((level) =>
        (whyUnplayable(level) ? unfinishedRow : stageRow)(context, level, "stages", choices),
      ),
      ...(host.share && levels.length > 0 ? [send] : []),
      ...entryRows(context, id, (...question) => this.ask(...question)),
    ];
  }
}

export class DeletedScreen extends MenuScreen {
  readonly address = "deleted";

  protected head(): MenuHead {
    return { kind: "gallery", heading: galleryText.deleted, lines: [galleryText.deletedMeans] };
  }

  protected rows(): MenuRow[] {
    const { context } = this;
    const restore = (id: string): void => {
      context.myStages.restore(id);
      context.close();
    };
    const removed = context.myStages.removed();
    const empty = this.opens("empty", galleryText.empty, () => new EmptyDeletedScreen(context), {
      group: "entry",
      detail: () => galleryText.emptyMeans,
    });
    return [
      ...removed.map(({ id, name, designs }) => ({
        id,
        label: name,
        picture: designs[0],
        choose: () => restore(id),
      })),
      ...(removed.length > 0 ? [empty] : []),
    ];
  }
}

/** Asks before Deleted stages is emptied. Cancel comes first, so that a second Enter removes nothing. */
class EmptyDeletedScreen extends MenuScreen {
  /** A stage that another window deletes after the question was put is not removed. */
  private readonly removed = this.context.myStages.removed();

  protected head(): MenuHead {
    return {
      kind: "list",
      heading: galleryText.empty,
      lines: [galleryText.emptyWarning(this.removed.length)],
    };
  }

  protected rows(): MenuRow[] {
    const { context } = this;
    const erase = (): void => {
      for (const { id } of this.removed) context.myStages.erase(id);
      // The list under this screen has nothing left to show, so it closes too.
      context.close();
      context.close();
      if (context.myStages.removed().length === 0) context.tell(asBriefNotice(galleryText.emptied));
    };
    return [
      { id: "cancel", label: galleryText.cancel, choose: () => context.close() },
      { id: "erase", label: galleryText.removeForGood, choose: erase },
    ];
  }
}
