import { endBanner, scoreLines } from "../../app/game/game-view.js";
import type { Game } from "../../engine/game.js";
import type { Stage } from "../../engine/stage/stage.js";
import { formatPicture } from "../../formats/picture.js";
import { stageJson, stateJson } from "../../formats/wire/game-lines.js";
import { runText } from "../../text/commands/bots.js";
import { cliText } from "../../text/commands/cli.js";
import { formatJson, joined, type Language } from "../../text/text.js";
import { describeFatalMove } from "./fatal-move.js";

/** The first of a game's JSON lines. */
export function stageLine(stage: Stage, seed: number, language: Language): string {
  return formatJson({ stage: stageJson(stage, language), seed });
}

export function stateLine(game: Game): string {
  return JSON.stringify(stateJson(game));
}

/** The board, the score and the result, for a person. */
export function describeGame(
  game: Game,
  seed: number,
  tickMs: number,
  language: Language,
  isForfeited = false,
): string {
  const { title, lines } = endBanner(game, []);
  const stopped = isForfeited ? runText.forfeited : cliText.unfinished;
  const outcome = cliText.result(game.status === "playing" ? stopped : title, game.tick, seed);
  const score = scoreLines(game, tickMs, false).map(({ symbol, value }) => `${symbol}: ${value[language]}`);
  const fatalMove = describeFatalMove(game);
  const result = joined([outcome, ...(fatalMove ? [fatalMove] : lines)], ": ");
  return [...formatPicture(game), score.join("   "), result[language]].join("\n");
}
