import { createHash } from "node:crypto";
import { type Summary, Tally } from "../../analysis/tally.js";
import type { Game } from "../../engine/game.js";
import { Comparison } from "./comparison.js";
import type { SoloGame } from "./solo-game.js";

const LOST_SEEDS_NAMED = 10;

/** How one player's solo games ended. */
export class PlayerResults extends Tally {
  /** The first few seeds that were not cleared. */
  readonly lostSeeds: number[] = [];
  firstLoss: Game | undefined;
  totalLength = 0;
  forfeits = 0;
  /** It is false for a bot that cannot start. */
  started = true;

  addGame({ game, forfeit }: SoloGame, seed: number): void {
    this.add(game);
    this.totalLength += game.score.bestLength;
    if (forfeit) this.forfeits++;
    if (forfeit?.started === false) this.started = false;
    if (game.status === "cleared") return;
    this.firstLoss ??= game;
    if (this.lostSeeds.length < LOST_SEEDS_NAMED) this.lostSeeds.push(seed);
  }

  /** A forfeit stops a game that is still playing, but it is a loss and not an unfinished game. */
  override summary(): Summary {
    const summary = super.summary();
    return { ...summary, dead: summary.dead + this.forfeits, unfinished: summary.unfinished - this.forfeits };
  }
}

/** A player's games, beside those of the one that it is compared with, if any. */
export class Results {
  readonly own = new PlayerResults();
  readonly other = new PlayerResults();
  readonly comparison = new Comparison();
  /** The seeds that the comparison leaves out, because both players repeated their games of an earlier seed. */
  repeats = 0;
  private readonly compared = new Set<string>();

  get isCompared(): boolean {
    return this.other.games > 0;
  }

  /** `stage` tells one stage of the run from another. */
  add(stage: number, seed: number, own: SoloGame, other: SoloGame | undefined): void {
    this.own.addGame(own, seed);
    if (!other) return;
    this.other.addGame(other, seed);
    const pair = createHash("sha256").update(`${stage}${own.course}${other.course}`).digest("base64");
    if (this.compared.has(pair)) this.repeats++;
    else this.comparison.add(own.game, other.game);
    this.compared.add(pair);
  }
}
