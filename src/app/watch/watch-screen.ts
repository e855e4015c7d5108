import { gameOf } from "../../engine/game.js";
import { newWorld } from "../../engine/step.js";
import { isOver, type World } from "../../engine/world.js";
import type { AnyReplay, MatchReplay } from "../../formats/replay/match-replay.js";
import type { Replay } from "../../formats/replay/replay.js";
import { MIN_TICK_MS, SPEEDS, speedBeside } from "../../formats/replay/speed.js";
import { actionText } from "../../text/game.js";
import { versusText } from "../../text/versus.js";
import { watchText } from "../../text/watching.js";
import type { Level } from "../campaigns/campaign.js";
import { clamp } from "../clamp.js";
import { POLL_MS } from "../computer/thinking.js";
import { LEAVE, shareActions } from "../game/actions.js";
import { boardView, turnBoardView } from "../game/board-view.js";
import { Clock } from "../game/clock.js";
import { panelsView, seedFacts, turnPanelsView } from "../game/game-view.js";
import { inLooks, matchPanels, type Seated, seatedIn } from "../game/match-view.js";
import { playStyleOf } from "../game/play-style.js";
import { scoreAfter } from "../game/series.js";
import { directionOf } from "../keys.js";
import { paceText, speedLabel } from "../labels.js";
import { sharePuzzle } from "../play/share-result.js";
import type { Command, Context, Screen } from "../screens/screen.js";
import { storeSeenReplay } from "../storage/seen-replays.js";
import type { Action, GameView } from "../view.js";
import { type Playback, playbackOfAutopilot, playbackOfMatch, playbackOfReplay } from "./playback.js";
import { Timeline } from "./timeline.js";
import { progressBanner, resultBanner } from "./watch-banner.js";

const WATCHING_SPEEDS = [1000, ...Object.values(SPEEDS), 45, MIN_TICK_MS];
const JUMP_TICKS = 20;
/** The autopilot's game is played this far ahead, so that its slider spans all of any game that has a mission. */
const TICKS_AHEAD = 2000;

export function watchReplay(context: Context, replay: Replay, tickMs = replay.tickMs): Screen {
  return new WatchScreen(context, playbackOfReplay(replay), tickMs);
}

/** Watches a practice game, which has no time and cannot be shared as a challenge. */
export function watchPractice(context: Context, replay: Replay): Screen {
  return new WatchScreen(context, {
    ...playbackOfReplay(replay),
    playStyle: playStyleOf(replay, true),
    shared: undefined,
  });
}

export function watchLast(context: Context): Screen | undefined {
  const last = context.saves.lastGame();
  return last ? watchReplay(context, last) : undefined;
}

export function watchMatch(context: Context, match: MatchReplay, tickMs = match.tickMs): Screen {
  return new WatchScreen(context, playbackOfMatch(match), tickMs);
}

/** A series from one of its rounds on, counting from 0. */
export function watchRound(context: Context, match: MatchReplay, round: number): Screen {
  return new WatchScreen(context, playbackOfMatch(match, clamp(round || 0, 0, match.earlier?.length ?? 0)));
}

export function watchAutopilot(context: Context, level: Level, seed?: number): Screen {
  return new WatchScreen(context, playbackOfAutopilot(context, level, seed));
}

/** Shows a game that nobody here steers, with pause, steps, seeking and speed. */
export class WatchScreen implements Screen {
  /** The id that finds a recorded game after a reload. */
  private readonly seenId: string | undefined;
  private readonly context: Context;
  private readonly clock: Clock;
  private playback: Playback;
  private timeline: Timeline;
  private world: World;
  private previous: World | null = null;
  /** The tick that was asked for, and when to check again whether the drivers have reached it. */
  private awaited: { readonly tick: number; readonly lookAt: number } | null = null;

