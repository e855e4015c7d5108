import { actionText, gameText } from "../../text/game.js";
import type { Text } from "../../text/text.js";
import { directionOf } from "../keys.js";
import type { Context } from "../screens/screen.js";
import type { Action, Banner } from "../view.js";
import type { Round } from "./round.js";

export const LEAVE: Action = { keys: ["q"], label: actionText.leave };
export const RESTART: Action = { keys: ["r"], label: actionText.restart };
export const STEER: Action = {
  keys: ["left", "up", "down", "right"],
  label: actionText.steer,
  hintOnly: true,
};

export const RESTART_QUESTION: Banner = {
  tone: "calm",
  title: gameText.restart,
  lines: [gameText.restartLoses],
};
export const RESTART_ANSWERS: readonly Action[] = [
  { keys: ["space"], label: actionText.goOn },
  { keys: ["enter"], label: actionText.reallyRestart },
  LEAVE,
];

/** Before a round's start, or in a pause. */
export function waitingBanner(
  { host }: Context,
  round: Round,
  begun: boolean,
  more: readonly Text[],
): Banner {
  const start = host.hasTouch ? gameText.toStartByTouch : gameText.toStart;
  const goOn = host.hasTouch ? gameText.toGoOnByTouch : gameText.toGoOn;
  const line = round.warned ? gameText.notBackwards : begun ? goOn : start;
  return { tone: "calm", title: begun ? gameText.paused : gameText.ready, lines: [line, ...more] };
}

export function roundActions(context: Context, round: Round, begun: boolean): Action[] {
  const go = { keys: ["space"], label: begun ? actionText.goOn : actionText.start };
  const hurry = { keys: ["f"], label: round.hurrying ? actionText.unhurry : actionText.hurry };
  return [
    STEER,
    round.dueAt === null ? go : { keys: ["p"], label: actionText.pause },
    // A player's own binding of the key wins.
    ...(directionOf("f", context.preferences.current.keys) ? [] : [hurry]),
    RESTART,
    LEAVE,
    ...soundActions(context),
  ];
}

export function soundActions({ host, preferences }: Context): Action[] {
  return host.hasSound
    ? [{ keys: ["m"], label: preferences.current.muted ? actionText.unmute : actionText.mute }]
    : [];
}
