import FlatQueue from "flatqueue";
import type { Game } from "../engine/game.js";
import { DIRECTIONS, opposite } from "../engine/grid.js";
import { indexOf } from "../engine/stage/board.js";
import { step } from "../engine/step.js";
import { headOf, type Move } from "../engine/world.js";
import { formatMove } from "../formats/replay/moves.js";
import type { LowerBound } from "./bounds/lower-bound.js";

/** How the exact search and the scouts' searches differ. */
export interface Strategy {
  readonly bound: LowerBound;
  readonly keyOf: (game: Game) => string;
  /** The moves that a game is thought to need, given its bound. The game that promises the earliest clear is tried first. */
  readonly guess: (game: Game, bound: number) => number;
}

/** When two games have the same estimate, the one with more moves behind it goes first, as it is nearer to a clear. */
const TIE_BREAK = 2 ** -24;

/**
 * Generous estimates of memory use in V8. A state's key is kept for ever, and its whole game until its moves have
 * been tried.
 */
const BYTES = { state: 130, character: 2, game: 260, cell: 8 };

/**
 * An A* search that uses the engine's own `step`. If the guess is the lower bound and the keys cover the whole snake,
 * the clear that it ends with is a shortest one.
 */
export class Search {
  /** How many games it has looked at. */
  states = 0;
  /** About how much memory it holds. */
  bytes = 0;
  /** The moves of its latest clear, from the game that it was last given. */
  clear: string | null = null;
  /** It looks only for clears before this tick. */
  tickToBeat = Number.POSITIVE_INFINITY;
  private readonly strategy: Strategy;
  private readonly queue = new FlatQueue<number>();
  /**
   * Each state's number, looked up by the head's cell and then by key. One huge map would freeze the page whenever it
   * was resized.
   */
  private readonly numbers = new Map<number, Map<string, number>>();
  /** These four arrays are indexed by a state's number. */
  private readonly waiting: (Game | null)[] = [];
  private readonly ticks: number[] = [];
  private readonly parents: number[] = [];
  private readonly moves: Move[] = [];
  /** The states with lower numbers are known to be lost at any tick. */
  private lostBelow = 0;
  private start = 0;

  constructor(strategy: Strategy) {
    this.strategy = strategy;
  }

  /** The estimated tick of the clear for the next game in the queue, or `Infinity` if the queue is empty. */
  get promisedTick(): number {
    return Math.ceil(this.queue.peekValue() ?? Number.POSITIVE_INFINITY);
  }

  /** Searches from this game. After a search that found nothing it may be given another, and skips what is known to be lost. */
  begin(game: Game): void {
    this.start = this.ticks.length;
    if (game.stage.limit === 0) this.lostBelow = this.start;
    this.add(game, this.start);
  }

  /** Tries each move of the most promising game, and gives the `Work` that it took. */
  expand(): number {
    const number = this.queue.pop() as number;
    const game = this.take(number);
    if (!game) return 0.2;
    const back = opposite(game.heading);
    for (const direction of DIRECTIONS) {
      if (direction === back) continue;
      const next = step(game, direction);
      if (next.status === "playing") this.add(next, number);
      else if (next.status === "cleared" && next.tick < this.tickToBeat) {
        this.tickToBeat = next.tick;
        this.clear = this.movesTo(number) + formatMove(direction);
      }
    }
    return 2 + (game.snake.length + game.items.length) / 16;
  }

  private add(game: Game, parent: number): void {
    const { bound, keyOf, guess } = this.strategy;
    this.states++;
    const least = bound(game);
    if (game.tick + least >= this.tickToBeat) return;
    const head = indexOf(game.stage, headOf(game));
    let numbers = this.numbers.get(head);
    if (!numbers) {
      numbers = new Map();
      this.numbers.set(head, numbers);
    }
    const key = keyOf(game);
    const known = numbers.get(key);
    if (known !== undefined) {
      if (known < this.lostBelow || (this.ticks[known] as number) <= game.tick) return;
      this.take(known);
    }
    const number = this.ticks.length;
    numbers.set(key, number);
    this.waiting.push(game);
    this.ticks.push(game.tick);
    this.parents.push(parent);
    this.moves.push(game.move);
    this.queue.push(number, game.tick + guess(game, least) - game.tick * TIE_BREAK);
    this.bytes += BYTES.state + BYTES.character * key.length + bytesOf(game);
  }

  /** Null if it has been taken already. */
  private take(number: number): Game | null {
    const game = this.waiting[number] as Game | null;
    this.waiting[number] = null;
    if (game) this.bytes -= bytesOf(game);
    return game;
  }

  private movesTo(last: number): string {
    const letters: string[] = [];
    for (let number = last; number !== this.start; number = this.parents[number] as number)
      letters.push(formatMove(this.moves[number] as Move));
    return letters.reverse().join("");
  }
}

function bytesOf({ snake, items }: Game): number {
  return BYTES.game + BYTES.cell * (snake.length + items.length);
}
