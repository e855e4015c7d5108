import { menuText } from "../../text/menus.js";
import { CAMPAIGNS, type Campaign, designOf, type Level, levelsOf } from "../campaigns/campaign.js";
import { starsOf, totalStars } from "../campaigns/stars.js";
import { resultText } from "../labels.js";
import { MAIN_ROW, type MenuRow } from "../screens/menu.js";
import { type MenuHead, MenuScreen } from "../screens/menu-screen.js";
import type { Command, Context, Screen } from "../screens/screen.js";
import type { SoloGame } from "../storage/saved-game.js";
import type { Action } from "../view.js";
import { watchReplay } from "../watch/watch-screen.js";
import { clearsOf } from "./new-games.js";

/** This function is passed in to avoid an import cycle with the play screen. */
type PlayLevel = (level: Level) => Screen;

/**
 * Makes the screen that follows a campaign's last clear. After a victory, Play on the title moves to the next
 * campaign.
 */
export function campaignEndScreen(context: Context, last: SoloGame, play: PlayLevel): Screen {
  const next = campaignAfter(last.level.campaign);
  if (next?.id && !last.ghost && unclearedIn(context, last).length === 0)
    context.preferences.change({ campaign: next.id });
  return new VictoryScreen(context, last, play);
}

/** The stages of a campaign that the player has never cleared. Any stage can be played first, even the last. */
function unclearedIn({ records }: Context, last: SoloGame): Level[] {
  const justCleared = new Set(clearsOf(last).map(({ index }) => index));
  return levelsOf(last.level.campaign).filter(
    (level) => !justCleared.has(level.index) && records.of(level).length === 0,
  );
}

function campaignAfter(campaign: Campaign): Campaign | undefined {
  const at = (CAMPAIGNS as readonly Campaign[]).indexOf(campaign);
  return at < 0 ? undefined : CAMPAIGNS[at + 1];
}

/** The end of a campaign, with the clears that led to it. It is a victory only if no stage is left uncleared. */
export class VictoryScreen extends MenuScreen {
  readonly address: string;
  private readonly campaign: Campaign;
  private readonly last: SoloGame;
  private readonly play: PlayLevel;

  constructor(context: Context, last: SoloGame, play: PlayLevel) {
    super(context);
    this.play = play;
    this.address = `victory@${last.id}`;
    this.campaign = last.level.campaign;
    this.last = last;
    this.menu.focusId = this.uncleared.length > 0 ? MAIN_ROW : "done";
  }

  private get uncleared(): Level[] {
    return unclearedIn(this.context, this.last);
  }

  override handle(command: Command): void {
    // The game is stored again for a reload, because other windows' games may have pushed it out since it
    // ended.
    if (command.type === "interrupt" && this.context.host.canReload) this.context.saves.keep(this.last);
    super.handle(command);
  }

  protected override lastActions(): Action[] {
    return [];
  }

  protected head(): MenuHead {
    const { campaign } = this;
    const stars = totalStars(this.context.records, campaign);
    const cleared = campaign.size - this.uncleared.length;
    if (cleared < campaign.size)
      return {
        kind: "list",
        heading: campaign.name,
        lines: [menuText.campaignNotWon(cleared, campaign.size)],
        stars,
      };
    return {
      kind: "victory",
      heading: menuText.victory,
      lines: [menuText.campaignWon(campaign.name)],
      stars,
    };
  }

  protected rows(): MenuRow[] {
    const { context, campaign } = this;
    const results = clearsOf(this.last).map(({ index, replay }, row) =>
      this.opens(String(row), replay.stage.design.name, () => watchReplay(context, replay), {
        value: resultText(replay),
        stars: starsOf(context.records, { campaign, index }),
        detail: () => menuText.watchIt,
      }),
    );
    const [first] = this.uncleared;
    const next = this.last.ghost || first ? undefined : campaignAfter(campaign);
    return [
      ...results,
      ...(first ? [this.playRow(first)] : []),
      {
        id: "done",
        label: menuText.done,
        group: "done",
        detail: () => next && menuText.upNext(next.name),
        choose: () => context.close(),
      },
    ];
  }

  private playRow(level: Level): MenuRow {
    const { context } = this;
    const choose = (): void => {
      context.close();
      context.open(this.play(level));
    };
    return { id: MAIN_ROW, group: "done", label: menuText.play, value: designOf(level).name, choose };
  }
}
