import type { Replay } from "../../formats/replay/replay.js";
import { actionText, gameText } from "../../text/game.js";
import { campaignText, guideText, menuText } from "../../text/menus.js";
import { joined, type Text, verbatim } from "../../text/text.js";
import {
  CAMPAIGNS,
  dailyLevel,
  ENDLESS_LEVEL,
  type Level,
  levelsOf,
  stageOf,
} from "../campaigns/campaign.js";
import { KEY_ORDER, keysFor } from "../keys.js";
import { resultText, ticksText } from "../labels.js";
import type { Save } from "../storage/saves.js";
import type { Action, Guide, MenuView } from "../view.js";
import { KeysScreen } from "./keys-screen.js";
import { cycled, MAIN_ROW, Menu, type MenuRow, MOVE_FOCUS } from "./menu.js";
import { PlayScreen } from "./play-screen.js";
import type { Command, Context, Screen } from "./screen.js";
import { settingRows } from "./setting-rows.js";
import { StagesScreen } from "./stages-screen.js";
import { watchAutopilot, watchReplay } from "./watch-screen.js";

export class TitleScreen implements Screen {
  private readonly context: Context;
  private readonly menu = new Menu();
  /** The stage picked here, which holds until the campaign moves on. */
  private picked: { readonly level: Level; readonly progress: unknown } | null = null;
  private saves: readonly Save[] = [];
  private saveIndex = 0;
  private lastGame: Replay | null = null;

  constructor(context: Context) {
    this.context = context;
  }

  shown(): void {
    const newest = this.saves[0]?.file;
    // The second shows whether there is a choice. The rest are read when the player looks through them.
    this.saves = this.context.saves.newest(2);
    this.saveIndex = 0;
    this.lastGame = this.context.saves.lastGame();
    if (this.saves[0] && this.saves[0].file > (newest ?? "")) this.menu.focusId = "continue";
  }

  handle(command: Command): void {
    const { host, preferences } = this.context;
    if (command.type === "reload") this.shown();
    // Esc only goes back: pressing it once too often must not end the game.
    const quits = host.canQuit && command.type === "key" && command.key === "q";
    this.menu.handle(command, this.rows(), preferences.current.keys, () => quits && this.context.close());
  }

  view(): MenuView {
    const menu = this.menu.view(this.rows());
    const actions: Action[] = [MOVE_FOCUS];
    const adjustable = menu.rows[menu.focus]?.adjustable;
    if (adjustable) actions.push({ keys: ["left", "right"], label: actionText.change, hintOnly: true });
    actions.push({
      keys: ["enter"],
      label: adjustable ? actionText.playStage : actionText.choose,
      hintOnly: true,
    });
    if (this.context.host.canQuit) actions.push({ keys: ["q"], label: actionText.quit });
    return {
      kind: "title",
      heading: verbatim("snakegame"),
      lines: [menuText.tagline],
      ...menu,
      guide: this.guide(),
      actions,
    };
  }

  private get level(): Level {
    const { campaign: id, progress } = this.context.preferences.current;
    const campaign = CAMPAIGNS.find((candidate) => candidate.id === id) ?? CAMPAIGNS[0];
    if (this.picked?.level.campaign === campaign && this.picked.progress === progress)
      return this.picked.level;
    return { campaign, index: Math.min(progress[campaign.id ?? ""] ?? 0, campaign.size - 1) };
  }

  private rows(): MenuRow[] {
    const { context, level } = this;
    const settings = [...this.levelRows(level), ...settingRows(context)];
    return [
      ...this.continueRow(),
      this.playRow(MAIN_ROW, menuText.play, level),
      ...settings.map((row) => ({ ...row, group: "settings" })),
      ...this.moreRows(level).map((row) => ({ ...row, group: "more" })),
    ];
  }

  private continueRow(): MenuRow[] {
    const { context, saves, saveIndex } = this;
    const save = saves[saveIndex];
    if (!save) return [];
    const { stage, final, tickMs } = save.replay;
    const change = (by: number): void => {
      if (saves.length === 2) this.saves = context.saves.newest();
      this.saveIndex = cycled([...this.saves.keys()], saveIndex, by);
    };
    const row = {
      id: "continue",
      label: menuText.continue,
      value: stage.design.name,
      detail: (): Text => menuText.savedAt(stage.design.name, ticksText(final.tick, tickMs)),
      choose: (): void => context.open(new PlayScreen(context, save.level, save)),
    };
    return [saves.length > 1 ? { ...row, change } : row];
  }

  private levelRows(level: Level): MenuRow[] {
    const { preferences } = this.context;
    const { campaign, index } = level;
    const detail = (): Text => this.about(level);
    return [
      {
        id: "campaign",
        label: menuText.campaign,
        value: campaign.name,
        detail,
        change: (by) =>
          preferences.change({ campaign: cycled(CAMPAIGNS, CAMPAIGNS.indexOf(campaign), by).id ?? "" }),
      },
      {
        id: "stage",
        label: menuText.stage,
        value: joined([verbatim(`${index + 1}`), stageOf(level).design.name], " "),
        detail,
        change: (by) => {
          this.picked = {
            level: cycled(levelsOf(campaign), index, by),
            progress: preferences.current.progress,
          };
        },
      },
    ];
  }

  private moreRows(level: Level): MenuRow[] {
    const { context, lastGame } = this;
    const opens = (id: string, label: Text, screen: () => Screen, detail?: Text): MenuRow => ({
      id,
      label,
      detail: () => detail,
      choose: () => context.open(screen()),
    });
    const { openFile } = context.host;
    return [
      this.playRow("endless", menuText.endless, ENDLESS_LEVEL),
      {
        ...this.playRow("daily", menuText.daily, dailyLevel(context.host.timestamp())),
        detail: () => campaignText.dailyHint,
      },
      opens(
        "watch",
        menuText.watch,
        () => watchAutopilot(context, level),
        menuText.watchMeans(stageOf(level).design.name),
      ),
      opens("records", menuText.records, () => new StagesScreen(context)),
      ...(lastGame ? [opens("last", menuText.lastGame, () => watchReplay(context, lastGame))] : []),
      ...(openFile
        ? [{ id: "open", label: menuText.open, detail: (): Text => menuText.openMeans, choose: openFile }]
        : []),
      opens("keys", menuText.keys, () => new KeysScreen(context), menuText.keysMean),
    ];
  }

  private playRow(id: string, label: Text, level: Level): MenuRow {
    const { context } = this;
    return {
      id,
      label,
      detail: () => this.about(level),
      choose: () => context.open(new PlayScreen(context, level)),
    };
  }

  private about(level: Level): Text {
    const best = this.context.records.best(level, this.context.preferences.current);
    const { name, hint } = stageOf(level).design;
    return best ? joined([name, gameText.best(resultText(best))], ". ") : hint;
  }

  private guide(): Guide {
    const { keys, forgiving } = this.context.preferences.current;
    const firstKeys = KEY_ORDER.map((direction) => keysFor(direction, keys)[0] ?? "-");
    const own = Object.keys(keys).length > 0 ? firstKeys.join(" ") : "";
    return {
      lines: this.context.host.hasTouch
        ? [guideText.steerByTouch]
        : [guideText.steer(own), guideText.otherKeys],
      warning: forgiving
        ? guideText.oppositeIsIgnored
        : this.context.host.hasTouch
          ? guideText.backIsFatal
          : guideText.oppositeIsFatal,
    };
  }
}
