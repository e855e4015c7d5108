import { pasteText } from "../../text/data/sharing.js";
import { galleryText } from "../../text/gallery.js";
import { campaignNotes, campaignText, menuText } from "../../text/menus.js";
import {
  ARENAS,
  CAMPAIGNS,
  type Campaign,
  ENDLESS_LEVEL,
  type Level,
  levelsOf,
} from "../campaigns/campaign.js";
import { myCampaign, siteCampaign, whyUnplayable } from "../campaigns/own-campaigns.js";
import { totalStars } from "../campaigns/stars.js";
import type { MenuRow } from "../screens/menu.js";
import type { MenuHead } from "../screens/menu-screen.js";
import type { Context } from "../screens/screen.js";
import type { MyStage } from "../storage/my-stages.js";
import type { Section } from "../view.js";
import { watchLast } from "../watch/watch-screen.js";
import { DeletedScreen, MyCampaignScreen } from "./my-stages-screens.js";
import { ProvingScreen } from "./proving-screen.js";
import { RecordsScreen } from "./records-screen.js";
import { SendCampaignScreen } from "./send-campaign-screen.js";
import { type StageChoices, stageRow, unfinishedRow } from "./stage-rows.js";
import { playOrLook, StageScreen } from "./stage-screen.js";

const MINE = "mine";

/** Lists every stage by campaign. Choosing one plays it or, if `pick` is given, picks it for a match. */
export class GalleryScreen extends ProvingScreen {
  readonly address: string | undefined;
  private readonly pick: ((level: Level) => void) | undefined;

  constructor(context: Context, pick?: (level: Level) => void) {
    super(context);
    this.pick = pick;
    this.address = pick ? undefined : "stages";
  }

  protected ownLevels(): Level[] {
    return this.context.myStages
      .list()
      .flatMap((entry) => (entry.designs.length === 1 ? levelsOf(myCampaign(entry)) : []));
  }

  protected head(): MenuHead {
    const { records } = this.context;
    const sections: Section[] = this.campaigns().map((campaign) => ({
      group: groupOf(campaign),
      heading: campaign.name,
      note: campaignNotes[groupOf(campaign)],
      stars: totalStars(records, campaign),
    }));
    return {
      kind: "gallery",
      heading: this.pick ? galleryText.pick : menuText.stages,
      lines: [],
      stars: this.pick ? undefined : totalStars(records, ...CAMPAIGNS),
      sections: [
        ...sections,
        { group: MINE, heading: campaignText.mine, note: campaignNotes.mine },
        { group: "more", heading: galleryText.more },
      ],
    };
  }

  protected rows(): MenuRow[] {
    const { context, pick } = this;
    const choices: StageChoices = pick ? { choose: pick } : playOrLook(context);
    const mine = context.myStages.list();
    return [
      ...this.campaigns().flatMap((campaign) =>
        levelsOf(campaign).map((level) => stageRow(context, level, groupOf(campaign), choices)),
      ),
      ...mine.flatMap((entry) => this.myRows(entry, choices)),
      ...(pick ? [] : [...this.makingRows(mine), ...this.recordRows()]),
    ];
  }

  private campaigns(): Campaign[] {
    const site = siteCampaign(this.context);
    return [...(this.pick ? [ARENAS] : []), ...(site ? [site] : []), ...CAMPAIGNS, ENDLESS_LEVEL.campaign];
  }

  private myRows(entry: MyStage, choices: StageChoices): MenuRow[] {
    const { context } = this;
    const { id, name, designs } = entry;
    if (this.pick)
      return levelsOf(myCampaign(entry)).flatMap((level) =>
        whyUnplayable(level, true) ? [] : [stageRow(context, level, MINE, choices)],
      );
    if (designs.length > 1) {
      const shown = { group: MINE, picture: designs[0], value: galleryText.stageCount(designs.length) };
      return [this.opens(id, name, () => new MyCampaignScreen(context, id), shown)];
    }
    const level = { campaign: myCampaign(entry), index: 0 };
    const more = (): void => context.open(new StageScreen(context, level));
    const choose = (): void => (whyUnplayable(level) ? more() : choices.choose(level));
    return [(whyUnplayable(level, true) ? unfinishedRow : stageRow)(context, level, MINE, { choose, more })];
  }

  private makingRows(mine: readonly MyStage[]): MenuRow[] {
    const { context } = this;
    const { host, myStages } = context;
    const [latest] = myStages.removed();
    const rows: (MenuRow | false | undefined)[] = [
      host.edit && {
        id: "make",
        label: menuText.make,
        detail: () => menuText.makeMeans,
        choose: () => host.edit?.(null),
      },
      host.openCode && {
        id: "paste",
        label: pasteText.paste,
        detail: () => pasteText.means,
        choose: host.openCode,
      },
      host.openFile && {
        id: "open",
        label: menuText.open,
        detail: () => (host.hasTouch ? menuText.openMeans : menuText.openOrDrop),
        choose: host.openFile,
      },
      mine.length > 1 &&
        host.share &&
        this.opens("send", galleryText.send, () => new SendCampaignScreen(context), {
          detail: () => galleryText.sendMeans,
        }),
      latest &&
        this.opens("deleted", galleryText.deleted, () => new DeletedScreen(context), {
          detail: () => galleryText.deletedMeans,
        }),
    ];
    return rows.flatMap((row) => (row ? [{ ...row, group: MINE }] : []));
  }

  private recordRows(): MenuRow[] {
    const { context } = this;
    return [
      this.opens("records", galleryText.records, () => new RecordsScreen(context), {
        group: "more",
        detail: () => galleryText.recordsMean,
      }),
      ...(context.saves.hasLastGame()
        ? [this.opens("last", menuText.lastGame, () => watchLast(context), { group: "more" })]
        : []),
    ];
  }
}

function groupOf({ id, address }: Campaign): string {
  return id ?? address ?? "";
}
