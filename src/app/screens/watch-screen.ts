import { AUTOPILOT } from "../../autopilot/driver.js";
import { type Game, gameOf } from "../../engine/game.js";
import { newWorld } from "../../engine/step.js";
import type { World } from "../../engine/world.js";
import { recordedMoves } from "../../formats/replay/moves.js";
import type { Replay } from "../../formats/replay/replay.js";
import { MIN_TICK_MS, SPEEDS, speedBeside } from "../../formats/replay/speed.js";
import { actionText, gameText } from "../../text/game.js";
import type { Text } from "../../text/text.js";
import { type Level, levelAfter, stageOf } from "../campaigns/campaign.js";
import { clamp } from "../clamp.js";
import { directionOf } from "../keys.js";
import { speedFact, ticksText } from "../labels.js";
import { boardView } from "../play/board-view.js";
import { Clock } from "../play/clock.js";
import { endBanner, panelsView, placeFacts } from "../play/game-view.js";
import { Timeline } from "../play/timeline.js";
import type { Action, Banner, GameView } from "../view.js";
import type { Command, Context, Screen } from "./screen.js";

const WATCHING_SPEEDS = [1000, ...Object.values(SPEEDS), 45, MIN_TICK_MS];
const JUMP_TICKS = 20;

/** A game to watch. */
interface Film {
  readonly title: Text;
  readonly facts: readonly Text[];
  readonly seed: number;
  readonly timeline: Timeline;
  /** Null where it is not known before it is played. */
  readonly lastTick: number | null;
  /** The speed that it was played at, which its times are given in. */
  readonly tickMs: number;
  readonly sequel?: () => Film;
}

export function watchReplay(context: Context, replay: Replay, tickMs = replay.tickMs): Screen {
  const { stage, seed, moves } = replay;
  const timeline = new Timeline(newWorld(stage, seed), [recordedMoves(moves)]);
  const film = {
    title: gameText.replay,
    facts: [],
    seed,
    timeline,
    lastTick: moves.length,
    tickMs: replay.tickMs,
  };
  return new WatchScreen(context, film, tickMs);
}

export function watchAutopilot(context: Context, first: Level): Screen {
  // The default speed leaves a person time to think, which is dull to watch.
  const tickMs = Math.min(context.preferences.current.tickMs, SPEEDS.fast);
  const filmOf = (level: Level): Film => {
    const seed = context.seedFor(level);
    const timeline = new Timeline(newWorld(stageOf(level), seed), [AUTOPILOT]);
    const next = levelAfter(level);
    const sequel = next ? (): Film => filmOf(next) : undefined;
    return {
      title: gameText.autopilot,
      facts: placeFacts(level),
      seed,
      timeline,
      lastTick: null,
      tickMs,
      sequel,
    };
  };
  return new WatchScreen(context, filmOf(first), tickMs);
}

/** Plays a replay or the autopilot's game, with pause, steps, seeking and speed. */
class WatchScreen implements Screen {
  private readonly context: Context;
  private readonly clock: Clock;
  private film: Film;
  private world: World;
  private previous: World | null = null;

  constructor(context: Context, film: Film, tickMs: number) {
    this.context = context;
    this.film = film;
    this.world = film.timeline.at(0);
    this.clock = new Clock(tickMs);
  }

  shown(now: number): void {
    if (!this.atEnd) this.clock.start(now);
  }

  handle(command: Command, now: number): void {
    if (command.type === "interrupt") this.clock.stop();
    else if (command.type === "seek") this.seek(command.tick);
    else if (command.type === "key") this.key(command.key, now);
  }

  wakeAt(): number | null {
    return this.clock.dueAt;
  }

  advance(now: number): void {
    if (!this.clock.take(now)) return;
    const { world } = this;
    this.seek(world.tick + 1);
    this.previous = world;
  }

  view(): GameView {
    const { game, previous, film } = this;
    const { dueAt, tickMs } = this.clock;
    return Object.assign(panelsView(game, film.tickMs, dueAt !== null), {
      facts: [...film.facts, speedFact(tickMs), gameText.seed(film.seed)],
      board: boardView(this.world, previous),
      dueAt,
      tickMs,
      banner: this.banner(),
      playback: { lastTick: film.lastTick },
      actions: this.actions(),
    });
  }

  private key(pressed: string, now: number): void {
    const { clock, film, game } = this;
    const key = directionOf(pressed, this.context.preferences.current.keys) ?? pressed;
    if (key === "q" || key === "escape") this.context.close();
    else if (key === "enter" && this.atEnd && film.sequel) {
      this.film = film.sequel();
      this.playFrom(0, now);
    } else if (key === "space" || key === "p" || key === "enter") {
      if (clock.dueAt === null) this.playFrom(this.atEnd ? 0 : game.tick, now);
      else clock.stop();
    } else if (key === "r") this.playFrom(0, now);
    else if (key === "left" || key === "right") {
      clock.stop();
      this.seek(game.tick + (key === "left" ? -1 : 1));
    } else if (key === "up" || key === "down") {
      clock.tickMs = speedBeside(WATCHING_SPEEDS, clock.tickMs, key === "up" ? 1 : -1) ?? clock.tickMs;
      if (clock.dueAt !== null) clock.start(now);
    } else this.seek(this.tickFor(key));
  }

  private tickFor(key: string): number {
    const { tick } = this.game;
    const { lastTick } = this.film;
    if (key === "[" || key === "pageup") return tick - JUMP_TICKS;
    if (key === "]" || key === "pagedown") return tick + JUMP_TICKS;
    if (key === "home") return 0;
    if (key === "end") return lastTick ?? tick;
    return lastTick !== null && /^\d$/.test(key) ? Math.floor((lastTick * Number(key)) / 10) : tick;
  }

  private playFrom(tick: number, now: number): void {
    this.seek(tick);
    this.shown(now);
  }

  private seek(tick: number): void {
    this.world = this.film.timeline.at(clamp(tick, 0, this.film.lastTick ?? tick));
    this.previous = null;
    if (this.atEnd) this.clock.stop();
  }

  private get game(): Game {
    return gameOf(this.world);
  }

  private get atEnd(): boolean {
    return this.game.status !== "playing" || this.game.tick === this.film.lastTick;
  }

  private banner(): Banner {
    const { game, film } = this;
    if (game.status !== "playing") return endBanner(game, [film.title, ticksText(game.tick, film.tickMs)]);
    const stopped = this.clock.dueAt === null ? [this.atEnd ? gameText.endOfReplay : gameText.paused] : [];
    return {
      tone: "calm",
      title: film.title,
      lines: [gameText.atTick(game.tick, film.lastTick), ...stopped],
    };
  }

  private actions(): Action[] {
    const toggle = { keys: ["space"], label: this.clock.dueAt === null ? actionText.play : actionText.pause };
    return [
      this.atEnd && this.film.sequel ? { keys: ["enter"], label: actionText.next } : toggle,
      { keys: ["left", "right"], label: actionText.step },
      {
        keys: this.film.lastTick === null ? ["[", "]"] : ["[", "]", "0-9"],
        label: actionText.seek,
        hintOnly: true,
      },
      { keys: ["down", "up"], label: actionText.speed },
      { keys: ["q"], label: actionText.leave },
    ];
  }
}
