import { once } from "node:events";
import { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { isDirection } from "../../engine/grid.js";
import { Play } from "../../engine/play.js";
import { MAX_SEED, seedAfter } from "../../engine/random.js";
import type { Stage } from "../../engine/stage/stage.js";
import { newWorld } from "../../engine/step.js";
import { isOver, type Move, type World } from "../../engine/world.js";
import { matchStageJson, matchStateJson } from "../../formats/wire/match-lines.js";
import { requestText } from "../../text/commands/bots.js";
import { formatJson, type Language, quoted, type Text } from "../../text/text.js";
import { stageLine } from "../reports/game-report.js";
import { botLine } from "./bot-player.js";
import type { GameSetup, Player, SeeingDriver } from "./player.js";

/** A longer line is cut and refused. No valid request comes near this length. */
const MAX_REQUEST_LENGTH = 1000;

/**
 * The games of `--stdio`, where the calling program sends a request and gets an answer. An answer is a
 * promise only if bots play too.
 */
export class RequestedGames {
  private readonly stage: Stage;
  private readonly players: readonly Player[];
  private readonly callers: readonly Player[];
  private readonly lastTick: number;
  private readonly language: Language;
  private nextSeed: number;
  private play: Play | undefined;
  private drivers: SeeingDriver[] = [];
  /** The callers' moves for the next tick, indexed by seat. */
  private moves: readonly Move[] = [];

  /** The players are in seat order, and the setup is that of the first game. */
  constructor(stage: Stage, players: readonly Player[], { seed, lastTick }: GameSetup, language: Language) {
    this.stage = stage;
    this.players = players;
    this.callers = players.filter(({ isCaller }) => isCaller);
    this.nextSeed = seed;
    this.lastTick = lastTick;
    this.language = language;
  }

  answer(line: string): string | Promise<string> {
    const [request, another] = line.length > MAX_REQUEST_LENGTH ? [] : fieldsOf(line);
    if (request?.[0] === "reset" && !another) return this.reset(request[1] ?? this.nextSeed);
    if (request?.[0] === "step" && !another) return this.step(request[1]);
    return this.error(requestText.unknown(quoted(line.trim())));
  }

  private reset(seed: unknown): string | Promise<string> {
    if (typeof seed !== "number" || !Number.isInteger(seed) || seed < 0 || seed > MAX_SEED)
      return this.error(requestText.badSeed(JSON.stringify(seed), MAX_SEED));
    const { stage, players, lastTick, language } = this;
    return this.afterBots(() => {
      // Bots are told that an unfinished game has ended, or they would read the next game as part of it.
      if (this.play?.goesOnTo(lastTick))
        for (const [seat, driver] of this.drivers.entries()) driver.stop?.(this.play.world, seat, "lost");
      this.nextSeed = seedAfter(seed, 1);
      this.drivers = players.map((player, seat) =>
        player.isCaller ? { move: () => this.moves[seat] ?? null } : player.driver({ seed, lastTick }),
      );
      this.play = new Play(newWorld(stage, seed), this.drivers);
      const names = players.map(({ name }) => name);
      const first =
        players.length > 1
          ? formatJson(matchStageJson(stage, seed, names, language))
          : stageLine(stage, seed, language);
      return `${first}\n${this.show(this.play.world)}`;
    });
  }

  private step(given: unknown): string | Promise<string> {
    const { play, players, callers } = this;
    const list = Array.isArray(given) && players.length > 1 ? given : [given];
    if (list.length !== callers.length)
      return this.error(requestText.badMoves(JSON.stringify(given), callers.length));
    const moves = list.map((move) => (typeof move === "string" ? move.toLowerCase() : move));
    const bad = moves.findIndex((move) => move !== null && !isDirection(move));
    if (bad >= 0) return this.error(requestText.badMove(JSON.stringify(list[bad])));
    if (!play?.goesOnTo(this.lastTick)) return this.error(requestText.noGame);
    this.moves = players.map(({ isCaller }) => (isCaller ? moves.shift() : null));
    return this.afterBots(() => {
      play.tick();
      return this.show(play.world);
    });
  }

  /** Calls `next` once the bots have answered the state that they were last shown. */
  private afterBots(next: () => string): string | Promise<string> {
    const { play } = this;
    return play?.hasThinkers && !isOver(play.world) ? play.think().then(next) : next();
  }

  /** Shows a state to the players, and gives the caller's line for it. */
  private show(world: World): string {
    if (this.players.length === 1) return botLine(world, 0, this.lastTick);
    for (const [seat, driver] of this.drivers.entries()) driver.see?.(world, seat);
    const isTruncated = world.tick === this.lastTick && !isOver(world);
    return JSON.stringify({ ...matchStateJson(world), ...(isTruncated && { truncated: true }) });
  }

  private error(text: Text): string {
    return formatJson({ error: text[this.language] });
  }
}

function fieldsOf(line: string): [string, unknown][] {
  try {
    return Object.entries(JSON.parse(line.trim()));
  } catch {
    return [];
  }
}

/** Answers each line of standard input until it ends. A `for await` over the input would cost more than the step itself. */
export function serveStdio(games: RequestedGames): Promise<void> {
  const { stdin, stdout } = process;
  let unread = "";
  const take = async (text: string): Promise<void> => {
    const lines = (unread + text).split("\n");
    unread = (lines.pop() as string).slice(0, MAX_REQUEST_LENGTH + 1);
    for (const line of lines) {
      const answer = games.answer(line);
      stdout.write(`${typeof answer === "string" ? answer : await answer}\n`);
    }
    if (stdout.writableNeedDrain) await once(stdout, "drain");
  };
  const requests = new Writable({
    decodeStrings: false,
    write: (text: string, _, done) => void take(text).then(() => done(), done),
    final: (done) => void take(unread.trim() && "\n").then(() => done(), done),
  });
  return pipeline(stdin.setEncoding("utf8"), requests);
}
