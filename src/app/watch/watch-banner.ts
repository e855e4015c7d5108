import { gameOf } from "../../engine/game.js";
import { isOver, type World } from "../../engine/world.js";
import { gameText } from "../../text/game.js";
import { turnText } from "../../text/turns.js";
import { watchText } from "../../text/watching.js";
import { endBanner } from "../game/game-view.js";
import { calledOffBanner, forfeitBanner, roundBanner, type Seated } from "../game/match-view.js";
import { resultAgainstPar, tookText } from "../labels.js";
import type { Banner } from "../view.js";
import type { Playback } from "./playback.js";

/** How far a watched game has come. */
export function progressBanner(
  { title, playStyle, lastTick }: Playback,
  { tick }: World,
  isPaused: boolean,
): Banner {
  const counter = playStyle.byTurns ? turnText.atMove : gameText.atTick;
  return {
    tone: "calm",
    title,
    lines: [counter(tick, lastTick ?? null), ...(isPaused ? [gameText.paused] : [])],
  };
}

/** How a watched game ended, or why it goes no further. `seated` is given for a match. */
export function resultBanner(
  playback: Playback,
  world: World,
  seated: readonly Seated[] | undefined,
): Banner {
  const { title, playStyle, shared, stopped, lastTick } = playback;
  const isSolved = playStyle.byTurns && shared?.replay?.final.status === "cleared";
  const lines = [title, isSolved ? resultAgainstPar(shared.replay) : tookText(world.tick, playStyle)];
  if (isOver(world)) return seated ? roundBanner(world, seated) : endBanner(gameOf(world), lines);
  if (stopped?.forfeits.length)
    return seated
      ? forfeitBanner(world, seated, stopped.forfeits)
      : { tone: "bad", title: watchText.forfeit, lines: [watchText.botFailed, ...lines] };
  if (stopped && seated?.some(({ isPerson }) => isPerson)) return calledOffBanner(world, seated);
  // A game that is played as it is watched has no last tick, so only its limit can have stopped it.
  return {
    tone: "calm",
    title: stopped || lastTick === undefined ? watchText.tickLimit : watchText.unfinished,
    lines,
  };
}
