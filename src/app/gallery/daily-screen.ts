import { dailyText } from "../../text/daily.js";
import { puzzleText } from "../../text/puzzles.js";
import { verbatim } from "../../text/text.js";
import { dailyLevel } from "../campaigns/campaign.js";
import { dayIn, daysBefore, msUntilTomorrow, todayOf } from "../campaigns/days.js";
import { streakOf } from "../campaigns/streak.js";
import { dayOfPuzzle } from "../puzzles/daily-puzzle.js";
import { dailyPuzzleRow } from "../puzzles/daily-puzzle-row.js";
import { PastPuzzlesScreen } from "../puzzles/past-puzzles-screen.js";
import { solvedPuzzles } from "../puzzles/stored-puzzles.js";
import type { MenuRow } from "../screens/menu.js";
import { type MenuHead, MenuScreen } from "../screens/menu-screen.js";
import type { Command, Context } from "../screens/screen.js";
import type { MenuView } from "../view.js";
import { stageRow } from "./stage-rows.js";
import { playOrLook } from "./stage-screen.js";

const DAYS_A_PAGE = 14;

/** Today's stage and puzzle, the streak, and past days to play. */
export class DailyScreen extends MenuScreen {
  readonly address = "daily";
  private days = DAYS_A_PAGE;
  /** The date that the rows were made for. */
  private today = todayOf(this.context);
  private midnightAt: number | null = null;

  /** Tomorrow's puzzle is generated after today's, so that it is ready at midnight. */
  get nextPuzzle(): string {
    return this.context.puzzles.peek(this.today) ? daysBefore(this.today, -1) : this.today;
  }

  override shown(now = 0): void {
    super.shown();
    this.midnightAt = now + msUntilTomorrow(this.context);
  }

  wakeAt(): number | null {
    return this.midnightAt;
  }

  advance(now: number): void {
    this.shown(now);
  }

  override handle(command: Command): void {
    this.checkDate();
    super.handle(command);
  }

  override view(): MenuView {
    this.checkDate();
    return super.view();
  }

  /** The midnight timer is not enough, because it fires late if the computer sleeps through midnight. */
  private checkDate(): void {
    const today = todayOf(this.context);
    if (today === this.today) return;
    if (this.menu.focusId === this.today) this.menu.focusId = today;
    this.today = today;
    super.shown();
  }

  protected head(): MenuHead {
    const { context } = this;
    const played = new Set([...playedStageDays(context), ...solvedPuzzleDays(context)]);
    return {
      kind: "gallery",
      heading: dailyText.heading,
      lines: [dailyText.standing(played.size, streakOf(context))],
      sections: [
        { group: "today", heading: dailyText.today, note: dailyText.means },
        { group: "past", heading: dailyText.past, note: dailyText.pastMeans },
      ],
    };
  }

  protected rows(): MenuRow[] {
    const { context } = this;
    const tried = playedStageDays(context);
    const choices = playOrLook(context);
    const rows = Array.from({ length: this.days }, (_, ago): MenuRow => {
      const day = daysBefore(todayOf(context), ago);
      const row = stageRow(context, dailyLevel(day), ago === 0 ? "today" : "past", choices);
      return {
        ...row,
        id: day,
        label: verbatim(day),
        value: row.value ?? (tried.includes(day) ? dailyText.tried : undefined),
        detail: () => (ago === 0 ? dailyText.means : dailyText.pastMeans),
      };
    });
    const earlier = (): void => {
      this.menu.focusId = daysBefore(todayOf(context), this.days);
      this.days += DAYS_A_PAGE;
    };
    const puzzle = dailyPuzzleRow(context, this.today, "today");
    const pastPuzzles = this.opens("past-puzzles", puzzleText.past, () => new PastPuzzlesScreen(context), {
      group: "puzzles",
      detail: () => dailyText.pastMeans,
    });
    return [
      ...rows.toSpliced(1, 0, puzzle, pastPuzzles),
      { id: "earlier", group: "past", label: dailyText.earlier, choose: earlier },
    ];
  }
}

function solvedPuzzleDays(context: Context): string[] {
  return solvedPuzzles(context).flatMap((design) => dayOfPuzzle(design) ?? []);
}

/**
 * Earlier releases stored only the streak's days. If such a day has no solved puzzle, the player must have
 * played the stage.
 */
function playedStageDays(context: Context): string[] {
  const { dailies = [], dailyStages = [] } = context.preferences.current;
  const solved = new Set(solvedPuzzleDays(context));
  const cleared = context.records.dates().flatMap(({ id }) => dayIn(id) ?? []);
  return [...dailyStages, ...cleared, ...dailies.filter((day) => !solved.has(day))];
}
