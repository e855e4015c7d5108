import { PlayScreen } from "./play/play-screen.js";
import type { Context, Screen } from "./screens/screen.js";
import { resumeSeries } from "./versus/match-screen.js";

/** The stored game or series with this id, as it was left. */
export function resumeGame(context: Context, id: string): Screen | undefined {
  const game = context.saves.find(id);
  if (!game) return undefined;
  return game.kind === "solo"
    ? new PlayScreen(context, game, { isStored: true })
    : resumeSeries(context, game);
}
