import type { Replay } from "../../formats/replay/replay.js";
import { dailyText } from "../../text/daily.js";
import { puzzleText } from "../../text/puzzles.js";
import { joined, type Text } from "../../text/text.js";
import type { Level } from "../campaigns/campaign.js";
import { todayOf } from "../campaigns/days.js";
import { dayOf, streakOf } from "../campaigns/streak.js";
import { resultAgainstPar, resultText, speedFact, ticksText } from "../labels.js";
import { dayOfPuzzle } from "../puzzles/daily-puzzle.js";
import type { Context } from "../screens/screen.js";

/** Shares a game as a challenge. A daily game comes with a few lines to paste into a chat. */
export function shareResult(context: Context, { campaign }: Level, replay: Replay): void {
  const day = dayOf(campaign);
  if (replay.stage.pace === "turns") sharePuzzle(context, replay);
  else context.host.share?.({ replay }, day ? dailyLines(context, day, replay) : undefined);
}

/**
 * Shares a puzzle and describes the result in words. The moves are left out, because they are the solution.
 */
export function sharePuzzle(context: Context, replay: Replay): void {
  const { stage, final } = replay;
  const day = dayOfPuzzle(stage.design);
  const lines = [
    day ? puzzleText.chatTitle(day) : puzzleText.chatName(stage.design.name),
    puzzleText.solvedIn(resultAgainstPar(replay)),
    ...streakLines(context, day),
    puzzleText.tryIt,
  ];
  context.host.share?.({ stage }, final.status === "cleared" ? joined(lines, "\n") : undefined);
}

function dailyLines(context: Context, day: string, replay: Replay): Text {
  const { final, tickMs } = replay;
  const outcome =
    final.status === "cleared"
      ? dailyText.clearedIn(resultText(replay))
      : dailyText.fellAfter(ticksText(final.tick, tickMs));
  const result = joined([outcome, speedFact(tickMs)], ", ");
  return joined([dailyText.chatTitle(day), result, ...streakLines(context, day), dailyText.beatIt], "\n");
}

function streakLines(context: Context, day: string | undefined): Text[] {
  const streak = day === todayOf(context) ? streakOf(context) : 0;
  return streak > 1 ? [dailyText.streak(streak)] : [];
}
