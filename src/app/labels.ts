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
import { namesOf } from "./game/entrants.js";
import { differInPace, type PlayStyle, playStyleOf } from "./game/play-style.js";
import { isRightHandLetter, KEY_ORDER, keysFor } from "./keys.js";
import { type Mark, markOf } from "./storage/records.js";
import type { GameSummary } from "./storage/saved-game.js";

export function secondsText(ticks: number, tickMs: number): Text {
  return gameText.seconds(String((ticks * tickMs) / 1000));
}

export function ticksText(ticks: number, tickMs: number): Text {
  return gameText.ticks(ticks, secondsText(ticks, tickMs));
}

/** Formats a number of ticks: as moves in a game by turns, and otherwise as ticks with their time. */
export function tookText(ticks: number, { byTurns, tickMs }: PlayStyle): Text {
  return byTurns ? turnText.moves(ticks) : ticksText(ticks, tickMs);
}

/** Formats the result that a game is ranked by. */
export function resultText(replay: Replay): Text {
  return markText(replay.stage, markOf(replay));
}

/** Like `resultText`, but adds a puzzle's par. */
export function resultAgainstPar(replay: Replay): Text {
  const { pace, par } = replay.stage;
  if (pace !== "turns" || par === null) return resultText(replay);
  return withHints(turnText.withPar(resultText({ ...replay, hints: undefined }), par), replay.hints);
}

export function markText(stage: Stage, { ticks, length, tickMs, hints }: Mark): Text {
  return withHints(
    stage.mission === "endless" ? gameText.length(length) : tookText(ticks, playStyleOf({ stage, tickMs })),
    hints,
  );
}

/** A result whose hints were not counted is called neither unaided nor hinted. */
function withHints(result: Text, hints: number | undefined): Text {
  return hints === undefined ? result : joined([result, hintText.taken(hints)], ", ");
}

/** Adds to an earlier game's result the pace that it was played at, if that differs from the pace in use. */
export function withOtherPace(result: Text, played: PlayStyle, inUse: PlayStyle): Text {
  return differInPace(played, inUse) ? raceText.playedAt(result, paceText(played)) : result;
}

/** A short form of a record: the time that it took, and its speed if that differs from the one in use. */
export function bestTimeText(best: Mark, tickMsInUse: number): Text {
  const { ticks, tickMs } = best;
  if (playStyleOf(best).byTurns) return turnText.moves(ticks);
  const time = secondsText(ticks, tickMs);
  return tickMs === tickMsInUse ? time : raceText.playedAt(time, speedLabel(tickMs));
}

export function speedLabel(tickMs: number): Text {
  const name = speedName(tickMs);
  return name ? speedText[name] : verbatim(`${tickMs} ms`);
}

/** Labels a speed for a list of facts, where "classic" alone could be mistaken for the campaign. */
export function speedFact(tickMs: number): Text {
  return speedName(tickMs) ? gameText.atSpeed(speedLabel(tickMs)) : speedLabel(tickMs);
}

export function paceText({ tickMs, forgiving, byTurns, isPractice }: PlayStyle): Text {
  if (byTurns) return isPractice ? turnText.practice : turnText.byTurns;
  return forgiving ? gameText.forgiving(speedFact(tickMs)) : speedFact(tickMs);
}

/** The notes that a resumed game shows before it moves, if the settings have changed since it began. */
export function keptPaceNotes(playStyle: PlayStyle, settings: Settings): Text[] {
  if (!differInPace(playStyle, playStyleOf(settings))) return [];
  const warning = settings.forgiving && !playStyle.forgiving ? [savedGameText.stillFatal] : [];
  return [savedGameText.keepsPace(paceText(playStyle)), ...warning];
}

/** Describes a saved game: where it was left, and at what pace it continues. */
export function savedText(save: GameSummary): Text {
  const playStyle = playStyleOf(save);
  const opponents = joined(namesOf(playStyle.players, true).slice(1), ", ");
  const left =
    save.kind === "series"
      ? savedGameText.series(save.name, opponents, save.score.join(" : "))
      : menuText.savedAt(save.name, tookText(save.ticks, playStyle));
  return playStyle.byTurns ? left : raceText.playedAt(left, paceText(playStyle));
}

/** Adds a saved game's pace to its menu row, if the speed that the menu shows would be misleading. */
export function withSavedPace(value: Text, save: GameSummary, { tickMs }: Settings): Text {
  const playStyle = playStyleOf(save);
  if (playStyle.isPractice) return joined([value, paceText(playStyle)], ", ");
  return playStyle.byTurns || playStyle.tickMs === tickMs
    ? value
    : joined([value, speedLabel(playStyle.tickMs)], ", ");
}

/**
 * The steering letters of the left-hand player in a game for two. The page shows the default four as the
 * keyboard prints them.
 */
export function lettersText(own: Bindings): Text {
  const letters = KEY_ORDER.map(
    (way) => keysFor(way, own).find((key) => !isRightHandLetter(key, own)) ?? "-",
  );
  const label = letters.join("").toUpperCase();
  return label === versusText.letters.en ? versusText.letters : verbatim(label);
}

/** Like `resultText`, but works from a summary, so the replay need not be played. */
export function summaryText(summary: Summary): Text {
  const { endless, length, ticks, hints } = summary;
  return withHints(endless ? gameText.length(length) : tookText(ticks, playStyleOf(summary)), hints);
}

/** Formats a number of ticks, or of moves in a puzzle, without the time. */
export function countText(ticks: number, { pace }: Stage): Text {
  return pace === "turns" ? turnText.moves(ticks) : raceText.ticks(ticks);
}

/** The target that a game sets: its result, or the tick at which it was lost. */
export function targetText(replay: Replay): Text {
  const { stage, final } = replay;
  return stage.mission === "endless" || final.status === "cleared"
    ? resultText(replay)
    : raceText.fellAt(countText(final.tick, stage));
}

/**
 * The hint that is shown without being asked for. A puzzle has none, because its hint would give the idea
 * away.
 */
export function hintOf(design: Design): Text {
  if (design.pace === "turns") return verbatim("");
  // The daily stage's own hint says that days change in UTC, but they change in local time. That stage's text
  // must never change, so a corrected hint is shown.
  return isDailyStage(design) ? dailyText.hint : design.hint;
}
