import type { Assessment } from "../../analysis/assessment.js";
import { checkReportText } from "../../text/check.js";
import type { Output } from "../output.js";

/** An endless or huge stage gets fewer games, not minutes. An ordinary game, played both ways, takes a fifth of this. */
const MS_PER_GAME = 50;
const LEAST_MS = 10_000;
const PROGRESS_MS = 250;
const ERASE_LINE = "\r\x1b[K";

/** Plays until the assessment is finished or its time is up, with progress on a terminal. */
export function playInTime(
  assessment: Assessment,
  output: Output,
  clock = (): number => performance.now(),
): void {
  const showsProgress = process.stderr.isTTY && process.env.TERM !== "dumb";
  const { games } = assessment;
  const began = clock();
  const deadline = began + Math.max(LEAST_MS, games * MS_PER_GAME);
  let shownAt = began;
  for (let now = began; !assessment.finished && now < deadline; now = clock()) {
    if (showsProgress && now - shownAt >= PROGRESS_MS) {
      process.stderr.write(
        ERASE_LINE + checkReportText.progress(assessment.played + 1, games)[output.language],
      );
      shownAt = now;
    }
    assessment.playSlice();
  }
  if (shownAt > began) process.stderr.write(ERASE_LINE);
}
