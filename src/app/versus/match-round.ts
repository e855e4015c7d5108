import { type Direction, opposite } from "../../engine/grid.js";
import { type Driver, Play } from "../../engine/play.js";
import type { Stage } from "../../engine/stage/stage.js";
import { newWorld } from "../../engine/step.js";
import { isOver, isPlaying, type Snake, type World } from "../../engine/world.js";
import { MatchLog, type MatchReplay } from "../../formats/replay/match-replay.js";
import { recordedMoves } from "../../formats/replay/moves.js";
import type { Pace } from "../../formats/replay/replay.js";
import { POLL_MS, Thinking } from "../computer/thinking.js";
import { Clock, hurried } from "../game/clock.js";
import type { Entrant } from "../game/entrants.js";
import { KeyDriver } from "../game/key-driver.js";

const COUNT_FROM = 3;
const COUNT_MS = 650;
/** Rivals may circle for ever, so a round that goes on this long after the last person is out is called off. */
const MOST_TICKS_WITHOUT_PEOPLE = 1000;
/** Skipping plays only this many ticks at a time, so that keys are still handled at once. */
const TICKS_SKIPPED_AT_ONCE = 20;

export interface RoundOpening {
  readonly stage: Stage;
  readonly seed: number;
  readonly pace: Pace;
  readonly seated: readonly Entrant[];
  readonly looks: readonly number[];
  /** The series' rounds before this one. */
  readonly earlier: readonly MatchReplay[];
  /** The round as far as it was played, if it is being resumed. */
  readonly played?: MatchReplay;
  see(world: World): void;
}

/**
 * One round of a match in real time: a countdown, then ticks in which all snakes move at once. Its lists are
 * in seat order.
 */
export class MatchRound {
  readonly play: Play;
  readonly thinking: Thinking;
  readonly seed: number;
  readonly pace: Pace;
  readonly players: readonly string[];
  readonly looks: readonly number[];
  readonly earlier: readonly MatchReplay[];
  /** Null in play, in a pause and at the end. */
  countdown: number | null = null;
  /** The rest of the round is being played as fast as possible. */
  isSkipping = false;
  private readonly keys: readonly (KeyDriver | undefined)[];
  private readonly clock: Clock;
  private readonly log = new MatchLog();
  private readonly onWorld: (world: World) => void;
  private lookAgainAt = 0;
  /** The tick at which the latest countdown began. */
  private startTick = 0;
  /** The tick in which the last person was knocked out. */
  private peopleOutAt: number | undefined;

  constructor({ stage, seed, pace, seated, looks, earlier, played, see }: RoundOpening) {
    this.seed = seed;
    this.pace = pace;
    this.players = seated.map(({ id }) => id);
    this.looks = looks;
    this.earlier = earlier;
    this.onWorld = see;
    this.keys = seated.map(({ driver }) => (driver ? undefined : new KeyDriver(pace.forgiving)));
    // The drivers come first, since a bot must be shown tick 0.
    const drivers = seated.map(({ driver }, seat) => this.keys[seat] ?? (driver?.(seed) as Driver));
    const past = new Play(newWorld(stage, seed), played?.moves.map(recordedMoves) ?? []);
    for (this.see(past.world); past.goesOnTo(played?.final.tick ?? 0); this.see(past.world)) past.tick();
    this.play = new Play(past.world, drivers);
    this.thinking = new Thinking(this.play);
    this.clock = new Clock(COUNT_MS);
  }

  get replay(): MatchReplay {
    const { seed, pace, players, looks, earlier } = this;
    const stopped = this.isCalledOff ? { forfeits: [] } : undefined;
    return this.log.replay({ seed, tickMs: pace.tickMs, players, looks, earlier, stopped });
  }

  get arePeopleOut(): boolean {
    return this.peopleOutAt !== undefined;
  }

  get canSkip(): boolean {
    return this.arePeopleOut && this.dueAt !== null && !this.isSkipping;
  }

