import type { Level } from "../campaigns/campaign.js";
import type { Context, Screen } from "../screens/screen.js";
import { type GameOptions, newSoloGame } from "./new-games.js";
import { PlayScreen } from "./play-screen.js";

/**
 * Opens the play screen for a level. `attemptToResume` decides whether it starts a new game or resumes one.
 */
export function playLevel(context: Context, level: Level, options?: GameOptions): Screen {
  return new PlayScreen(context, newSoloGame(context, level, options), { isStored: false });
}
