import { type Game, gameOf } from "../../engine/game.js";
import { DIRECTIONS, type Direction } from "../../engine/grid.js";
import { newWorld, stepWorld } from "../../engine/step.js";
import type { World } from "../../engine/world.js";
import { formatMove, moveAfter } from "../../formats/replay/moves.js";
import type { Pace, Replay } from "../../formats/replay/replay.js";
import { SPEEDS } from "../../formats/replay/speed.js";

/** Every game by turns is stored at this pace, so a puzzle has one record. Its replay runs at this speed. */
export const TURN_PACE: Pace = { tickMs: SPEEDS.brisk, forgiving: false };

/** A world, and the moves that led to it. */
export interface Snapshot {
  readonly world: World;
  readonly before: Snapshot | null;
}

/** What the latest command did. */
export type Turn =
  | { readonly kind: "start" | "restart" }
  | { readonly kind: "move" | "undo" | "redo"; readonly from: Snapshot }
  /** `crash` is what the refused move would have led to. */
  | { readonly kind: "bump"; readonly direction: Direction; readonly crash: Game };

/** One game played a move at a time. It never holds a dead snake, since a fatal move is refused. */
export class TurnHistory {
  readonly seed: number;
  current: Snapshot;
  turn: Turn = { kind: "start" };
  private readonly start: Snapshot;
  /** The undo and redo stacks, each with its next entry last. A restart is one entry, like a move. */
  private readonly past: Snapshot[] = [];
  private future: Snapshot[] = [];

  /** `undone` holds the moves that follow `moves` and can be redone. */
  constructor({ stage, seed, moves }: Pick<Replay, "stage" | "seed" | "moves">, undone = "") {
    this.seed = seed;
    this.start = { world: newWorld(stage, seed), before: null };
    this.current = this.start;
    const all = moves + undone;
    for (let tick = 0; tick < all.length; tick++) this.move(moveAfter(all, tick) ?? this.game.heading);
    while (this.game.tick > moves.length) this.undo();
    this.turn = { kind: "start" };
  }

  get game(): Game {
    return gameOf(this.current.world);
  }

  /** Every position from the start to now, without those that were undone. */
  get games(): Game[] {
    return gamesTo(this.current);
  }

  get replay(): Replay {
    const { game, seed } = this;
    return { ...TURN_PACE, stage: game.stage, seed, moves: movesTo(this.current), final: game };
  }

  /** The moves to store for redo: as far as any restart, or those that a restart has just taken back. */
  get undone(): string {
    const beforeRestart = this.current === this.start && !this.canRedo ? this.past.at(-1) : undefined;
    if (beforeRestart) return movesTo(beforeRestart);
    const moves = this.future.map(({ world }) => gameOf(world).move);
    return moves
      .slice(moves.lastIndexOf(null) + 1)
      .map(formatMove)
      .reverse()
      .join("");
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Every move would be refused. */
  get isStuck(): boolean {
    const { world } = this.current;
    return DIRECTIONS.every((direction) => gameOf(stepWorld(world, [direction])).status === "dead");
  }

  move(direction: Direction): void {
    const from = this.current;
    if (this.game.status !== "playing") return;
    const world = stepWorld(from.world, [direction]);
    const game = gameOf(world);
    if (game.status === "dead") {
      this.turn = { kind: "bump", direction, crash: game };
      return;
    }
    // Making by hand the move that was just undone keeps the rest for redo.
    const undone = this.future.pop();
    const isSame = undone?.before === from && gameOf(undone.world).move === direction;
    if (!isSame) this.future = [];
    this.goOnTo(isSame ? undone : { world, before: from }, { kind: "move", from });
  }

  undo(): void {
    const from = this.current;
    const earlier = this.past.pop();
    if (!earlier) return;
    this.future.push(from);
    this.current = earlier;
    this.turn = { kind: "undo", from };
  }

  redo(): void {
    const later = this.future.pop();
    if (later) this.goOnTo(later, { kind: "redo", from: this.current });
  }

  restart(): void {
    if (this.current === this.start) return;
    this.future = [];
    this.goOnTo(this.start, { kind: "restart" });
  }

  private goOnTo(current: Snapshot, turn: Turn): void {
    this.past.push(this.current);
    this.current = current;
    this.turn = turn;
  }
}

function gamesTo(last: Snapshot): Game[] {
  const games: Game[] = [];
  for (let at: Snapshot | null = last; at; at = at.before) games.push(gameOf(at.world));
  return games.reverse();
}

function movesTo(last: Snapshot): string {
  const [, ...games] = gamesTo(last);
  return games.map(({ move }) => formatMove(move)).join("");
}
