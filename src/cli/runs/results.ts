import { Tally } from "../../analysis/tally.js";
import type { Game } from "../../engine/game.js";
import { Comparison } from "./comparison.js";

const LOST_SEEDS_NAMED = 10;

/** How one player's solo games ended. */
export class PlayerResults extends Tally {
  /** The first few that were not cleared. */
  readonly lostSeeds: number[] = [];
  totalLength = 0;

  addGame(game: Game, seed: number): void {
    this.add(game);
    this.totalLength += game.score.bestLength;
    if (game.status !== "cleared" && this.lostSeeds.length < LOST_SEEDS_NAMED) this.lostSeeds.push(seed);
  }
}

/** A player's games, beside those of the one that it is compared with, if any. */
export class Results {
  readonly own = new PlayerResults();
  readonly other = new PlayerResults();
  readonly comparison = new Comparison();

  get isCompared(): boolean {
    return this.other.games > 0;
  }

  add(seed: number, own: Game, other: Game | undefined): void {
    this.own.addGame(own, seed);
    if (!other) return;
    this.other.addGame(other, seed);
    this.comparison.add(own, other);
  }
}
