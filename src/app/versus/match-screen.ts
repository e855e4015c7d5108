import { isDirection } from "../../engine/grid.js";
import { seedAfter } from "../../engine/random.js";
import type { Stage } from "../../engine/stage/stage.js";
import type { World } from "../../engine/world.js";
import { looksOf, type MatchReplay, playersOf } from "../../formats/replay/match-replay.js";
import { gameText } from "../../text/game.js";
import type { Problem } from "../../text/problem.js";
import { versusText } from "../../text/versus.js";
import { boardView } from "../game/board-view.js";
import { type Entrant, entrantOf, isHumanOrRival, rivalNamed } from "../game/entrants.js";
import { GameKeeper } from "../game/game-keeper.js";
import { KeyDelay } from "../game/key-delay.js";
import { inLooks, matchPanels, type Seated, seatedIn } from "../game/match-view.js";
import { type PlayStyle, playStyleOf } from "../game/play-style.js";
import { championOf, scoreAfter, scoreBefore } from "../game/series.js";
import { directionOf, isRightHandLetter, type KeyPress } from "../keys.js";
import { lettersText, paceText } from "../labels.js";
import type { Command, Context, Screen } from "../screens/screen.js";
import type { Series } from "../storage/saved-game.js";
import type { Action, GameView } from "../view.js";
import { watchRound } from "../watch/watch-screen.js";
import { actionsAfterRound, actionsInRound, matchBanner } from "./match-prompts.js";
import { MatchRound, type RoundOpening } from "./match-round.js";

const SKIP_KEYS = ["f", "enter", "space"];

export interface MatchSetup {
  /** The stage with a snake for each player, as `seatPlayers` makes it. */
  readonly stage: Stage;
  readonly entrants: readonly Entrant[];
  /** The seed of the first round. Each later round takes the next seed. */
  readonly seed?: number;
  /** Called once for each state of each round, with the entrants in seat order. */
  see?(world: World, seated: readonly Entrant[], seed: number): void;
  /** Called when a round ends, is left or interrupted, or cannot go on because a player failed. */
  stopped?(replay: MatchReplay, problem?: Problem): void;
}

export function resumeSeries(context: Context, series: Series): Screen {
  const entrants = playersOf(series.match).filter(isHumanOrRival).map(entrantOf);
  return new MatchScreen(context, { stage: series.match.stage, entrants }, series);
}

/** A series of rounds, in which each player moves to the next seat after each round. */
export class MatchScreen implements Screen {
  private readonly context: Context;
  private readonly setup: MatchSetup;
  /** The looks of the entrants that are people, from the left. */
  private readonly people: readonly number[];
  private id: string;
  private keeper: GameKeeper;
  private round: MatchRound;
  /** This is false for a resumed series, which waits for a key. */
  private startsWhenShown: boolean;
  private keyDelay: KeyDelay | null = null;

  constructor(context: Context, setup: MatchSetup, saved?: Series) {
    this.context = context;
    this.setup = setup;
    this.people = setup.entrants.flatMap(({ driver }, look) => (driver ? [] : [look]));
    this.id = saved?.id ?? context.saves.newId();
    this.keeper = new GameKeeper(context, { id: this.id, steps: saved?.steps ?? 0 }, saved !== undefined);
    this.startsWhenShown = !saved;
    const seed = setup.seed ?? context.given.seed ?? setup.stage.seed ?? context.host.randomSeed();
    this.round = saved
      ? this.resumed(saved)
      : this.newRound({
          seed,
          looks: [...setup.entrants.keys()],
          earlier: [],
          pace: context.preferences.current,
        });
  }

  get address(): string {
    return `match@${this.id}`;
  }

  shown(now: number): void {
    if (this.startsWhenShown) this.round.start(now);
    this.startsWhenShown = false;
    this.catchUp();
  }

  handle(command: Command, now: number): void {
    // If another window has moved the series on, the key is dropped, because it was meant for the old
    // position.
    if (this.catchUp() && !(command.type === "key" && command.key === "q")) return;
    if (command.type === "interrupt") this.stop();
    else if (command.type === "steer") {
      const look = this.people[command.person];
      if (look !== undefined) this.round.steer(look, command.direction, now, false);
    } else if (command.type !== "key") return;
    else if (!this.round.hasEnded) this.keyInPlay(command, now);
    else if (this.takesKeys) this.keyAtEnd(command.key, now);
  }

  wakeAt(): number | null {
    return this.keyDelay ? this.keyDelay.until : this.round.wakeAt();
  }

  advance(now: number): void {
    const { round, keyDelay } = this;
    if (round.hasEnded) keyDelay?.advance(now);
    else {
      round.advance(now);
      if (round.hasEnded) this.finish(now);
      else if (!round.isSkipping && this.keeper.isDue(this.steps, round.pace.tickMs)) this.save();
    }
  }

  view(): GameView {
    const { round } = this;
    const { play, dueAt, waitMs, countdown, turns, seed, pace, looks, earlier } = round;
    const seated = this.seated();
    const panels = matchPanels(play.world, seated, pace.tickMs, dueAt !== null, true);
    const board = inLooks(boardView(play.world, round.isSkipping ? null : play.previous, turns), looks);
    const followed =
      (board.snakes.find(({ look }) => this.people.includes(look)) ?? board.snakes[0])?.seat ?? 0;
    return {
      ...panels,
      over: panels.over || round.isCalledOff,
      facts: [versusText.round(earlier.length + 1), paceText(this.playStyle), gameText.seed(seed)],
      board: { ...board, followed },
      dueAt,
      tickMs: waitMs,
      match: { ...panels.match, countdown },
      banner: matchBanner(this.context, round, seated, this.playStyle),
      actions: round.hasEnded ? this.endActions() : actionsInRound(this.context, round, this.people.length),
    };
  }