  constructor(context: Context, playback: Playback, tickMs = playback.playStyle.tickMs) {
    this.seenId = playback.shared && storeSeenReplay(context, playback.shared);
    this.context = context;
    this.playback = playback;
    this.timeline = timelineOf(playback);
    this.world = this.timeline.at(0);
    this.clock = new Clock(tickMs);
  }

  get address(): string | undefined {
    const { address, round } = this.playback;
    return this.seenId === undefined ? address : `watch${round ? `/${round + 1}` : ""}@${this.seenId}`;
  }

  shown(now: number): void {
    if (!this.atEnd) this.clock.start(now);
  }

  handle(command: Command, now: number): void {
    if (command.type === "interrupt") this.clock.stop();
    else if (command.type === "seek") this.seek(command.tick, now);
    else if (command.type === "key") this.key(command.key, now);
  }

  wakeAt(): number | null {
    if (this.isLookingAhead) return 0;
    return this.awaited?.lookAt ?? this.clock.dueAt;
  }

  advance(now: number): void {
    const { world, awaited } = this;
    if (this.isLookingAhead) this.timeline.playAhead(world.tick + TICKS_AHEAD);
    if (!awaited && !this.clock.take(now)) return;
    this.seek(awaited?.tick ?? world.tick + 1, now);
    if (this.world.tick === world.tick + 1) this.previous = world;
  }

  view(): GameView {
    const { world, playback } = this;
    const { dueAt, tickMs } = this.clock;
    const { seated } = this;
    const { playStyle } = playback;
    const shownAt = tickMs === playStyle.tickMs ? [] : [watchText.shownAt(speedLabel(tickMs))];
    const panels = seated
      ? matchPanels(world, seated, playStyle.tickMs, dueAt !== null, playback.scoreBefore !== undefined)
      : (playStyle.byTurns ? turnPanelsView : panelsView)(gameOf(world), playStyle.tickMs, dueAt !== null);
    const board = ("stepwise" in panels ? turnBoardView : boardView)(world, this.previous);
    return Object.assign(panels, {
      facts: [...(playback.facts ?? []), paceText(playStyle), ...shownAt, ...seedFacts(playback)],
      board: playback.looks ? inLooks(board, playback.looks) : board,
      dueAt,
      tickMs,
      banner: this.atEnd
        ? resultBanner(playback, world, seated)
        : progressBanner(playback, world, dueAt === null),
      playback: { lastTick: this.lastKnownTick ?? null },
      actions: this.actions(),
    });
  }

  private key(pressed: string, now: number): void {
    const { context, clock, playback, world } = this;
    // While `b` or `u` is on offer it does what its hint says, even for a player who steers with it.
    const offered = pressed === "b" ? playback.beat && this.atEnd : pressed === "u" && playback.previousRound;
    const key = offered ? pressed : (directionOf(pressed, context.preferences.current.keys) ?? pressed);
    if (key === "q" || key === "escape") context.close();
    else if (key === "c" && playback.shared) this.share(playback.shared);
    else if (key === "b" && playback.beat) {
      context.close();
      context.open(playback.beat());
    } else if (key === "enter" && this.leadsOn && playback.sequel) this.switchTo(playback.sequel(), now);
    else if (key === "u" && playback.previousRound) this.switchTo(playback.previousRound(), now);
    else if (key === "space" || key === "p" || key === "enter") {
      if (clock.dueAt === null) this.playFrom(this.atEnd ? 0 : world.tick, now);
      else clock.stop();
    } else if (key === "r") this.playFrom(0, now);
    else if (key === "left" || key === "right") {
      clock.stop();
      this.seek(world.tick + (key === "left" ? -1 : 1), now);
    } else if (key === "up" || key === "down") {
      clock.tickMs = speedBeside(WATCHING_SPEEDS, clock.tickMs, key === "up" ? 1 : -1) ?? clock.tickMs;
      if (clock.dueAt !== null) clock.start(now);
    } else this.seek(this.tickFor(key), now);
  }

