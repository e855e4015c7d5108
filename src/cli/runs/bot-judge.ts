// This module enforces the bot protocol and its time limits for `sim`, `match` and `tournament`.
import { isDirection } from "../../engine/grid.js";
import type { Move } from "../../engine/world.js";
import { BotProcess } from "../../node/bot-process.js";
import { botText, type ProcessEnd } from "../../text/commands/bots.js";
import { Problem } from "../../text/problem.js";
import { quoted, type Text } from "../../text/text.js";
import type { Options } from "../options.js";

export const DEFAULT_TIMEOUT_S = 5;
const DEFAULT_STARTUP_S = 30;
/** A bot that was started this often, and was silent each time, is not started again. */
const MAX_SILENT_STARTS = 3;
/**
 * After a bot's first few answers in its first few games, the judge waits briefly to see whether it prints an
 * extra line.
 */
const WATCHED = { games: 2, answers: 2, leastMs: 30, mostMs: 2000 };
/** A bot that is still running after so long, with no input to read, has started. */
const STARTED_MS = 3000;
const LEEWAY_MS = 500;
const CLEAN_EXIT = 0;
/** The exit codes of a shell that cannot run, or cannot find, a command. */
const NO_SUCH_PROGRAM: readonly ProcessEnd[] = [126, 127];

export type TimeLimits = Pick<Options, "timeout" | "startup">;

/** The reason why a bot loses its game. */
export class BotFault extends Problem {}

/** Why a bot cannot start, with the standard error of the bot or its shell. */
export interface StartFailure {
  readonly reason: Text;
  readonly stderr: string;
}

/** Which answer is due. Both numbers count from 0, and the games are those since the bot was last started. */
export interface Turn {
  readonly game: number;
  readonly tick: number;
}

/** The seconds that a bot has for its first answer. It is infinite where there is no limit. */
export function startupOf(limits: TimeLimits): number {
  const { timeout = DEFAULT_TIMEOUT_S, startup = Math.max(DEFAULT_STARTUP_S, timeout) } = limits;
  return (timeout && startup) || Number.POSITIVE_INFINITY;
}

const judges = new Map<string, BotJudge>();

/**
 * A bot keeps its judge for the whole run, so that a failure found in one game need not be waited for again
 * in the next.
 */
export function judgeOf(command: string, folder: string | undefined, limits: TimeLimits): BotJudge {
  const key = JSON.stringify([command, folder, limits.timeout, limits.startup]);
  if (!judges.has(key)) judges.set(key, new BotJudge(command, folder, limits));
  return judges.get(key) as BotJudge;
}

export class BotJudge {
  /** The seconds that it has for an answer, and to exit once its input ends. It is infinite where there is no limit. */
  readonly timeout: number;
  /** The fault for which it loses every further game without being started. */
  standingFault: BotFault | undefined;
  startFailure: StartFailure | undefined;
  private readonly command: string;
  private readonly folder: string | undefined;
  private readonly startup: number;
  /** The longest that a first answer has taken. It is undefined while the bot has never answered. */
  private loadMs: number | undefined;
  private silentStarts = 0;
  private isKnownToStart = false;
  private isWatched = true;

  constructor(command: string, folder: string | undefined, limits: TimeLimits) {
    const { timeout = DEFAULT_TIMEOUT_S } = limits;
    this.command = command;
    this.folder = folder;
    this.timeout = timeout || Number.POSITIVE_INFINITY;
    this.startup = startupOf(limits);
  }

  /**
   * The seconds allowed for the bot's next first answer. After one silent start, it gets little more than it
   * has ever needed.
   */
  get firstAllowance(): number {
    const needed = this.timeout + Math.round((2 * (this.loadMs ?? 0)) / 1000);
    return this.silentStarts === 0 ? this.startup : Math.min(this.startup, needed);
  }

