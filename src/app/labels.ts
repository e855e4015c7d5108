import type { Design } from "../engine/stage/design.js";
import type { Stage } from "../engine/stage/stage.js";
import type { Pace, Replay } from "../formats/replay/replay.js";
import { speedName } from "../formats/replay/speed.js";
import type { Summary } from "../formats/replay/summary.js";
import { dailyText } from "../text/daily.js";
import { gameText, speedText } from "../text/game.js";
import { campaignText } from "../text/menus.js";
import { raceText } from "../text/stars.js";
import { joined, type Text, verbatim } from "../text/text.js";
import { hintText, turnText } from "../text/turns.js";
import { type Mark, markOf } from "./storage/records.js";

/** How a game was played: a replay (which has `stage`), a record's summary (which has `byTurns`) or only a speed. */
type Played = Pace & { readonly stage?: Stage; readonly byTurns?: boolean };

/** Whether the game went by turns, so that its result is in moves and its speed means nothing. */
export function countsMoves({ stage, byTurns }: Partial<Played>): boolean {
  return byTurns ?? stage?.pace === "turns";
}

export function secondsText(ticks: number, tickMs: number): Text {
  return gameText.seconds(String((ticks * tickMs) / 1000));
}

export function ticksText(ticks: number, tickMs: number): Text {
  return gameText.ticks(ticks, secondsText(ticks, tickMs));
}

/** So many ticks of a game: in moves if it goes by turns, and otherwise with their time. */
export function tookText(ticks: number, played: Omit<Played, "forgiving">): Text {
  return countsMoves(played) ? turnText.moves(ticks) : ticksText(ticks, played.tickMs);
}

/** What a game is ranked by. */
export function resultText(replay: Replay): Text {
  return markText(replay.stage, markOf(replay));
}

/** The same, with a puzzle's par beside it. */
export function resultAgainstPar(replay: Replay): Text {
  const { pace, par } = replay.stage;
  if (pace !== "turns" || par === null) return resultText(replay);
  return withHints(turnText.withPar(resultText({ ...replay, hints: undefined }), par), replay.hints);
}

export function markText(stage: Stage, { ticks, length, tickMs, hints }: Mark): Text {
  return withHints(
    stage.mission === "endless" ? gameText.length(length) : tookText(ticks, { stage, tickMs }),
    hints,
  );
}

/** A result whose hints were not counted is called neither unaided nor hinted. */
function withHints(result: Text, hints: number | undefined): Text {
  return hints === undefined ? result : joined([result, hintText.taken(hints)], ", ");
}

/** An earlier game's result, with the pace that it was played at if that is not the one in use. */
export function withOtherPace(result: Text, played: Played, inUse: Played): Text {
  if (countsMoves(played) || countsMoves(inUse)) return result;
  const isSame = played.tickMs === inUse.tickMs && played.forgiving === inUse.forgiving;
  return isSame ? result : raceText.playedAt(result, paceText(played));
}

/** The same where there is little room: the time that a record took, and its speed if that differs. */
export function bestTimeText(best: Mark & Played, tickMsInUse: number): Text {
  const { ticks, tickMs } = best;
  if (countsMoves(best)) return turnText.moves(ticks);
  const time = secondsText(ticks, tickMs);
  return tickMs === tickMsInUse ? time : raceText.playedAt(time, speedLabel(tickMs));
}

export function speedLabel(tickMs: number): Text {
  const name = speedName(tickMs);
  return name ? speedText[name] : verbatim(`${tickMs} ms`);
}

/** A speed among other facts, where "classic" alone could be the campaign. */
export function speedFact(tickMs: number): Text {
  return speedName(tickMs) ? gameText.atSpeed(speedLabel(tickMs)) : speedLabel(tickMs);
}

export function paceText(played: Played): Text {
  const { tickMs, forgiving } = played;
  if (countsMoves(played)) return turnText.byTurns;
  return forgiving ? gameText.forgiving(speedFact(tickMs)) : speedFact(tickMs);
}

/** As `resultText`, for a game that has not been played through. */
export function summaryText(summary: Summary): Text {
  const { endless, length, ticks, hints } = summary;
  return withHints(endless ? gameText.length(length) : tookText(ticks, summary), hints);
}

/** So many ticks of a stage, with no time beside them. */
export function countText(ticks: number, { pace }: Stage): Text {
  return pace === "turns" ? turnText.moves(ticks) : raceText.ticks(ticks);
}

/** What there is to beat in a game: its result, or where it fell if it has none. */
export function targetText(replay: Replay): Text {
  const { stage, final } = replay;
  return stage.mission === "endless" || final.status === "cleared"
    ? resultText(replay)
    : raceText.fellAt(countText(final.tick, stage));
}

/** The hint that may be shown unasked. A puzzle's would give its idea away, so it waits for the hint key. */
export function hintOf({ hint, pace }: Design): Text {
  if (pace === "turns") return verbatim("");
  // The daily stage's hint speaks of UTC, which its days no longer go by. Its text is fixed, so another is shown.
  return hint.en === campaignText.dailyHint.en ? dailyText.hint : hint;
}
