import { GRADES, type Grade } from "../../formats/grade.js";
import { menuText } from "../../text/menus.js";
import { puzzleText } from "../../text/puzzles.js";
import { type Text, verbatim } from "../../text/text.js";
import { designOf, levelsOf, PUZZLES } from "../campaigns/campaign.js";
import { todayOf } from "../campaigns/days.js";
import { CHAPTERS } from "../campaigns/puzzle-chapters.js";
import { totalStars } from "../campaigns/stars.js";
import { stageRow } from "../gallery/stage-rows.js";
import { playOrLook } from "../gallery/stage-screen.js";
import { playLevel } from "../play/open-game.js";
import { cycled, MAIN_ROW, type MenuRow } from "../screens/menu.js";
import { type MenuHead, MenuScreen } from "../screens/menu-screen.js";
import type { Context } from "../screens/screen.js";
import { dailyPuzzleStanding, openDailyPuzzle } from "./daily-puzzle-row.js";
import { SolvedByGrade } from "./measured-grades.js";
import { storedDailyPuzzles } from "./stored-puzzles.js";

const FIRST_GRADE: Grade = 1;
/** The group of each puzzle's row, in playing order. */
const GROUPS = CHAPTERS.flatMap(({ files }, index) => files.map(() => groupOf(index)));

/** Lists the built-in puzzles by chapter, below rows for the next puzzle, today's puzzle and a new one. */
export class PuzzlesScreen extends MenuScreen {
  readonly address = "puzzles";

  private solved = new SolvedByGrade(this.context);

  get nextPuzzle(): Grade {
    return chosenGrade(this.context);
  }

  override shown(): void {
    this.solved = new SolvedByGrade(this.context);
    super.shown();
  }

  wakeAt(): number | null {
    return this.solved.isFinished ? null : 0;
  }

  advance(): void {
    this.solved.work();
    if (this.solved.isFinished) super.shown();
  }

  protected head(): MenuHead {
    const { records } = this.context;
    const solved = levelsOf(PUZZLES).filter((level) => records.of(level).length > 0);
    return {
      kind: "gallery",
      heading: puzzleText.heading,
      lines: [puzzleText.tally(solved.length, PUZZLES.size), this.solvedLine()],
      stars: totalStars(records, PUZZLES),
      sections: CHAPTERS.map(({ heading, note }, index) => ({ group: groupOf(index), heading, note })),
    };
  }

  protected rows(): MenuRow[] {
    const { context } = this;
    const next = context.records.nextIn(PUZZLES);
    const choices = playOrLook(context);
    return [
      this.opens(MAIN_ROW, menuText.play, () => playLevel(context, next), {
        group: "puzzle",
        value: designOf(next).name,
        detail: () => puzzleText.means,
      }),
      this.todayRow(),
      ...this.newPuzzleRows(),
      ...levelsOf(PUZZLES).map((level) => stageRow(context, level, GROUPS[level.index] as string, choices)),
    ];
  }

  private solvedLine(): Text {
    const { counts, isFinished } = this.solved;
    const grades = GRADES.filter((grade) => counts[grade] > 0);
    return isFinished
      ? puzzleText.solvedByGrade(grades.map((grade) => [grade, counts[grade]]))
      : puzzleText.counting;
  }

  private todayRow(): MenuRow {
    const { context } = this;
    return {
      id: "daily",
      group: "puzzle",
      label: puzzleText.today,
      value: dailyPuzzleStanding(context, todayOf(context), storedDailyPuzzles(context)).value,
      detail: () => puzzleText.dailyMeans,
      choose: () => openDailyPuzzle(context, todayOf(context)),
    };
  }

  private newPuzzleRows(): MenuRow[] {
    const { context } = this;
    const grade = chosenGrade(context);
    return [
      {
        id: "new",
        group: "puzzle",
        label: puzzleText.newPuzzle,
        detail: () => puzzleText.newMeans,
        choose: () => openNewPuzzle(context),
      },
      {
        id: "grade",
        group: "puzzle",
        label: puzzleText.grade,
        value: verbatim(`${grade} / ${GRADES.length}`),
        detail: () => puzzleText.gradeMeans,
        change: (by) => context.preferences.change({ grade: cycled(GRADES, GRADES.indexOf(grade), by) }),
      },
    ];
  }
}

export function chosenGrade({ preferences }: Context): Grade {
  return preferences.current.grade ?? FIRST_GRADE;
}

export function openNewPuzzle(context: Context): void {
  context.puzzles.request(chosenGrade(context), (level) => context.open(playLevel(context, level)));
}

function groupOf(chapter: number): string {
  return `chapter-${chapter + 1}`;
}
