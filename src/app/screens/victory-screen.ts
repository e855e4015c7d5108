import type { Replay } from "../../formats/replay/replay.js";
import { menuText } from "../../text/menus.js";
import { CAMPAIGNS, type Campaign, type Level } from "../campaigns/campaign.js";
import { starsOf, totalStars } from "../campaigns/stars.js";
import { resultText } from "../labels.js";
import type { Action } from "../view.js";
import { watchReplay } from "../watch/watch-screen.js";
import type { MenuRow } from "./menu.js";
import { type MenuHead, MenuScreen } from "./menu-screen.js";
import type { Context } from "./screen.js";

interface Clear {
  readonly level: Level;
  readonly replay: Replay;
}

/** The end of a campaign, with the clears that led to it. */
export class VictoryScreen extends MenuScreen {
  private readonly campaign: Campaign;
  private readonly clears: readonly Clear[];

  constructor(context: Context, campaign: Campaign, clears: readonly Clear[]) {
    super(context);
    this.campaign = campaign;
    this.clears = clears;
    this.menu.focusId = "done";
  }

  protected override lastActions(): Action[] {
    return [];
  }

  protected head(): MenuHead {
    const { campaign } = this;
    const stars = totalStars(this.context.records, campaign);
    return {
      kind: "victory",
      heading: menuText.victory,
      lines: [menuText.campaignWon(campaign.name)],
      stars,
    };
  }

  protected rows(): MenuRow[] {
    const { context } = this;
    const results = this.clears.map(({ level, replay }, index) =>
      this.opens(String(index), replay.stage.design.name, () => watchReplay(context, replay), {
        value: resultText(replay),
        stars: starsOf(context.records, level),
        detail: () => menuText.watchIt,
      }),
    );
    const at = (CAMPAIGNS as readonly Campaign[]).indexOf(this.campaign);
    const next = at < 0 ? undefined : CAMPAIGNS[at + 1];
    const done = (): void => {
      if (next?.id) context.preferences.change({ campaign: next.id });
      context.close();
    };
    return [
      ...results,
      {
        id: "done",
        label: menuText.done,
        group: "done",
        detail: () => next && menuText.upNext(next.name),
        choose: done,
      },
    ];
  }
}