  get isCalledOff(): boolean {
    const { world } = this.play;
    return world.tick - (this.peopleOutAt ?? world.tick) >= MOST_TICKS_WITHOUT_PEOPLE && !isOver(world);
  }

  /** It is over, has been called off, or has stopped because a player failed. */
  get hasEnded(): boolean {
    return (
      isOver(this.play.world) || this.isCalledOff || (this.paused && this.thinking.problem !== undefined)
    );
  }

  get paused(): boolean {
    return this.clock.dueAt === null;
  }

  /** When the next tick is due; null in the countdown too. */
  get dueAt(): number | null {
    return this.countdown === null ? this.clock.dueAt : null;
  }

  /** Once every person is out, the rest is hurried through. */
  get waitMs(): number {
    return this.arePeopleOut ? hurried(this.pace.tickMs) : this.pace.tickMs;
  }

  get turns(): (Direction | undefined)[] {
    return this.keys.map((keys) => keys?.turn);
  }

  wakeAt(): number | null {
    const { dueAt } = this.clock;
    return dueAt === null ? null : this.isSkipping ? this.lookAgainAt : Math.max(dueAt, this.lookAgainAt);
  }

  /**
   * A countdown follows a pause too, so that the other player has time to get their hands back on the keys.
   */
  start(now: number): void {
    if (!this.paused || this.hasEnded) return;
    this.countdown = COUNT_FROM;
    this.startTick = this.play.world.tick;
    this.clock.tickMs = COUNT_MS;
    this.clock.start(now);
    this.thinking.isDone();
  }

  pause(): void {
    this.clock.stop();
    this.countdown = null;
    this.isSkipping = false;
    for (const keys of this.keys) keys?.clear();
  }

  skip(now: number): void {
    this.isSkipping = true;
    this.lookAgainAt = now;
  }

  steer(look: number, direction: Direction, now: number, repeat?: boolean): void {
    // A key that is still held from before must not end a pause.
    if (!repeat) this.start(now);
    const seat = this.looks.indexOf(look);
    const snake = this.play.world.snakes[seat] as Snake;
    const keys = this.keys[seat];
    // Until the snakes move, the opposite key is ignored, even if it is still held when play starts.
    const isSlip =
      repeat || this.countdown !== null || (this.play.world.tick === this.startTick && !keys?.turn);
    if (this.paused || (isSlip && direction === opposite(snake.heading))) return;
    // In the countdown, the last key is the one that counts.
    if (this.countdown !== null) keys?.clear();
    keys?.press(direction, snake, now, repeat);
  }

  advance(now: number): void {
    if (this.countdown !== null) {
      if (this.clock.take(now)) this.countDown(now);
    } else if (this.thinking.problem) this.pause();
    else if (!this.thinking.isDone()) this.lookAgainAt = now + POLL_MS;
    else if (this.isSkipping) this.skipAhead(now);
    else if (this.clock.take(now)) this.tick(now);
  }

  private skipAhead(now: number): void {
    for (let ticks = 0; ticks < TICKS_SKIPPED_AT_ONCE && this.isSkipping && this.thinking.isDone(); ticks++)
      this.tick(now);
    this.lookAgainAt = now;
  }

  private see(world: World): void {
    const people = world.snakes.filter((_, seat) => this.keys[seat]);
    if (people.length > 0 && !people.some(isPlaying)) this.peopleOutAt ??= world.tick;
    this.log.add(world);
    this.onWorld(world);
  }

  private countDown(now: number): void {
    this.countdown = this.countdown === 1 ? null : (this.countdown as number) - 1;
    if (this.countdown !== null) return;
    this.clock.tickMs = this.waitMs;
    this.clock.start(now);
  }

  private tick(now: number): void {
    const before = this.play.world;
    this.play.tick();
    const { world } = this.play;
    this.see(world);
    for (const [seat, keys] of this.keys.entries())
      keys?.ticked(before.snakes[seat] as Snake, world.snakes[seat] as Snake, now, this.pace.tickMs);
    if (this.hasEnded) this.pause();
    else {
      this.clock.change(this.waitMs, now);
      this.thinking.isDone();
    }
  }
}