  private switchTo(playback: Playback, now: number): void {
    this.playback = playback;
    this.timeline = timelineOf(playback);
    this.playFrom(0, now);
  }

  private share(shared: AnyReplay): void {
    if (shared.replay?.stage.pace === "turns") sharePuzzle(this.context, shared.replay);
    else this.context.host.share?.(shared);
  }

  private tickFor(key: string): number {
    const { tick } = this.world;
    const lastTick = this.lastKnownTick;
    if (key === "[" || key === "pageup") return tick - JUMP_TICKS;
    if (key === "]" || key === "pagedown") return tick + JUMP_TICKS;
    if (key === "home") return 0;
    if (key === "end") return lastTick ?? tick;
    return lastTick !== undefined && /^\d$/.test(key) ? Math.floor((lastTick * Number(key)) / 10) : tick;
  }

  private playFrom(tick: number, now: number): void {
    this.seek(tick, now);
    this.shown(now);
  }

  private seek(wanted: number, now: number): void {
    const { playback, timeline } = this;
    const tick = clamp(wanted, 0, playback.lastTick ?? playback.maxTicks ?? wanted);
    this.world = timeline.at(tick);
    this.previous = null;
    const fellShort = this.world.tick < tick && !isOver(this.world);
    const problem = fellShort ? timeline.thinking.problem : undefined;
    this.awaited = fellShort && !problem ? { tick, lookAt: now + POLL_MS } : null;
    if (problem) {
      this.context.tell(problem.text);
      playback.failed?.(problem);
    }
    if (problem || this.atEnd) this.clock.stop();
  }

  /** The players of a match, by seat. */
  private get seated(): Seated[] | undefined {
    const { playStyle, scoreBefore = [] } = this.playback;
    if (playStyle.players.length === 1) return undefined;
    const { looks = [...playStyle.players.keys()] } = this.playback;
    return seatedIn(playStyle, looks, scoreAfter(scoreBefore, this.world, looks), false);
  }

  private get isLookingAhead(): boolean {
    return this.playback.looksAhead === true && this.timeline.goesOnTo(this.world.tick + TICKS_AHEAD);
  }

  /** Where the slider ends. A bot's game has none, since its moves come only as it is watched. */
  private get lastKnownTick(): number | undefined {
    return this.playback.looksAhead ? this.timeline.reach : this.playback.lastTick;
  }

  private get atEnd(): boolean {
    return isOver(this.world) || this.world.tick === (this.playback.lastTick ?? this.playback.maxTicks);
  }

  private get leadsOn(): boolean {
    return this.atEnd && this.playback.sequel !== undefined;
  }

  private actions(): Action[] {
    const { playback } = this;
    const running = this.clock.dueAt !== null;
    const toggle = { keys: ["space"], label: running ? actionText.pause : actionText.play };
    const seek = {
      keys: this.lastKnownTick === undefined ? ["[", "]"] : ["[", "]", "0-9"],
      label: actionText.seek,
      hintOnly: true,
    };
    // The line of keys has little room, so at the end the keys to race and share replace those to seek and
    // change speed.
    const atEnd = [
      ...(playback.beat ? [{ keys: ["b"], label: actionText.beat }] : []),
      ...(playback.shared ? shareActions(this.context) : []),
    ];
    return [
      this.leadsOn ? { keys: ["enter"], label: actionText.next } : toggle,
      ...(playback.previousRound ? [{ keys: ["u"], label: versusText.round(playback.round ?? 0) }] : []),
      { keys: ["left", "right"], label: actionText.step },
      ...(this.atEnd && atEnd.length > 0 ? atEnd : [seek, { keys: ["down", "up"], label: actionText.speed }]),
      LEAVE,
    ];
  }
}

function timelineOf({ stage, seed, drivers, see }: Playback): Timeline {
  const start = newWorld(stage, seed);
  see?.(start);
  return new Timeline(start, drivers, see);
}
