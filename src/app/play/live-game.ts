import { type Game, gameOf, worldOf } from "../../engine/game.js";
import { type Direction, opposite } from "../../engine/grid.js";
import { Play } from "../../engine/play.js";
import { MoveLog } from "../../formats/replay/moves.js";
import { type Pace, playReplay, type Replay } from "../../formats/replay/replay.js";
import { Clock, hurried } from "../game/clock.js";
import { KeyDriver } from "../game/key-driver.js";

/** The moves of a game so far. If `final` is missing, the moves are replayed to find it. */
type Opening = Omit<Replay, "final"> & { readonly final?: Game };

/** One game that a person steers in real time. It joins the rules, the key queue and the clock. */
export class LiveGame {
  readonly seed: number;
  readonly pace: Pace;
  readonly play: Play;
  /** The opposite key was pressed while waiting. */
  warned = false;
  private readonly moves: MoveLog;
  private readonly keys: KeyDriver;
  private readonly clock: Clock;

  constructor(opening: Opening) {
    this.seed = opening.seed;
    this.pace = { tickMs: opening.tickMs, forgiving: opening.forgiving };
    this.keys = new KeyDriver(opening.forgiving);
    this.play = new Play(worldOf(opening.final ?? playReplay(opening)), [this.keys]);
    this.moves = new MoveLog(opening.moves);
    this.clock = new Clock(opening.tickMs);
  }

  get game(): Game {
    return gameOf(this.play.world);
  }

  /** The wait between ticks. Nothing that is stored depends on it. */
  get waitMs(): number {
    return this.clock.tickMs;
  }

  get hurrying(): boolean {
    return this.waitMs < this.pace.tickMs;
  }

  /** When the next tick is due; null while waiting, paused or over. */
  get dueAt(): number | null {
    return this.clock.dueAt;
  }

  /** Where the head points. A queued turn shows at once. */
  get facing(): Direction {
    return this.keys.turn ?? this.game.heading;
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
    this.keys.clear();
  }

  toggleHurry(now: number): void {
    this.clock.change(this.hurrying ? this.pace.tickMs : hurried(this.pace.tickMs), now);
  }

  steer(direction: Direction, now: number, repeat?: boolean): void {
    // A key still held from before must not start the game.
    if (this.dueAt === null && repeat) return;
    if (this.dueAt === null && direction === opposite(this.game.heading)) {
      this.warned = true;
      return;
    }
    this.start(now);
    this.keys.press(direction, this.game, now, repeat);
    if (this.keys.doomed) this.tick(now);
  }

  advance(now: number): void {
    if (this.clock.take(now)) this.tick(now);
  }

  private tick(now: number): void {
    const before = this.game;
    this.play.tick();
    const { game } = this;
    this.moves.add(game.move);
    if (game.status !== "playing") this.pause();
    else this.keys.ticked(before, game, now, this.waitMs);
  }
}
