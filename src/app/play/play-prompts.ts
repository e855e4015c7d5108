import { actionText, gameText } from "../../text/game.js";
import type { Text } from "../../text/text.js";
import { LEAVE, STEER, soundActions } from "../game/actions.js";
import { directionOf } from "../keys.js";
import type { Context } from "../screens/screen.js";
import type { Action, Banner, Question } from "../view.js";
import type { LiveGame } from "./live-game.js";

export const RESTART: Action = { keys: ["r"], label: actionText.restart };

export const RESTART_QUESTION: Question = {
  tone: "calm",
  title: gameText.restart,
  lines: [gameText.restartLoses],
  answers: [
    { keys: ["space"], label: actionText.goOn },
    { keys: ["enter"], label: actionText.reallyRestart },
  ],
};
export const RESTART_ANSWERS: readonly Action[] = [...RESTART_QUESTION.answers, LEAVE];

/** The banner that is shown before a round starts, and in a pause. */
export function waitingBanner(
  { host, preferences }: Context,
  live: LiveGame,
  begun: boolean,
  more: readonly Text[],
): Banner {
  const byKeys = begun ? gameText.toGoOn : gameText.toStart;
  const bySwipe = begun ? gameText.toGoOnByTouch : gameText.toStartByTouch;
  const byTouch = preferences.current.hidesPad ? bySwipe : gameText.byPadOrSwipe;
  const line = live.warned ? gameText.notBackwards : host.hasTouch ? byTouch : byKeys;
  return { tone: "calm", title: begun ? gameText.paused : gameText.ready, lines: [line, ...more] };
}

export function roundActions(context: Context, live: LiveGame, begun: boolean): Action[] {
  const go = { keys: ["space"], label: begun ? actionText.goOn : actionText.start };
  const hurry = { keys: ["f"], label: live.hurrying ? actionText.unhurry : actionText.hurry };
  return [
    STEER,
    live.dueAt === null ? go : { keys: ["p"], label: actionText.pause },
    // A player's own binding of the key wins.
    ...(directionOf("f", context.preferences.current.keys) ? [] : [hurry]),
    RESTART,
    LEAVE,
    ...soundActions(context),
  ];
}
