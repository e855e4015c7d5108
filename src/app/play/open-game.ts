import type { Level } from "../campaigns/campaign.js";
import type { Context, Screen } from "../screens/screen.js";
import { type GameOptions, newSoloGame } from "./new-games.js";
import { PlayScreen } from "./play-screen.js";

/** The way into any level. `attemptToResume` decides whether it is a new game or one that was left. */
export function playLevel(context: Context, level: Level, options?: GameOptions): Screen {
  return new PlayScreen(context, newSoloGame(context, level, options), { isStored: false });
}
