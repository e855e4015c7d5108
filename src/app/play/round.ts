import { type Game, gameOf, worldOf } from "../../engine/game.js";
import { type Direction, opposite } from "../../engine/grid.js";
import { Play } from "../../engine/play.js";
import { MoveLog } from "../../formats/replay/moves.js";
import { type Pace, playReplay, type Replay } from "../../formats/replay/replay.js";
import { Clock } from "./clock.js";
import { Steering } from "./steering.js";

/** A game so far: a replay that need not say how it ends. */
export type Opening = Omit<Replay, "final"> & { readonly final?: Game };

/** One game steered by a person in real time: the rules, the key queue and the clock, joined. */
export class Round {
  readonly seed: number;
  readonly pace: Pace;
  readonly play: Play;
  /** The opposite key was pressed while waiting. */
  warned = false;
  private readonly moves: MoveLog;
  private given: Direction | null = null;
  private steering = new Steering();
  private readonly clock: Clock;

  constructor(opening: Opening) {
    this.seed = opening.seed;
    this.pace = { tickMs: opening.tickMs, forgiving: opening.forgiving };
    this.play = new Play(worldOf(opening.final ?? playReplay(opening)), [{ move: () => this.given }]);
    this.moves = new MoveLog(opening.moves);
    this.clock = new Clock(opening.tickMs);
  }

  get game(): Game {
    return gameOf(this.play.world);
  }

  /** When the next tick is due; null while waiting, paused or over. */
  get dueAt(): number | null {
    return this.clock.dueAt;
  }

  /** Where the head points: a waiting turn shows at once. */
  get facing(): Direction {
    return this.steering.next ?? this.game.heading;
  }

  get replay(): Replay {
    return {
      ...this.pace,
      stage: this.game.stage,
      seed: this.seed,
      moves: String(this.moves),
      final: this.game,
    };
  }

  start(now: number): void {
    this.warned = false;
    if (this.dueAt === null && this.game.status === "playing") this.clock.start(now);
  }

  pause(): void {
    this.clock.stop();
    this.steering = new Steering();
  }

  steer(direction: Direction, now: number, repeat?: boolean): void {
    if (this.dueAt === null && direction === opposite(this.game.heading)) {
      this.warned = true;
      return;
    }
    this.start(now);
    const reversed = this.steering.press(direction, this.game.heading, now, repeat) === "reverse";
    if (reversed && !this.pace.forgiving) this.tick(direction, now);
  }

  advance(now: number): void {
    if (this.clock.take(now)) this.tick(this.steering.take(), now);
  }

  private tick(direction: Direction | null, now: number): void {
    const entered = direction ?? this.game.heading;
    this.given = direction;
    this.play.tick();
    this.moves.add(direction);
    if (this.game.status !== "playing") this.pause();
    else if (this.game.heading !== entered)
      this.steering.turnedByGate(this.game.heading, now, this.pace.tickMs);
  }
}