  private keyInPlay({ key, repeat }: KeyPress, now: number): void {
    const { round, people, context } = this;
    const { keys } = context.preferences.current;
    // With two people, the right-hand player has the arrows and the left-hand player has the letters. H, J, K
    // and L are ignored, since the right-hand player could press them by accident.
    const direction = people.length > 1 && isRightHandLetter(key, keys) ? undefined : directionOf(key, keys);
    const person = people[isDirection(key) ? people.length - 1 : 0];
    if (round.canSkip && SKIP_KEYS.includes(key)) round.skip(now);
    else if (direction && person !== undefined) round.steer(person, direction, now, repeat);
    else if (key === "space" || (key === "p" && round.paused)) round.start(now);
    // `q` is beside W and A, so it pauses first and leaves only from a pause. A slip must not end everyone's
    // game.
    else if (key === "q" && round.paused) {
      this.stop();
      context.close();
    } else if (key === "p" || key === "escape" || key === "q") this.stop();
  }

  private keyAtEnd(key: string, now: number): void {
    const { context, round } = this;
    if (key === "q" || key === "escape") context.close();
    else if (key === "v") context.open(watchRound(context, round.replay, round.earlier.length));
    else if (key === "c") context.host.share?.({ match: round.replay });
    else if ((key === "enter" || key === "space") && !round.thinking.problem) {
      const { earlier = [], ...played } = round.replay;
      const isRematch = championOf(this.score) !== undefined;
      if (isRematch) {
        this.id = context.saves.newId();
        this.keeper = new GameKeeper(context, { id: this.id, steps: 0 }, false);
      }
      this.round = this.newRound({
        seed: seedAfter(round.seed, 1),
        looks: [...round.looks.slice(-1), ...round.looks.slice(0, -1)],
        earlier: isRematch ? [] : [...earlier, played],
        pace: isRematch ? context.preferences.current : round.pace,
      });
      this.keyDelay = null;
      this.round.start(now);
    }
  }

  private newRound(
    opening: Pick<RoundOpening, "seed" | "looks" | "earlier" | "pace"> & Partial<RoundOpening>,
  ): MatchRound {
    const { stage, entrants, see } = this.setup;
    const seated = opening.looks.map((look) => entrants[look] as Entrant);
    return new MatchRound({
      stage,
      seated,
      see: (world) => see?.(world, seated, opening.seed),
      ...opening,
    });
  }

  private resumed({ match, forgiving }: Series): MatchRound {
    const { seed, tickMs, earlier = [] } = match;
    return this.newRound({
      seed,
      looks: looksOf(match),
      earlier,
      pace: { tickMs, forgiving },
      played: match,
    });
  }

  /**
   * If this series is paused, loads any further position that another window has reached. Returns whether it
   * did.
   */
  private catchUp(): boolean {
    const further = this.round.paused ? this.keeper.further(this.steps) : undefined;
    if (further?.kind === "series") this.round = this.resumed(further);
    if (further) this.keyDelay = null;
    return further !== undefined;
  }

  private stop(): void {
    const { round } = this;
    round.pause();
    this.save();
    if (!round.hasEnded) this.setup.stopped?.(round.replay);
  }

  /** A series with a bot is not saved, because stored data must never name a command to run. */
  private save(): void {
    const { id, steps, round, keeper } = this;
    if (!this.setup.entrants.every((entrant) => isHumanOrRival(entrant.id))) return;
    const series: Series = {
      kind: "series",
      id,
      steps,
      match: round.replay,
      forgiving: round.pace.forgiving,
    };
    if (steps > 0) keeper.keep(series);
    else keeper.keepForReload(series);
  }

  private finish(now: number): void {
    const { context, round, setup } = this;
    const { problem } = round.thinking;
    const champion = championOf(this.score);
    this.keyDelay = new KeyDelay(now);
    // The wins are those of this game's owner, who is the first person. The second is a friend.
    if (champion !== undefined && champion === this.people[0])
      for (const rival of new Set(setup.entrants.flatMap(({ id }) => rivalNamed(id) ?? [])))
        context.preferences.countWin(rival);
    this.save();
    if (problem) context.tell(problem.text);
    setup.stopped?.(round.replay, problem);
  }

  private get playStyle(): PlayStyle {
    const { tickMs, forgiving } = this.round.pace;
    return playStyleOf({ tickMs, forgiving, players: this.setup.entrants.map(({ id }) => id) });
  }

  private get steps(): number {
    const { earlier, play } = this.round;
    return earlier.reduce((steps, { final }) => steps + final.tick + 1, play.world.tick);
  }

  private get score(): number[] {
    const { earlier, play, looks, players } = this.round;
    return scoreAfter(scoreBefore({ players, earlier }), play.world, looks);
  }

  private get takesKeys(): boolean {
    return (this.keyDelay?.until ?? null) === null;
  }

  private endActions(): Action[] {
    return this.takesKeys
      ? actionsAfterRound(this.context, this.round, championOf(this.score) !== undefined)
      : [];
  }

  private seated(): Seated[] {
    const { people } = this;
    const sides = this.context.host.hasTouch
      ? [versusText.leftHalf, versusText.rightHalf]
      : [lettersText(this.context.preferences.current.keys), versusText.arrows];
    return seatedIn(this.playStyle, this.round.looks, this.score, people.length === 1).map((player) => {
      const person = people.includes(player.look) ? people.indexOf(player.look) : undefined;
      return {
        ...player,
        person,
        isPerson: person !== undefined,
        controls: person !== undefined && people.length > 1 ? sides[person] : undefined,
      };
    });
  }
}
