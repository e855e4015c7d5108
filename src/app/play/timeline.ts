import type { Game } from "../../engine/game.js";
import type { Direction } from "../../engine/grid.js";
import { step } from "../../engine/step.js";

const CHECKPOINT_TICKS = 256;

/** Any tick of a game whose moves follow from its state, as a replay's and the autopilot's do. */
export class Timeline {
  private readonly checkpoints: Game[];
  private readonly nextMove: (game: Game) => Direction | null;
  private latest: Game;

  constructor(start: Game, nextMove: (game: Game) => Direction | null) {
    this.checkpoints = [start];
    this.latest = start;
    this.nextMove = nextMove;
  }

  /** The game at this tick, or at its end if that comes first. */
  at(tick: number): Game {
    const nearest = Math.min(Math.floor(tick / CHECKPOINT_TICKS), this.checkpoints.length - 1);
    let game = this.checkpoints[nearest] as Game;
    if (this.latest.tick > game.tick && this.latest.tick <= tick) game = this.latest;
    while (game.tick < tick && game.status === "playing") {
      game = step(game, this.nextMove(game));
      if (game.tick === this.checkpoints.length * CHECKPOINT_TICKS) this.checkpoints.push(game);
    }
    this.latest = game;
    return game;
  }
}
