import type { Replay } from "../../formats/replay/replay.js";
import { nextSpeed } from "../../formats/replay/speed.js";
import { actionText } from "../../text/game.js";
import { menuText } from "../../text/menus.js";
import { joined, verbatim } from "../../text/text.js";
import { builtInLevels, dailyLevel, type Level, levelId, stageOf } from "../campaigns/campaign.js";
import { directionOf } from "../keys.js";
import { paceText, resultText } from "../labels.js";
import { placeFacts } from "../play/game-view.js";
import type { Action, MenuView } from "../view.js";
import { Menu, type MenuRow, MOVE_FOCUS } from "./menu.js";
import { PlayScreen } from "./play-screen.js";
import type { Command, Context, Screen } from "./screen.js";
import { watchReplay } from "./watch-screen.js";

const REPLAY: Action = { keys: ["v"], label: actionText.replay };

/** Every built-in stage with its record at the current speed. */
export class StagesScreen implements Screen {
  private readonly context: Context;
  private readonly menu = new Menu();
  private entries: { readonly level: Level; readonly best: Replay | null }[] = [];

  constructor(context: Context) {
    this.context = context;
  }

  shown(): void {
    const { host, records, preferences } = this.context;
    const levels = [...builtInLevels(), dailyLevel(host.timestamp())];
    this.entries = levels.map((level) => ({ level, best: records.best(level, preferences.current) }));
  }

  handle(command: Command): void {
    const { context } = this;
    const { preferences } = context;
    const side = command.type === "key" ? directionOf(command.key, preferences.current.keys) : undefined;
    const changesSpeed = side === "left" || side === "right";
    if (changesSpeed)
      preferences.change({ tickMs: nextSpeed(preferences.current.tickMs, side === "left" ? -1 : 1) });
    if (changesSpeed || command.type === "reload") this.shown();
    const best = this.bestInFocus();
    if (best && command.type === "key" && command.key === "v") context.open(watchReplay(context, best));
    else this.menu.handle(command, this.rows(), preferences.current.keys, () => context.close());
  }

  view(): MenuView {
    return {
      kind: "list",
      heading: menuText.records,
      lines: [menuText.recordsAt(paceText(this.context.preferences.current))],
      ...this.menu.view(this.rows()),
      actions: [
        MOVE_FOCUS,
        { keys: ["left", "right"], label: actionText.speed },
        { keys: ["enter"], label: actionText.playStage, hintOnly: true },
        ...(this.bestInFocus() ? [{ ...REPLAY, hintOnly: true }] : []),
        { keys: ["q"], label: actionText.back },
      ],
    };
  }

  private bestInFocus(): Replay | null {
    return this.entries[this.menu.focusIn(this.rows())]?.best ?? null;
  }

  private rows(): MenuRow[] {
    const { context } = this;
    return this.entries.map(({ level, best }) => ({
      id: levelId(level) ?? "",
      label: joined([...placeFacts(level), stageOf(level).design.name], "  "),
      value: best ? resultText(best) : verbatim("-"),
      extra: best ? REPLAY : undefined,
      detail: () => stageOf(level).design.hint,
      choose: () => context.open(new PlayScreen(context, level)),
    }));
  }
}
