import type { Grade } from "../../formats/grade.js";
import { actionText } from "../../text/game.js";
import { turnText } from "../../text/turns.js";
import { type Level, levelAddress } from "../campaigns/campaign.js";
import { placeFacts } from "../game/game-view.js";
import { playStyleOf } from "../game/play-style.js";
import type { Round } from "../game/round.js";
import { directionOf } from "../keys.js";
import { keptPaceNotes } from "../labels.js";
import type { Command, Context, Screen } from "../screens/screen.js";
import type { SoloGame } from "../storage/saved-game.js";
import { toolOf } from "../turns/turn-keys.js";
import { TurnRound } from "../turns/turn-round.js";
import type { Action, GameView, Lesson } from "../view.js";
import { watchPractice, watchReplay } from "../watch/watch-screen.js";
import { ClockRound } from "./clock-round.js";
import { endActions, leadsOn } from "./end-actions.js";
import { Ghost } from "./ghost.js";
import { learnFrom, lessonsFor } from "./lessons.js";
import { beforeLastMove, gameAfter, isByTurns, newSoloGame, retryOf } from "./new-games.js";
import { ProgressSaver } from "./progress-saver.js";
import { Result } from "./result.js";
import { attemptToResume } from "./resume-or-start.js";
import { shareResult } from "./share-result.js";
import { offerSpeed, type SpeedOffer } from "./speed-offer.js";
import { StarChase } from "./star-chase.js";
import { campaignEndScreen } from "./victory-screen.js";

/** All that the screen holds of one game. A retry or the next stage replaces it whole. */
interface Attempt {
  /** The game as it was opened, or as it ended. During play, `round` has the current position. */
  game: SoloGame;
  readonly round: Round;
  readonly saver: ProgressSaver;
  readonly ghost: Ghost | undefined;
  readonly stars: StarChase | undefined;
  readonly lessons: readonly Lesson[];
  result: Result | undefined;
  offer?: SpeedOffer;
}

const RACE: Action = { keys: ["g"], label: actionText.race };
const PRACTISE: Action = { keys: ["t"], label: turnText.byTurns };

/** A person plays a campaign, game after game, or races an earlier game. */
export class PlayScreen implements Screen {
  private readonly context: Context;
  private attempt: Attempt;

  constructor(context: Context, game: SoloGame, { isStored }: { readonly isStored: boolean }) {
    this.context = context;
    this.attempt = this.attemptOf(game, isStored);
  }

  /**
   * The address names the level too, so that a browser that does not have this saved game can start a new
   * one.
   */
  get address(): string {
    const { level, id } = this.attempt.game;
    return `play/${levelAddress(level) ?? ""}@${id}`;
  }

  get nextPuzzle(): Grade | undefined {
    return this.attempt.game.level.campaign.grade;
  }

  repeats(key: string): boolean {
    const { result, round } = this.attempt;
    return !result && round.repeats?.(key) === true;
  }

  shown(): void {
    this.catchUp();
  }

  handle(command: Command, now: number): void {
    const key = command.type === "key" ? command.key : undefined;
    // On a clock, Esc pauses.
    const isLeaving = key === "q" || (key === "escape" && isByTurns(this.attempt.game));
    // If another window has moved the game on, the key is dropped, because it was meant for the old position.
    if (this.catchUp() && !isLeaving) return;
    const { round, result, saver } = this.attempt;
    if (!result) round.handle(isLeaving ? { type: "interrupt" } : command, now);
    // A browser can close a background tab without warning, so a paused game is saved again if another window
    // has removed it.
    const isLost = command.type === "reload" && !result && round.steps > 0 && saver.keeper.isLost;
    if (command.type === "interrupt" || isLeaving || isLost) this.keepAll();
    if (key !== undefined && this.goesBackBy(key)) this.begin(beforeLastMove(this.context, this.current));
    else if (key !== undefined && result?.takesKeys) this.keyAtEnd(key);
    else if (isLeaving && !result) this.context.close();
    else this.saveOrConclude(now);
  }

  wakeAt(): number | null {
    const { result, round } = this.attempt;
    return (result ?? round).wakeAt();
  }

  advance(now: number): void {
    const { result, round } = this.attempt;
    (result ?? round).advance(now);
    this.saveOrConclude(now);
  }

  view(): GameView {
    const { game, round, ghost, stars, lessons, result, offer } = this.attempt;
    const view = round.view();
    const { tick } = view.board;
    return Object.assign(view, {
      facts: [...placeFacts(game.level), ...view.facts],
      board: ghost ? { ...view.board, ghost: ghost.view(tick) } : view.board,
      starGoal: result || view.turns ? undefined : stars?.goal(tick, game.replay.tickMs),
      lessons,
      banner: result ? result.banner(offer?.line) : view.banner,
      actions: this.actions(view.actions),
    });
  }

