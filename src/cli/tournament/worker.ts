// A worker is this same command in a process of its own. It plays the batches that it is sent, one at a time.
import { on } from "node:events";
import type { Design } from "../../engine/stage/design.js";
import { buildStage, type Stage } from "../../engine/stage/stage.js";
import type { GameResult, Terms } from "../../formats/wire/tournament-1.js";
import type { Language } from "../../text/text.js";
import { Output } from "../output.js";
import type { StartFailure } from "../runs/bot-judge.js";
import { BotPlayer } from "../runs/bot-player.js";
import { computerPlayer } from "../runs/match-players.js";
import { type Player, withPlayers } from "../runs/player.js";
import { markStillPlaying } from "./bot-records.js";
import { gameDigest } from "./game-digest.js";
import { referee } from "./referee.js";
import { Schedule, type ScheduledGame } from "./schedule.js";

/** In place of the STAGE, this tells `tournament` that it was started as a worker. */
export const WORKER = "(worker)";

/** A worker's first message. Each later one is a batch. */
export interface WorkerSetup {
  readonly terms: Terms;
  /** The design of each of `terms.stages`, with both snakes drawn. */
  readonly designs: readonly Design[];
  /** For each of `terms.players`, its working folder if it has one. */
  readonly folders: readonly (string | undefined)[];
  /** The bots that are known not to start, by name. */
  readonly startFailures: ReadonlyMap<string, StartFailure>;
  /** The value of `--startup`, which is no part of the terms. */
  readonly startup: number | undefined;
  readonly language: Language;
  /** The bots.json of the `--out` folder. Without a folder, no replay is kept. */
  readonly botsFile: string | undefined;
}

export interface PlayedGame {
  readonly result: GameResult;
  readonly replay: string | undefined;
  /** The bots in this game that turned out to be unable to start, by name. */
  readonly startFailures: readonly (readonly [string, StartFailure])[];
}

export type WorkerMessage = PlayedGame | "idle";

export async function work(): Promise<void> {
  let botsFile: string | undefined;
  // `disconnect` fires however the tournament ends. Exiting kills the bots, and the time is marked after
  // that.
  process.on("disconnect", () => process.once("exit", () => markStillPlaying(botsFile)).exit());
  const messages = on(process, "message");
  const [workerSetup] = (await messages.next()).value as [WorkerSetup];
  botsFile = workerSetup.botsFile;
  const schedule = new Schedule(workerSetup.terms);
  const stages = workerSetup.designs.map((design) => buildStage(design, 2));
  for await (const [batch] of messages) {
    await playBatch(batch, schedule, stages, workerSetup);
    send("idle");
  }
}

async function playBatch(
  batch: readonly ScheduledGame[],
  schedule: Schedule,
  stages: readonly Stage[],
  { terms, folders, startFailures, startup, language, botsFile }: WorkerSetup,
): Promise<void> {
  const output = new Output(language);
  const players = terms.players.map(({ name, player: id }, place) => {
    const settings = { name, folder: folders[place], isNamed: false, holdsErrors: true };
    const player = computerPlayer(id, settings, { timeout: terms.timeout, startup }, output);
    const failure = startFailures.get(name);
    if (failure && player instanceof BotPlayer) player.judge.disqualify(failure);
    return player;
  });
  await withPlayers(players, async () => {
    for (const game of batch) {
      const { number, seed, seating } = game;
      const bySeat = seating.map((place) => players[place] as Player);
      // Each player of a pair keeps its colour in either seat.
      const looks = seating[0] < seating[1] ? [0, 1] : [1, 0];
      const setup = { seed, lastTick: terms.maxTicks };
      const { replay, ...ruling } = await referee(stages[game.stage] as Stage, bySeat, setup, looks, output);
      const text = replay();
      const result = {
        game: number,
        stage: schedule.stageNameOf(game),
        seed,
        players: schedule.namesOf(game),
        ...ruling,
        digest: gameDigest(ruling, text),
      };
      send({ result, replay: botsFile && text, startFailures: bySeat.flatMap(startFailureOf) });
    }
  });
}

function startFailureOf(player: Player): PlayedGame["startFailures"] {
  const failure = player instanceof BotPlayer && player.judge.startFailure;
  return failure ? [[player.name, failure]] : [];
}

function send(message: WorkerMessage): void {
  process.send?.(message);
}
