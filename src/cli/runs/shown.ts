import { type Entrant, namesOf } from "../../app/game/entrants.js";
import { playStyleOf } from "../../app/game/play-style.js";
import type { Context, Screen } from "../../app/screens/screen.js";
import { MatchScreen } from "../../app/versus/match-screen.js";
import { WatchScreen } from "../../app/watch/watch-screen.js";
import type { Stage } from "../../engine/stage/stage.js";
import { formatMatchReplay } from "../../formats/replay/match-replay.js";
import { SPEEDS } from "../../formats/replay/speed.js";
import { gameText } from "../../text/game.js";
import { Problem } from "../../text/problem.js";
import { joined, type Text } from "../../text/text.js";
import { versusText } from "../../text/versus.js";
import type { Options } from "../options.js";
import type { Output } from "../output.js";
import { runApp } from "../terminal-app.js";
import { gameLog } from "./game-log.js";
import { AUTOPILOT_PLAYER, type GameSetup, type Player, type SeeingDriver } from "./player.js";
import { keepFailedGame, writeReplay } from "./recording.js";

/** What a screen leaves behind, to be written and said once the terminal is restored. */
interface Outcome {
  replay?: () => string;
  problem?: Problem;
}

/** One game or match, played as it is watched. Gives the exit code. */
export function watchPlayers(
  stage: Stage,
  bySeat: readonly Player[],
  setup: GameSetup,
  options: Options,
  output: Output,
): Promise<number> {
  const { speed: tickMs = SPEEDS.fast } = options;
  const names = bySeat.map(({ name }) => name);
  const soloTitle = bySeat[0] === AUTOPILOT_PLAYER ? gameText.autopilot : (namesOf(names, false)[0] as Text);
  const log = gameLog(bySeat, setup.seed, options.speed);
  return show(options, output, (context, outcome) => {
    const drivers = bySeat.map((player) => player.driver(setup));
    outcome.replay = log.format;
    return new WatchScreen(context, {
      title: bySeat.length > 1 ? versusText.heading : soloTitle,
      playStyle: playStyleOf({ stage, tickMs, players: names }),
      stage,
      seed: setup.seed,
      maxTicks: setup.lastTick,
      drivers,
      see(world): void {
        log.add(world);
        for (const [seat, driver] of drivers.entries()) driver.see?.(world, seat);
      },
      failed(problem): void {
        outcome.problem = problem;
      },
    });
  });
}

/** A series of rounds, in which each string is the name of a person at the keyboard. The last round is the one recorded. */
export function playWithPeople(
  stage: Stage,
  players: readonly (Player | string)[],
  seed: number,
  options: Options,
  output: Output,
): Promise<number> {
  const drivers = new Map<Entrant, SeeingDriver>();
  const entrants = players.map((player): Entrant => {
    if (typeof player === "string") return { id: player };
    const entrant: Entrant = {
      id: player.name,
      driver(roundSeed): SeeingDriver {
        const driver = player.driver({ seed: roundSeed, lastTick: Number.POSITIVE_INFINITY });
        drivers.set(entrant, driver);
        return driver;
      },
    };
    return entrant;
  });
  return show(
    options,
    output,
    (context, outcome) =>
      new MatchScreen(context, {
        stage,
        entrants,
        seed,
        see(world, seated): void {
          for (const [seat, entrant] of seated.entries()) drivers.get(entrant)?.see?.(world, seat);
        },
        stopped(replay, problem): void {
          // A round that was left in its countdown does not replace one that was played.
          if (replay.final.tick > 0 || problem) outcome.replay = () => formatMatchReplay(replay);
          outcome.problem = problem;
        },
      }),
  );
}

async function show(
  options: Options,
  output: Output,
  open: (context: Context, outcome: Outcome) => Screen,
): Promise<number> {
  const outcome: Outcome = {};
  const status = await runApp(options, output, (app) => open(app, outcome));
  const { replay, problem } = outcome;
  if (problem && replay)
    throw new Problem(joined([problem.text, keepFailedGame(options.record, replay())], "\n"));
  if (options.record && replay) writeReplay(options.record, replay());
  return status;
}