  /** The bot's answer to the state that it was just told. Throws a `BotFault` for anything else. */
  async answer(bot: BotProcess, turn: Turn): Promise<Move> {
    if (bot.hasUnreadBacklog) throw new BotFault(botText.deaf);
    const isFirst = turn.game === 0 && turn.tick === 0;
    const seconds = isFirst ? this.firstAllowance : this.timeout;
    const asked = performance.now();
    const line = await bot.nextLine(seconds * 1000);
    const tookMs = performance.now() - asked;
    if (line === undefined) {
      const how = await bot.endsWithin(0);
      if (how !== undefined) throw await this.exitFault(how, tookMs);
      throw isFirst ? this.silentStartFault(seconds) : new BotFault(botText.silent(seconds));
    }
    if (isFirst) this.loadMs = Math.max(this.loadMs ?? 0, tookMs);
    this.isKnownToStart = true;
    const move = parseAnswer(line);
    if (bot.hasLine || this.isWatched) await this.refuseSurplus(bot, turn, isFirst ? 0 : tookMs);
    return move;
  }

  /** Starts the bot once before any game is played, and returns the reason if it cannot start. */
  async checkStart(): Promise<StartFailure | undefined> {
    // Most bots exit cleanly when their input ends, which settles it at once.
    const began = performance.now();
    const { how } = await this.trial(STARTED_MS, (bot) => bot.endInput());
    if (how !== undefined && how !== CLEAN_EXIT) await this.exitFault(how, performance.now() - began);
    return this.startFailure;
  }

  /** Marks the bot as unable to start. It then loses every further game without being started. */
  disqualify(failure: StartFailure): BotFault {
    this.startFailure = failure;
    this.standingFault = new BotFault(failure.reason);
    return this.standingFault;
  }

  /**
   * Throws if the bot prints a line that was not asked for. A bot that answers a line which needs no answer
   * stays one answer ahead, so its extra line comes after about its thinking time. Without a wait for that
   * line, luck would decide whether it is noticed.
   */
  private async refuseSurplus(bot: BotProcess, { game, tick }: Turn, thinkMs: number): Promise<void> {
    const isEarly = game < WATCHED.games && tick < WATCHED.answers;
    if (!isEarly && !bot.hasLine) {
      this.isWatched = game < WATCHED.games;
      return;
    }
    const surplus = await bot.nextLine(Math.min(WATCHED.leastMs + 2 * thinkMs, WATCHED.mostMs));
    if (surplus === undefined) return;
    parseAnswer(surplus);
    if (!isEarly) throw new BotFault(botText.floods);
    throw new BotFault(game === 0 ? botText.answersStage : botText.answersEnding);
  }

  private silentStartFault(seconds: number): BotFault {
    this.silentStarts++;
    if (this.loadMs === undefined && this.silentStarts >= MAX_SILENT_STARTS)
      this.standingFault = new BotFault(botText.neverAnswers(MAX_SILENT_STARTS));
    return new BotFault(botText.noFirstAnswer(seconds));
  }

  /**
   * The fault for a bot that exited. Its input may have crashed it, so it counts as unable to start only if
   * it also exits when it is sent nothing.
   */
  private async exitFault(how: ProcessEnd, afterMs: number): Promise<BotFault> {
    if (this.isKnownToStart) return new BotFault(botText.exited(how));
    const trial = await this.trial(2 * afterMs + LEEWAY_MS);
    if (trial.how === undefined) {
      this.isKnownToStart = true;
      return new BotFault(botText.exited(how));
    }
    const reason = NO_SUCH_PROGRAM.includes(trial.how)
      ? botText.noSuchProgram(trial.how)
      : botText.cannotStart(trial.how);
    return this.disqualify({ reason, stderr: trial.stderr });
  }

  private async trial(
    ms: number,
    begin?: (bot: BotProcess) => void,
  ): Promise<{ how: ProcessEnd | undefined; stderr: string }> {
    const bot = new BotProcess(this.command, { folder: this.folder, holdsErrors: true });
    begin?.(bot);
    const how = await bot.endsWithin(ms);
    await bot.kill();
    return { how, stderr: bot.heldErrors.text };
  }
}

function parseAnswer(line: string): Move {
  const answer = line.trim().toLowerCase() || null;
  if (answer === null || isDirection(answer)) return answer;
  throw new BotFault(botText.nonsense(quoted(line.trim())));
}
