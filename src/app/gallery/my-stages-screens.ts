import { galleryText } from "../../text/gallery.js";
import { campaignText } from "../../text/menus.js";
import { type Text, verbatim } from "../../text/text.js";
import { type Campaign, type Level, levelsOf, stageOf } from "../campaigns/campaign.js";
import { myCampaign } from "../campaigns/own-campaigns.js";
import type { MenuRow } from "../screens/menu.js";
import { type MenuHead, MenuScreen } from "../screens/menu-screen.js";
import type { Context } from "../screens/screen.js";
import { toggleRow } from "../screens/settings-screen.js";
import type { MyStage } from "../storage/my-stages.js";
import { entryRows } from "./entry-rows.js";
import { faultOf, stageRow } from "./stage-rows.js";
import { playOrLook } from "./stage-screen.js";

const playable = (campaign: Campaign, quick = false): Level[] =>
  levelsOf(campaign).filter((level) => !faultOf(level, quick));

/** A campaign that was sent to the player. */
export class MyCampaignScreen extends MenuScreen {
  readonly address: string;
  private readonly id: string;

  constructor(context: Context, id: string) {
    super(context);
    this.id = id;
    this.address = `campaign/${id}`;
  }

  protected head(): MenuHead {
    return {
      kind: "gallery",
      heading: this.context.myStages.get(this.id)?.name ?? campaignText.mine,
      lines: [],
    };
  }

  protected rows(): MenuRow[] {
    const { context, id } = this;
    const { host, myStages } = context;
    const entry = myStages.get(id);
    if (!entry) return [];
    const levels = playable(myCampaign(entry), true);
    const choices = playOrLook(context);
    const send: MenuRow = {
      id: "send",
      group: "entry",
      label: galleryText.sendThis,
      choose: () => host.share?.({ campaign: { name: entry.name, stages: levels.map(stageOf) } }),
    };
    return [
      ...levels.map((level) => stageRow(context, level, "stages", choices)),
      ...(host.share ? [send] : []),
      ...entryRows(context, id, (...question) => this.ask(...question)),
    ];
  }
}

/** Puts some of My stages, in their order, into one code or link. */
export class SendCampaignScreen extends MenuScreen {
  readonly address = "send";
  private name: Text = galleryText.myCampaign;
  private readonly leftOut = new Set<string>();

  protected head(): MenuHead {
    return { kind: "list", heading: galleryText.send, lines: [galleryText.sendMeans] };
  }

  protected rows(): MenuRow[] {
    const { context, leftOut, name } = this;
    const entries = context.myStages.list().filter((entry) => playable(myCampaign(entry)).length > 0);
    const stages = entries
      .filter(({ id }) => !leftOut.has(id))
      .flatMap((entry) => playable(myCampaign(entry)).map(stageOf));
    const send = (): void =>
      stages.length > 0
        ? context.host.share?.({ campaign: { name, stages } })
        : context.tell(galleryText.noneChosen);
    const rename = (): void =>
      this.ask(galleryText.name, name[context.language], (text) => {
        this.name = verbatim(text);
      });
    const included = ({ id, name: label }: MyStage): MenuRow => ({
      ...toggleRow(id, label, !leftOut.has(id), () => void (leftOut.delete(id) || leftOut.add(id))),
      group: "stages",
      value: leftOut.has(id) ? galleryText.leftOut : galleryText.included,
    });
    return [
      { id: "send", label: galleryText.sendThis, value: galleryText.stageCount(stages.length), choose: send },
      { id: "name", label: galleryText.name, value: name, choose: rename },
      ...entries.map(included),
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
    return context.myStages
      .removed()
      .map(({ id, name, designs }) => ({ id, label: name, picture: designs[0], choose: () => restore(id) }));
  }
}
