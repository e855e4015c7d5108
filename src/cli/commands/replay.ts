import { watchToBeat } from "../../app/gallery/challenge-screen.js";
import { watchMatch } from "../../app/watch/watch-screen.js";
import { gameOf } from "../../engine/game.js";
import { Play } from "../../engine/play.js";
import { newWorld } from "../../engine/step.js";
import type { MatchReplay } from "../../formats/replay/match-replay.js";
import { recordedMoves } from "../../formats/replay/moves.js";
import type { Replay } from "../../formats/replay/replay.js";
import { matchStageJson, matchStateJson } from "../../formats/wire/match-lines.js";
import { cliText } from "../../text/commands/cli.js";
import type { Options } from "../options.js";
import type { Output } from "../output.js";
import { loadReplay } from "../replay-source.js";
import { describeGame, stageLine, stateLine } from "../reports/game-report.js";
import { describeMatch } from "../reports/match-report.js";
import { endingOf } from "../runs/headless.js";
import { runApp } from "../terminal-app.js";

export async function replay(target: string, options: Options, output: Output): Promise<number> {
  const { replay: loaded, match } = await loadReplay(target, output);
  if (match) return replayMatch(match, options, output);
  if (options.json) await printLines(loaded, output);
  else if (options.verify) {
    output.say(describeGame(loaded.final, loaded.seed, loaded.tickMs, output.language));
    output.say(cliText.verified);
  } else return runApp(options, output, (app) => watchToBeat(app, loaded, options.speed));
  return 0;
}

/** Prints the same lines as `sim --json`. */
async function printLines({ stage, seed, moves }: Replay, output: Output): Promise<void> {
  output.say(stageLine(stage, seed, output.language));
  await new Play(newWorld(stage, seed), [recordedMoves(moves)]).follow(moves.length, (world) => {
    output.say(stateLine(gameOf(world)));
    return output.drained();
  });
}

async function replayMatch(match: MatchReplay, options: Options, output: Output): Promise<number> {
  const { stage, seed, players, moves, final } = match;
  if (options.json) {
    output.json(matchStageJson(stage, seed, players, output.language));
    await new Play(newWorld(stage, seed), moves.map(recordedMoves)).follow(final.tick, (world) => {
      output.json(matchStateJson(world));
      return output.drained();
    });
  } else if (options.verify) {
    output.say(describeMatch(endingOf(final), seed, players, output.language));
    output.say(cliText.verified);
  } else return runApp(options, output, (app) => watchMatch(app, match, options.speed));
  return 0;
}
