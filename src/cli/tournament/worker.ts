// A worker is this same command in a process of its own. It plays the batches that it is sent, one at a time.
import { on } from "node:events";
import type { Design } from "../../engine/stage/design.js";
import { buildStage, type Stage } from "../../engine/stage/stage.js";
import type { GameResult, Terms } from "../../formats/wire/tournament-1.js";
import type { Language } from "../../text/text.js";
import { Output } from "../output.js";
import { computerPlayer } from "../runs/match-players.js";
import { type Player, withPlayers } from "../runs/player.js";
import { referee } from "./referee.js";
import { Schedule, type ScheduledGame } from "./schedule.js";

/** In place of the STAGE, this tells `tournament` that it was started as a worker. */
export const WORKER = "(worker)";

/** A worker's first message. Each later one is a batch. */
export interface Briefing {
  readonly terms: Terms;
  /** For each of `terms.stages`, with both snakes drawn. */
  readonly designs: readonly Design[];
  /** The value of `--startup`, which is no part of the terms. */
  readonly startup: number | undefined;
  readonly language: Language;
  readonly keepsReplays: boolean;
}

export interface PlayedGame {
  readonly result: GameResult;
  readonly replay: string | undefined;
}

export type WorkerMessage = PlayedGame | "idle";

export async function work(): Promise<void> {
  // However the tournament ends, this is heard, and an exit kills the bots.
  process.on("disconnect", () => process.exit());
  const messages = on(process, "message");
  const [briefing] = (await messages.next()).value as [Briefing];
  const schedule = new Schedule(briefing.terms);
  const stages = briefing.designs.map((design) => buildStage(design, 2));
  for await (const [batch] of messages) {
    await playBatch(batch, schedule, stages, briefing);
    send("idle");
  }
}

async function playBatch(
  batch: readonly ScheduledGame[],
  schedule: Schedule,
  stages: readonly Stage[],
  { terms, startup, language, keepsReplays }: Briefing,
): Promise<void> {
  const output = new Output(language);
  const players = terms.players.map(({ name, player }) =>
    computerPlayer(
      player,
      { name, isNamed: false, holdsErrors: true },
      { timeout: terms.timeout, startup },
      output,
    ),
  );
  await withPlayers(players, async () => {
    for (const game of batch) {
      const { number, seed, seating } = game;
      const bySeat = seating.map((place) => players[place] as Player);
      // Each of a pair keeps its colour from either seat.
      const looks = seating[0] < seating[1] ? [0, 1] : [1, 0];
      const setup = { seed, lastTick: terms.maxTicks };
      const { replay, ...ruling } = await referee(stages[game.stage] as Stage, bySeat, setup, looks, output);
      const result = {
        game: number,
        stage: schedule.stageNameOf(game),
        seed,
        players: schedule.namesOf(game),
        ...ruling,
      };
      send({ result, replay: keepsReplays ? replay() : undefined });
    }
  });
}

function send(message: WorkerMessage): void {
  process.send?.(message);
}
