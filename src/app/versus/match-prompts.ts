import { actionText, gameText } from "../../text/game.js";
import { versusText } from "../../text/versus.js";
import { LEAVE, STEER, shareActions, soundActions } from "../game/actions.js";
import { calledOffBanner, knockOutBanner, roundBanner, type Seated } from "../game/match-view.js";
import type { PlayStyle } from "../game/play-style.js";
import { keptPaceNotes } from "../labels.js";
import type { Context } from "../screens/screen.js";
import type { Action, Banner } from "../view.js";
import type { MatchRound } from "./match-round.js";

export function matchBanner(
  { host, preferences }: Context,
  round: MatchRound,
  seated: readonly Seated[],
  playStyle: PlayStyle,
): Banner | null {
  const { world } = round.play;
  if (round.thinking.problem) return { tone: "bad", title: versusText.stopped, lines: [] };
  if (round.isCalledOff) return calledOffBanner(world, seated);
  if (round.hasEnded) return roundBanner(world, seated);
  const toGoOn = host.hasTouch ? versusText.toGoOnByTouch : gameText.toGoOn;
  if (round.paused)
    return {
      tone: "calm",
      title: gameText.paused,
      lines: [toGoOn, ...keptPaceNotes(playStyle, preferences.current)],
    };
  const banner = knockOutBanner(world, seated);
  const toSkip = host.hasTouch ? versusText.toSkipByTouch : versusText.toSkip;
  return banner && round.canSkip ? { ...banner, lines: [...banner.lines, toSkip] } : banner;
}

export function actionsInRound(context: Context, round: MatchRound, people: number): Action[] {
  const keys = round.paused
    ? [{ keys: ["space"], label: actionText.goOn }, LEAVE]
    : [{ keys: ["p"], label: actionText.pause }];
  const steer = people === 1 && !round.arePeopleOut ? [STEER] : [];
  const skip = round.canSkip ? [{ keys: ["f"], label: versusText.skip }] : [];
  return [...steer, ...skip, ...keys, ...soundActions(context)];
}

export function actionsAfterRound(context: Context, round: MatchRound, isSeriesOver: boolean): Action[] {
  const onward = isSeriesOver ? actionText.rematch : actionText.nextRound;
  return [
    ...(round.thinking.problem ? [] : [{ keys: ["enter"], label: onward }]),
    { keys: ["v"], label: actionText.replay },
    ...shareActions(context),
    LEAVE,
  ];
}
