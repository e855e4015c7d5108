import { dailyText } from "../../text/daily.js";
import { actionText } from "../../text/game.js";
import { guideText, menuText } from "../../text/menus.js";
import { puzzleText } from "../../text/puzzles.js";
import { savedGameText } from "../../text/saved-games.js";
import { joined, type Text, verbatim } from "../../text/text.js";
import { versusText } from "../../text/versus.js";
import { CAMPAIGNS, designOf, type Level, PUZZLES } from "../campaigns/campaign.js";
import { siteCampaign } from "../campaigns/own-campaigns.js";
import { totalStars } from "../campaigns/stars.js";
import { streakOf } from "../campaigns/streak.js";
import { DailyScreen } from "../gallery/daily-screen.js";
import { GalleryScreen } from "../gallery/gallery-screen.js";
import { placeFacts } from "../game/game-view.js";
import { playStyleOf } from "../game/play-style.js";
import { directionOf, KEY_ORDER, keysFor } from "../keys.js";
import { hintOf, savedText, withSavedPace } from "../labels.js";
import { playLevel } from "../play/open-game.js";
import { chosenGrade, openNewPuzzle, PuzzlesScreen } from "../puzzles/puzzles-screen.js";
import { resumeGame } from "../resume.js";
import type { GameSummary } from "../storage/saved-game.js";
import { VersusScreen } from "../versus/versus-screen.js";
import type { Action, Guide } from "../view.js";
import { cycled, MAIN_ROW, type MenuRow } from "./menu.js";
import { type MenuHead, MenuScreen } from "./menu-screen.js";
import type { Command } from "./screen.js";
import { SettingsScreen, speedRow } from "./settings-screen.js";

export class TitleScreen extends MenuScreen {
  readonly address = "";
  private saveIndex = 0;
  private newestSave = "";

  override shown(): void {
    super.shown();
    const newest = this.context.saves.summaries(1)[0]?.file ?? "";
    if (newest > this.newestSave) this.menu.focusId = "continue";
    this.newestSave = newest;
    this.saveIndex = 0;
  }

  override handle(command: Command): void {
    if (command.type === "reload") this.shown();
    if (command.type === "key" && command.key === "v") this.context.open(new VersusScreen(this.context));
    else super.handle(command);
  }

  /** Esc only goes back: pressing it once too often must not end the game. */
  protected override leave(command: Command): void {
    if (this.context.host.canQuit && command.type === "key" && command.key === "q") this.context.close();
  }

  protected override lastActions(): Action[] {
    const versus = { keys: ["v"], label: actionText.versus, hintOnly: true };
    return this.context.host.canQuit ? [versus, { keys: ["q"], label: actionText.quit }] : [versus];
  }

  protected head(): MenuHead {
    return { kind: "title", heading: verbatim("snakegame"), lines: [menuText.tagline], guide: this.guide() };
  }

  protected rows(): MenuRow[] {
    const { context } = this;
    const { host, records } = context;
    const level = this.nextLevel();
    const { name } = designOf(level);
    const hint = hintOf(designOf(level));
    const streak = streakOf(context);
    const more = (detail: () => Text, value?: Text): Partial<MenuRow> => ({ group: "more", detail, value });
    const starsSoFar = (): Text =>
      menuText.stagesMean(totalStars(records, ...CAMPAIGNS) ?? { earned: 0, most: 0 });
    const make = {
      id: "make",
      label: menuText.make,
      choose: (): void => host.edit?.(null),
      ...more(() => menuText.makeMeans),
    };
    return [
      ...this.continueRow(),
      this.opens(MAIN_ROW, menuText.play, () => playLevel(context, level), {
        value: placeFacts(level)[0] ?? name,
        detail: () => joined(hint.en ? [name, hint] : [name], ": "),
      }),
      this.puzzleRow(),
      this.opens("stages", menuText.stages, () => new GalleryScreen(context), more(starsSoFar)),
      this.opens(
        "puzzles",
        puzzleText.heading,
        () => new PuzzlesScreen(context),
        more(() => puzzleText.means),
      ),
      this.opens(
        "daily",
        dailyText.heading,
        () => new DailyScreen(context),
        more(() => dailyText.means, streak > 0 ? dailyText.streak(streak) : undefined),
      ),
      this.opens(
        "versus",
        versusText.heading,
        () => new VersusScreen(context),
        more(() => versusText.means),
      ),
      ...(host.edit ? [make] : []),
      speedRow(context),
      this.opens("settings", menuText.settings, () => new SettingsScreen(context), {
        group: "settings",
        detail: () => menuText.settingsMean,
      }),
    ];
  }

