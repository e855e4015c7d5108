import { dailyText } from "../../text/daily.js";
import { puzzleText } from "../../text/puzzles.js";
import { verbatim } from "../../text/text.js";
import { daysBefore, todayOf } from "../campaigns/days.js";
import type { MenuRow } from "../screens/menu.js";
import { type MenuHead, MenuScreen } from "../screens/menu-screen.js";
import { dailyPuzzleStanding, openDailyPuzzle } from "./daily-puzzle-row.js";
import { storedDailyPuzzles } from "./stored-puzzles.js";

const DAYS_A_PAGE = 14;

/** The daily puzzles of earlier days. The list has no pictures, since a puzzle is made only when it is chosen. */
export class PastPuzzlesScreen extends MenuScreen {
  readonly address = "past-puzzles";
  private days = DAYS_A_PAGE;

  protected head(): MenuHead {
    return { kind: "list", heading: puzzleText.past, lines: [dailyText.pastMeans] };
  }

  protected rows(): MenuRow[] {
    const { context } = this;
    const stored = storedDailyPuzzles(context);
    const dayAt = (index: number): string => daysBefore(todayOf(context), index + 1);
    const rows = Array.from({ length: this.days }, (_, index): MenuRow => {
      const day = dayAt(index);
      return {
        id: day,
        label: verbatim(day),
        ...dailyPuzzleStanding(context, day, stored),
        choose: () => openDailyPuzzle(context, day),
      };
    });
    const earlier = (): void => {
      this.menu.focusId = dayAt(this.days);
      this.days += DAYS_A_PAGE;
    };
    return [...rows, { id: "earlier", group: "more", label: dailyText.earlier, choose: earlier }];
  }
}
