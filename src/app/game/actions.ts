import { actionText } from "../../text/game.js";
import type { Context } from "../screens/screen.js";
import type { Action } from "../view.js";

export const LEAVE: Action = { keys: ["q"], label: actionText.leave };
export const STEER: Action = {
  keys: ["left", "up", "down", "right"],
  label: actionText.steer,
  hintOnly: true,
};

export function shareActions({ host }: Context): Action[] {
  return host.share
    ? [{ keys: ["c"], label: host.sharesLinks ? actionText.share : actionText.copyCode }]
    : [];
}

export function soundActions({ host, preferences }: Context): Action[] {
  return host.hasSound
    ? [{ keys: ["m"], label: preferences.current.muted ? actionText.unmute : actionText.mute }]
    : [];
}