  /** The first puzzle that is not solved, or a new one when they all are. */
  private puzzleRow(): MenuRow {
    const { context } = this;
    const level = context.records.nextIn(PUZZLES);
    const row = { id: "puzzle", label: puzzleText.nextPuzzle, detail: (): Text => puzzleText.means };
    return context.records.of(level).length === 0
      ? { ...row, value: designOf(level).name, choose: () => context.open(playLevel(context, level)) }
      : { ...row, value: puzzleText.ofGrade(chosenGrade(context)), choose: () => openNewPuzzle(context) };
  }

  /**
   * The level that Play starts. It is in the site's own stages if there are any, and otherwise in the
   * campaign last played.
   */
  private nextLevel(): Level {
    const { preferences, records } = this.context;
    const site = siteCampaign(this.context);
    if (site) return records.nextIn(site);
    const { campaign: id, progress } = preferences.current;
    // A player who has cleared nothing starts with the course, whose first stage is small and has all that
    // the title explains.
    const wanted = Object.keys(progress).length === 0 ? "course" : id;
    const campaign = CAMPAIGNS.find((candidate) => candidate.id === wanted) ?? CAMPAIGNS[0];
    return { campaign, index: Math.min(progress[campaign.id ?? ""] ?? 0, campaign.size - 1) };
  }

  private continueRow(): MenuRow[] {
    const { context, saveIndex } = this;
    const summary = this.offeredSave();
    if (!summary) return [];
    const change = (by: number): void => {
      this.saveIndex = cycled([...context.saves.summaries().keys()], saveIndex, by);
    };
    return [
      this.opens("continue", menuText.continue, () => resumeGame(context, summary.gameId), {
        value: withSavedPace(summary.name, summary, context.preferences.current),
        detail: () => savedText(summary),
        // Reading two saves is enough to know that there is a choice. The rest are read when the player looks
        // through them.
        change: context.saves.summaries(2).length > 1 ? change : undefined,
      }),
    ];
  }

  private offeredSave(): GameSummary | undefined {
    const saves = this.context.saves.summaries(this.saveIndex + 1);
    return saves[this.saveIndex] ?? saves[0];
  }

  /**
   * Says whether the opposite key is fatal. A saved game keeps the rule that it began with, which may differ
   * from the settings.
   */
  private warning(): Text {
    const { host, preferences } = this.context;
    const { forgiving } = preferences.current;
    const save = this.offeredSave();
    const saved = save && playStyleOf(save);
    if (saved && !saved.byTurns && saved.forgiving !== forgiving)
      return forgiving ? savedGameText.fatalInContinue : savedGameText.fatalInNewGames;
    if (forgiving) return guideText.oppositeIsIgnored;
    return host.hasTouch ? guideText.backIsFatal : guideText.oppositeIsFatal;
  }

  private guide(): Guide {
    const { host, preferences } = this.context;
    const { keys } = preferences.current;
    const firstKeys = KEY_ORDER.map((direction) => keysFor(direction, keys)[0] ?? "-");
    const own = Object.keys(keys).length > 0 ? firstKeys.join(" ") : "";
    return {
      lines: host.hasTouch
        ? [guideText.steerByTouch]
        : [guideText.steer(own), guideText.otherKeys(!directionOf("f", keys))],
      warning: this.warning(),
    };
  }
}
