import type { Design } from "../engine/stage/design.js";
import type { Stage } from "../engine/stage/stage.js";
import type { Replay } from "../formats/replay/replay.js";
import { speedName } from "../formats/replay/speed.js";
import type { Summary } from "../formats/replay/summary.js";
import type { Bindings, Settings } from "../formats/settings.js";
import { dailyText } from "../text/daily.js";
import { gameText, speedText } from "../text/game.js";
import { menuText } from "../text/menus.js";
import { savedGameText } from "../text/saved-games.js";
import { raceText } from "../text/stars.js";
import { joined, type Text, verbatim } from "../text/text.js";
import { hintText, turnText } from "../text/turns.js";
import { versusText } from "../text/versus.js";
import { isDailyStage } from "./campaigns/daily.js";
import { type Account, accountOf, differInPace } from "./game/account.js";
import { namesOf } from "./game/entrants.js";
import { isRightHandLetter, KEY_ORDER, keysFor } from "./keys.js";
import { type Mark, markOf } from "./storage/records.js";
import type { GameSummary } from "./storage/saved-game.js";

export function secondsText(ticks: number, tickMs: number): Text {
  return gameText.seconds(String((ticks * tickMs) / 1000));
}

export function ticksText(ticks: number, tickMs: number): Text {
  return gameText.ticks(ticks, secondsText(ticks, tickMs));
}

/** So many ticks of a game: in moves if it goes by turns, and otherwise with their time. */
export function tookText(ticks: number, { byTurns, tickMs }: Account): Text {
  return byTurns ? turnText.moves(ticks) : ticksText(ticks, tickMs);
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
    stage.mission === "endless" ? gameText.length(length) : tookText(ticks, accountOf({ stage, tickMs })),
    hints,
  );
}

/** A result whose hints were not counted is called neither unaided nor hinted. */
function withHints(result: Text, hints: number | undefined): Text {
  return hints === undefined ? result : joined([result, hintText.taken(hints)], ", ");
}

/** An earlier game's result, with the pace that it was played at if that is not the one in use. */
export function withOtherPace(result: Text, played: Account, inUse: Account): Text {
  return differInPace(played, inUse) ? raceText.playedAt(result, paceText(played)) : result;
}

/** The same where there is little room: the time that a record took, and its speed if that differs. */
export function bestTimeText(best: Mark, tickMsInUse: number): Text {
  const { ticks, tickMs } = best;
  if (accountOf(best).byTurns) return turnText.moves(ticks);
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

export function paceText({ tickMs, forgiving, byTurns, isPractice }: Account): Text {
  if (byTurns) return isPractice ? turnText.practice : turnText.byTurns;
  return forgiving ? gameText.forgiving(speedFact(tickMs)) : speedFact(tickMs);
}

/** What a game that is taken up again must say before it moves, if the settings have changed since it began. */
export function keptPaceNotes(account: Account, settings: Settings): Text[] {
  if (!differInPace(account, accountOf(settings))) return [];
  const warning = settings.forgiving && !account.forgiving ? [savedGameText.stillFatal] : [];
  return [savedGameText.keepsPace(paceText(account)), ...warning];
}

/** Where a saved game was left, and how it goes on. */
export function savedText(save: GameSummary): Text {
  const account = accountOf(save);
  const opponents = joined(namesOf(account.players, true).slice(1), ", ");
  const left =
    save.kind === "series"
      ? savedGameText.series(save.name, opponents, save.score.join(" : "))
      : menuText.savedAt(save.name, tookText(save.ticks, account));
  return account.byTurns ? left : raceText.playedAt(left, paceText(account));
}

/** The value of a row that continues a game. It says what the menu's own speed would give a wrong idea of. */
export function withSavedPace(value: Text, save: GameSummary, { tickMs }: Settings): Text {
  const account = accountOf(save);
  if (account.isPractice) return joined([value, paceText(account)], ", ");
  return account.byTurns || account.tickMs === tickMs
    ? value
    : joined([value, speedFact(account.tickMs)], ", ");
}

/** The letters of the left one of two people. The page shows the usual four as the keyboard prints them. */
export function lettersText(own: Bindings): Text {
  const letters = KEY_ORDER.map(
    (way) => keysFor(way, own).find((key) => !isRightHandLetter(key, own)) ?? "-",
  );
  const label = letters.join("").toUpperCase();
  return label === versusText.letters.en ? versusText.letters : verbatim(label);
}

/** As `resultText`, for a game that has not been played through. */
export function summaryText(summary: Summary): Text {
  const { endless, length, ticks, hints } = summary;
  return withHints(endless ? gameText.length(length) : tookText(ticks, accountOf(summary)), hints);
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
export function hintOf(design: Design): Text {
  if (design.pace === "turns") return verbatim("");
  // The daily stage's hint speaks of UTC, which its days no longer go by. Its text is fixed, so another is shown.
  return isDailyStage(design) ? dailyText.hint : design.hint;
}
