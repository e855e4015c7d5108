import type { Replay } from "../../formats/replay/replay.js";
import { actionText } from "../../text/game.js";
import { menuText } from "../../text/menus.js";
import type { Campaign } from "../campaigns/campaign.js";
import { resultText } from "../labels.js";
import type { MenuView } from "../view.js";
import { Menu, type MenuRow, MOVE_FOCUS } from "./menu.js";
import type { Command, Context, Screen } from "./screen.js";
import { watchReplay } from "./watch-screen.js";

/** The end of a campaign, with the clears that led to it. */
export class VictoryScreen implements Screen {
  private readonly context: Context;
  private readonly campaign: Campaign;
  private readonly menu = new Menu();
  private readonly rows: readonly MenuRow[];

  constructor(context: Context, campaign: Campaign, clears: readonly Replay[]) {
    this.context = context;
    this.campaign = campaign;
    const results = clears.map((replay, index) => ({
      id: String(index),
      label: replay.stage.design.name,
      value: resultText(replay),
      choose: (): void => context.open(watchReplay(context, replay)),
    }));
    this.rows = [
      ...results,
      { id: "done", label: menuText.done, group: "done", choose: () => context.close() },
    ];
    this.menu.focusId = "done";
  }

  handle(command: Command): void {
    this.menu.handle(command, this.rows, this.context.preferences.current.keys, () => this.context.close());
  }

  view(): MenuView {
    const enter = this.menu.focusId === "done" ? actionText.finish : actionText.replay;
    return {
      kind: "victory",
      heading: menuText.victory,
      lines: [menuText.campaignWon(this.campaign.name)],
      ...this.menu.view(this.rows),
      actions: [MOVE_FOCUS, { keys: ["enter"], label: enter, hintOnly: true }],
    };
  }
}