  private attemptOf(wanted: SoloGame, isStored: boolean): Attempt {
    const { context } = this;
    const game = attemptToResume(context, wanted) ?? wanted;
    const { level, replay, isPractice, standing } = game;
    const ghost = game.ghost?.seed === replay.seed ? new Ghost(game.ghost) : undefined;
    const saver = new ProgressSaver(context, game, isStored || game !== wanted);
    const playStyle = playStyleOf(replay, isPractice);
    const round = new (isByTurns(game) ? TurnRound : ClockRound)({
      context,
      position: game,
      playStyle,
      notes: [
        ...(ghost ? [ghost.target(replay)] : []),
        ...(isStored ? keptPaceNotes(playStyle, context.preferences.current) : []),
      ],
      save: () => this.keepAll(),
      restart: () => {
        saver.abandon(this.current);
        this.begin(retryOf(context, game));
      },
    });
    const stars = isPractice ? undefined : StarChase.of(context.records, level);
    const lessons = lessonsFor(context.preferences, replay.stage, ghost !== undefined);
    return { game, round, saver, ghost, stars, lessons, result: standing && new Result(game, { ghost }) };
  }

  private get current(): SoloGame {
    const { game, round, result } = this.attempt;
    return result ? game : { ...game, undone: undefined, ...round.position };
  }

  private begin(game: SoloGame): void {
    this.attempt = this.attemptOf(game, false);
  }

  private keepAll(): void {
    this.attempt.saver.keepAll(this.current);
  }

  /**
   * Unless this game is running, loads any further position that another window has reached. Returns whether
   * it did.
   */
  private catchUp(): boolean {
    const { round, saver, result } = this.attempt;
    const further = result || round.wakeAt() !== null ? undefined : saver.keeper.further(round.steps);
    if (further?.kind === "solo") this.attempt = this.attemptOf(further, true);
    return further !== undefined;
  }

  /** After a key or a tick: shows the result if the game has ended, or else saves it if that is due. */
  private saveOrConclude(now: number): void {
    const { attempt, context } = this;
    const { round, saver, ghost } = attempt;
    if (attempt.result) return;
    if (round.game.status !== "playing") {
      attempt.game = saver.conclude(this.current);
      const file = saver.unsavedRecord;
      const isUnsaved = (): boolean => file !== undefined && !context.store.isSaved(file);
      attempt.result = new Result(attempt.game, { ghost, endedAt: now, isUnsaved });
      attempt.offer = round instanceof ClockRound ? offerSpeed(context, attempt.game.replay) : undefined;
      learnFrom(context.preferences, round.game, attempt.lessons);
    } else if (saver.isDue(round, attempt.game.replay.tickMs)) saver.save(this.current);
  }

  /**
   * Practice is offered before a game on a clock begins, and after a death in one, unless the player steers
   * with its key.
   */
  private get offersPractice(): boolean {
    const { game, round, result } = this.attempt;
    if (isByTurns(game) || directionOf("t", this.context.preferences.current.keys)) return false;
    return result
      ? result.takesKeys && round.game.status === "dead"
      : round.steps === 0 && round.wakeAt() === null;
  }

  /**
   * Whether the key goes back to the position before the last move, either to practise or to undo a clear.
   */
  private goesBackBy(key: string): boolean {
    const { game, result } = this.attempt;
    if (!isByTurns(game)) return key === "t" && this.offersPractice;
    return result !== undefined && toolOf(key, this.context.preferences.current.keys) === "undo";
  }

  private keyAtEnd(key: string): void {
    const { context, nextPuzzle } = this;
    const { game, result, offer } = this.attempt;
    if (key === "q" || key === "escape") context.close();
    else if (key === "f" && offer) {
      offer.accept();
      this.keyAtEnd("enter");
    } else if (key === "v")
      context.open((game.isPractice ? watchPractice : watchReplay)(context, game.replay));
    else if (key === "c" && !game.isPractice) shareResult(context, game.level, game.replay);
    else if (key === "g" && result?.hasBest) {
      const [best] = context.records.of(game.level);
      this.begin(retryOf(context, game, (best && context.records.open(best)) ?? undefined));
    } else if (key === "r" || (key === "enter" && !leadsOn(game))) this.begin(retryOf(context, game));
    else if (key === "enter" && nextPuzzle)
      context.puzzles.request(nextPuzzle, (level) => this.begin(newSoloGame(context, level)));
    else if (key === "enter") {
      const next = gameAfter(context, game);
      if (next) this.begin(next);
      else {
        context.close();
        const play = (level: Level): Screen =>
          new PlayScreen(context, newSoloGame(context, level), { isStored: false });
        context.open(campaignEndScreen(context, game, play));
      }
    }
  }

  private actions(ofRound: readonly Action[]): readonly Action[] {
    const { game, result, offer } = this.attempt;
    const practice = this.offersPractice ? [PRACTISE] : [];
    // The practice key is listed after the keys that steer and start.
    if (!result) return ofRound.toSpliced(2, 0, ...practice);
    // The line of keys has room for the speed offer or the race, not both. The offer wins, since a first
    // clear has little to race.
    const challenge = offer ? [offer.action] : result.hasBest ? [RACE] : [];
    return result.takesKeys ? endActions(this.context, game, [...challenge, ...practice]) : [];
  }
}
