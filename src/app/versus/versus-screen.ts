import { RIVALS, type RivalName } from "../../autopilot/rivals/names.js";
import { DesignProblem, MAX_SNAKES } from "../../engine/stage/design.js";
import { seatPlayers } from "../../engine/stage/seating.js";
import type { Stage } from "../../engine/stage/stage.js";
import { menuText } from "../../text/menus.js";
import { joined, type Text, verbatim } from "../../text/text.js";
import { rivalMeans, rivalText, versusText } from "../../text/versus.js";
import { ARENAS, designOf, type Level, levelAddress, levelsOf, stageOf } from "../campaigns/campaign.js";
import { GalleryScreen } from "../gallery/gallery-screen.js";
import { entrantOf, HUMAN, rivalNamed } from "../game/entrants.js";
import { ROUNDS_TO_WIN } from "../game/series.js";
import { hintOf, lettersText, savedText, withSavedPace } from "../labels.js";
import { resumeGame } from "../resume.js";
import { cycled, MAIN_ROW, type MenuRow } from "../screens/menu.js";
import { type MenuHead, MenuScreen } from "../screens/menu-screen.js";
import type { Context, Screen } from "../screens/screen.js";
import { speedRow } from "../screens/settings-screen.js";
import type { GameSummary } from "../storage/saved-game.js";
import { MatchScreen } from "./match-screen.js";

type Choice = typeof HUMAN | RivalName | null;

const optionsAt = (index: number): Choice[] => (index === 1 ? [...RIVALS, HUMAN] : [null, ...RIVALS]);

/** Chooses the players and the stage of a match. */
export class VersusScreen extends MenuScreen {
  private readonly choices: Choice[];
  private level: Level;
  /** The file of the newest unfinished series when this screen was last shown. */
  private seriesFile = this.unfinished()?.file;
  /** Seating a large stage is slow, and most changes here leave the seats as they are. */
  private seating: { level: Level; count: number; stage: Stage | DesignProblem } | undefined;

  /** `opponents` are named as in an address. A name that is not allowed in its seat is ignored. */
  constructor(
    context: Context,
    opponents: readonly string[] = [],
    level: Level = { campaign: ARENAS, index: 0 },
  ) {
    super(context);
    this.level = level;
    const { wins } = context.preferences.current;
    const unbeaten = RIVALS.find((rival) => !wins?.[rival]) ?? "hard";
    this.choices = Array.from({ length: MAX_SNAKES }, (_, index) =>
      index === 0
        ? HUMAN
        : (optionsAt(index).find((option) => option === opponents[index - 1]) ??
          (index === 1 ? unbeaten : null)),
    );
  }

  /** The address includes the choices, so that a reload brings back the same match. */
  get address(): string {
    return `versus/${this.players.slice(1).join("+")}/${levelAddress(this.level) ?? ""}`;
  }

  /**
   * When the player comes back from an unfinished series, the focus moves to Continue, so that Enter resumes
   * it.
   */
  override shown(): void {
    super.shown();
    const file = this.unfinished()?.file;
    if ((file ?? "") > (this.seriesFile ?? "")) this.menu.focusId = "continue";
    this.seriesFile = file;
  }

  start(): Screen | undefined {
    const stage = this.seatedStage();
    if (!(stage instanceof DesignProblem))
      return new MatchScreen(this.context, { stage, entrants: this.players.map(entrantOf) });
    this.context.tell(stage.text);
    return undefined;
  }

  protected head(): MenuHead {
    const { wins } = this.context.preferences.current;
    const stage = this.seatedStage();
    const tally = RIVALS.map((rival) =>
      joined([rivalText[rival], verbatim(String(wins?.[rival] ?? 0))], " "),
    );
    return {
      kind: "list",
      heading: versusText.heading,
      lines: [versusText.rules(ROUNDS_TO_WIN), versusText.seriesWon(joined(tally, ", "))],
      picture: stage instanceof DesignProblem ? designOf(this.level) : stage.design,
    };
  }

  protected rows(): MenuRow[] {
    const { context, level } = this;
    const { name } = designOf(level);
    const hint = hintOf(designOf(level));
    const pick = (picked: Level): void => {
      this.level = picked;
      this.menu.focusId = MAIN_ROW;
      context.close();
    };
    const arena: MenuRow = {
      id: "arena",
      group: "stage",
      label: versusText.arena,
      value: name,
      detail: () => hint,
      change: (by) => {
        this.level = cycled(levelsOf(ARENAS), level.campaign === ARENAS ? level.index : by > 0 ? -1 : 0, by);
      },
    };
    return [
      ...this.continueRow(),
      this.opens(MAIN_ROW, versusText.start, () => this.start(), { detail: () => hint }),
      ...this.choices.map((_, index) => this.playerRow(index)).slice(1),
      arena,
      this.opens("stage", versusText.anyStage, () => new GalleryScreen(context, pick), { group: "stage" }),
      speedRow(context),
    ];
  }

  /** The newest series that was left unfinished. */
  private unfinished(): Extract<GameSummary, { kind: "series" }> | undefined {
    return this.context.saves.summaries().find((save) => save.kind === "series");
  }

  private continueRow(): MenuRow[] {
    const { context } = this;
    const left = this.unfinished();
    if (!left) return [];
    return [
      this.opens("continue", menuText.continue, () => resumeGame(context, left.gameId), {
        value: withSavedPace(verbatim(left.score.join(" : ")), left, context.preferences.current),
        detail: () => savedText(left),
      }),
    ];
  }

  private get players(): Exclude<Choice, null>[] {
    return this.choices.filter((choice) => choice !== null);
  }

  private playerRow(index: number): MenuRow {
    const { choices } = this;
    const choice = choices[index] ?? null;
    const rival = rivalNamed(choice ?? "");
    const options = optionsAt(index);
    const { host, preferences } = this.context;
    const sharing = host.hasTouch
      ? versusText.friendByTouch
      : versusText.friendByKeys(lettersText(preferences.current.keys));
    return {
      id: `player${index + 1}`,
      group: "players",
      look: choice ? choices.slice(0, index).filter(Boolean).length : undefined,
      label: versusText.opponent(index),
      value: rival ? rivalText[rival] : choice ? versusText.friend : versusText.nobody,
      detail: (): Text => (rival ? rivalMeans[rival] : choice ? sharing : versusText.addRival),
      change: (by) => {
        choices[index] = cycled(options, options.indexOf(choice), by);
      },
    };
  }

  private seatedStage(): Stage | DesignProblem {
    const { level } = this;
    const count = this.players.length;
    if (this.seating?.level !== level || this.seating.count !== count)
      this.seating = { level, count, stage: seated(level, count) };
    return this.seating.stage;
  }
}

function seated(level: Level, count: number): Stage | DesignProblem {
  try {
    return seatPlayers(stageOf(level), count);
  } catch (error) {
    if (error instanceof DesignProblem) return error;
    throw error;
  }
}
