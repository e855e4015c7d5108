import type { Command } from "../../app/screens/screen.js";
import type { View } from "../../app/view.js";

export type Send = (command: Command) => void;

/** A tap or a swipe is never a held key. */
export function press(key: string): Command {
  return { type: "key", key, repeat: false };
}

/** Two people share the keyboard or the screen. */
export function isForTwo(screen: View["screen"] | undefined): boolean {
  return screen?.kind === "game" && screen.match?.players.some(({ person }) => person === 1) === true;
}
