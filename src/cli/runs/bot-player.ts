import { gameOf } from "../../engine/game.js";
import { isOver, type Move, type World } from "../../engine/world.js";
import { stateJson } from "../../formats/wire/game-lines.js";
import { botStateJson } from "../../formats/wire/match-lines.js";
import { BotProcess, type BotSettings } from "../../node/bot-process.js";
import { botText } from "../../text/commands/bots.js";
import { Problem } from "../../text/problem.js";
import { joined, printable, type Text, verbatim } from "../../text/text.js";
import type { Output } from "../output.js";
import { stageLine } from "../reports/game-report.js";
import { BotFault, type BotJudge, judgeOf, type TimeLimits } from "./bot-judge.js";
import type { GameSetup, Player, SeeingDriver } from "./player.js";

/** If a bot takes longer than this to exit, the user is told what the wait is for. */
const NOTICEABLE_MS = 1000;

/** A bot's failure, with a text that says which bot failed, when and why. */
export class BotFailure extends Problem {
  /** What it did wrong, without who or when. */
  readonly reason: Text;
  /** The name of the bot. */
  readonly who: string;

  constructor(text: Text, reason: Text, who: string) {
    super(text);
    this.who = who;
    this.reason = reason;
  }
}

export interface BotOptions extends BotSettings {
  /** The name to show in place of `bot:COMMAND`. */
  readonly name?: string;
  /** Whether messages must say which bot they mean. */
  readonly isNamed: boolean;
}

/** A program as a player. It is started for its first game, and plays all of them unless it fails. */
export class BotPlayer implements Player {
  readonly name: string;
  readonly judge: BotJudge;
  private readonly command: string;
  private readonly botOptions: BotOptions;
  private readonly output: Output;
  private process: BotProcess | undefined;
  private gamesSinceStart = 0;
  private hasFailed = false;

  constructor(command: string, botOptions: BotOptions, limits: TimeLimits, output: Output) {
    this.name = botOptions.name ?? `bot:${command}`;
    this.judge = judgeOf(command, botOptions.folder, limits);
    this.command = command;
    this.botOptions = botOptions;
    this.output = output;
  }

  driver({ seed, lastTick }: GameSetup): SeeingDriver {
    const { standingFault } = this.judge;
    if (!standingFault) this.process ??= new BotProcess(this.command, this.botOptions);
    const bot = this.process;
    const game = this.gamesSinceStart++;
    let answer: Move = null;
    let isOut = false;
    return {
      see: (world, seat) => {
        if (isOut) return;
        if (world.tick === 0) bot?.tell(stageLine(world.stage, seed, this.output.language));
        bot?.tell(botLine(world, seat, lastTick));
        isOut = !goesOn(world, seat);
      },
      stop: (world, seat, status) => {
        if (!isOut) bot?.tell(JSON.stringify({ ...botStateJson(world, seat), status }));
        isOut = true;
      },
      think: async ({ tick }) => {
        const notice = game === 0 && tick === 0 ? this.explainLongStart() : undefined;
        try {
          if (!bot) throw standingFault;
          answer = await this.judge.answer(bot, { game, tick });
        } catch (error) {
          this.hasFailed = true;
          if (!(error instanceof BotFault)) throw error;
          throw new BotFailure(this.about(botText.at(seed, tick, error.text)), error.text, this.name);
        } finally {
          clearTimeout(notice);
        }
      },
      move: () => answer,
    };
  }

  /**
   * Kills the bot, so that the next game starts it again. Returns the end of its standard error, if that was
   * captured.
   */
  async discard(): Promise<string> {
    const bot = this.process;
    this.process = undefined;
    this.gamesSinceStart = 0;
    this.hasFailed = false;
    await bot?.kill();
    return bot?.heldErrors.text ?? this.judge.startFailure?.stderr ?? "";
  }

  async leave({ printsErrors = true } = {}): Promise<void> {
    const bot = this.process;
    if (!bot) return;
    const isLate = !this.hasFailed && !(await this.dismiss(bot));
    await bot.kill();
    const { text, isCut } = bot.heldErrors;
    if (printsErrors && isCut) this.say(botText.earlierErrorsLeftOut);
    if (printsErrors && text) process.stderr.write(text.endsWith("\n") ? text : `${text}\n`);
    if (isLate) this.say(botText.killed(this.judge.timeout));
  }

  /**
   * Closes the bot's input and waits for it to exit, as it may have results to write. Returns whether it
   * exited in time.
   */
  private async dismiss(bot: BotProcess): Promise<boolean> {
    bot.endInput();
    const notice = setTimeout(() => this.say(botText.stillBusy), NOTICEABLE_MS);
    const how = await bot.endsWithin(this.judge.timeout * 1000);
    clearTimeout(notice);
    return how !== undefined;
  }

  /**
   * Says that a bot is still loading, because a person at a terminal would otherwise think that the command
   * has hung.
   */
  private explainLongStart(): NodeJS.Timeout | undefined {
    const { firstAllowance, timeout } = this.judge;
    if (this.botOptions.holdsErrors || !process.stderr.isTTY) return undefined;
    if (firstAllowance <= timeout || !Number.isFinite(firstAllowance)) return undefined;
    return setTimeout(() => this.say(botText.stillLoading(firstAllowance)), timeout * 1000);
  }

  private say(text: Text): void {
    this.output.warn(this.about(text));
  }

  private about(text: Text): Text {
    return this.botOptions.isNamed ? joined([verbatim(printable(this.name)), text], ": ") : text;
  }
}

/**
 * The JSON line that tells a bot a state. A game that is cut off stays `playing`, as existing bots expect.
 */
export function botLine(world: World, seat: number, lastTick: number): string {
  const state = world.snakes.length > 1 ? botStateJson(world, seat) : stateJson(gameOf(world));
  const isTruncated = world.tick === lastTick && goesOn(world, seat);
  return JSON.stringify(isTruncated ? { ...state, truncated: true } : state);
}

function goesOn(world: World, seat: number): boolean {
  return world.snakes[seat]?.status === "playing" && !isOver(world);
}
