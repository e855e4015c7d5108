import { formatStage } from "../../formats/wire/stage-text.js";
import { designOf, type Level } from "../campaigns/campaign.js";
import type { Context, Screen } from "../screens/screen.js";
import type { SoloGame } from "../storage/saved-game.js";
import { type GameOptions, newSoloGame } from "./new-games.js";
import { PlayScreen } from "./play-screen.js";

/** A new game of any level. */
export function playLevel(context: Context, level: Level, options?: GameOptions): Screen {
  return new PlayScreen(context, newSoloGame(context, level, options), { isStored: false });
}

/** What a menu, a link or the command line opens. A puzzle is as it was left, since its restart is one key away and can be undone. */
export function chooseLevel(context: Context, level: Level): Screen {
  const left = designOf(level).pace === "turns" ? unfinishedGameOf(context, level) : undefined;
  return left ? resumeSolo(context, left) : playLevel(context, level);
}

export function resumeSolo(context: Context, game: SoloGame): Screen {
  return new PlayScreen(context, game, { isStored: true });
}

/** The newest that is no race. Only saves with the stage's name are read in full. */
function unfinishedGameOf({ saves }: Context, level: Level): SoloGame | undefined {
  const design = designOf(level);
  for (const { gameId, name, steps } of saves.summaries()) {
    const game = steps > 0 && name.en === design.name.en ? saves.find(gameId) : undefined;
    if (game?.kind === "solo" && !game.ghost && formatStage(game.replay.stage.design) === formatStage(design))
      return game;
  }
  return undefined;
}
