import type { Pace, Replay } from "../../formats/replay/replay.js";
import { actionText, gameText } from "../../text/game.js";
import { type Level, levelAfter, stageOf } from "../campaigns/campaign.js";
import { directionOf, type KeyPress } from "../keys.js";
import { paceText } from "../labels.js";
import { boardView } from "../play/board-view.js";
import { endBanner, panelsView, placeFacts } from "../play/game-view.js";
import { Result } from "../play/result.js";
import { Round } from "../play/round.js";
import { ProgressSaver } from "../storage/progress-saver.js";
import type { Standing } from "../storage/records.js";
import type { Save } from "../storage/saves.js";
import type { Action, Banner, GameView } from "../view.js";
import type { Command, Context, Screen } from "./screen.js";
import { VictoryScreen } from "./victory-screen.js";
import { watchReplay } from "./watch-screen.js";

const LEAVE: Action = { keys: ["q"], label: actionText.leave };
const RESTART: Action = { keys: ["r"], label: actionText.restart };
const STEER: Action = { keys: ["left", "up", "down", "right"], label: actionText.steer, hintOnly: true };

/** A person plays a campaign, round after round. */
export class PlayScreen implements Screen {
  private readonly context: Context;
  private readonly clears: Replay[] = [];
  private level: Level;
  private round: Round;
  private result: Result | null = null;
  private begun: boolean;
  private readonly saver: ProgressSaver;

  constructor(context: Context, level: Level, saved?: Save) {
    this.context = context;
    this.level = level;
    this.round = saved ? new Round(saved.replay) : this.newRound(level, context.preferences.current);
    this.begun = this.round.game.tick > 0;
    this.saver = new ProgressSaver(context, saved);
  }

  handle(command: Command, now: number): void {
    if (command.type === "interrupt") this.setAside();
    else if (command.type !== "key") return;
    else if (!this.result) this.keyInPlay(command, now);
    else if (this.result.takesKeys) this.keyAtEnd(command.key);
  }

  wakeAt(): number | null {
    return this.result ? this.result.wakeAt() : this.round.dueAt;
  }

  advance(now: number): void {
    if (this.result) {
      this.result.advance(now);
      return;
    }
    const { round } = this;
    round.advance(now);
    if (round.game.status !== "playing") this.finish(now);
    else this.saver.ticked(this.level, round);
  }

  view(): GameView {
    const { game, play, facing, dueAt, pace, seed } = this.round;
    return Object.assign(panelsView(game, pace.tickMs, dueAt !== null), {
      facts: [...placeFacts(this.level), paceText(pace), gameText.seed(seed)],
      board: boardView(play.world, play.previous, [facing === game.heading ? undefined : facing]),
      dueAt,
      tickMs: pace.tickMs,
      banner: this.banner(),
      actions: this.actions(),
    });
  }

  private keyInPlay({ key, repeat }: KeyPress, now: number): void {
    const { round } = this;
    const direction = directionOf(key, this.context.preferences.current.keys);
    if (direction) round.steer(direction, now, repeat);
    else if (key === "space" || (key === "p" && this.begun && round.dueAt === null)) round.start(now);
    else if (key === "p" || key === "escape") this.setAside();
    else if (key === "r") {
      this.conclude();
      this.begin(this.level);
    } else if (key === "q") {
      this.setAside();
      this.context.close();
    }
    this.begun ||= this.round.dueAt !== null;
    if (round.game.status !== "playing") this.finish(now);
  }

  private keyAtEnd(key: string): void {
    const { context, level, round } = this;
    if (key === "q" || key === "escape") context.close();
    else if (key === "v") context.open(watchReplay(context, round.replay));
    else if (key === "c") context.host.copyLink?.(round.replay);
    else if (key === "r" || (key === "enter" && !this.leadsOn)) this.begin(level);
    else if (key === "enter") {
      this.clears.push(round.replay);
      const next = levelAfter(level);
      if (next) this.begin(next);
      else {
        context.close();
        context.open(new VictoryScreen(context, level.campaign, this.clears));
      }
    }
  }

  private get leadsOn(): boolean {
    return this.round.game.status === "cleared" && this.level.campaign.size > 1;
  }

  private newRound(level: Level, { tickMs, forgiving }: Pace): Round {
    return new Round({
      stage: stageOf(level),
      seed: this.context.seedFor(level),
      moves: "",
      tickMs,
      forgiving,
    });
  }

  private begin(level: Level): void {
    this.level = level;
    this.round = this.newRound(level, this.round.pace);
    this.result = null;
    this.begun = false;
  }

  private finish(now: number): void {
    this.result = new Result(this.round.replay, this.conclude(), now);
  }

  private setAside(): void {
    this.round.pause();
    if (!this.result) this.saver.setAside(this.level, this.round);
  }

  private conclude(): Standing {
    const { level, round } = this;
    return this.saver.conclude(level, round.replay, (next) => this.newRound(next, round.pace).replay);
  }

  private banner(): Banner | null {
    const { round, result } = this;
    if (result) return { ...endBanner(round.game, result.lines()), highlight: gameText.newRecord };
    if (round.dueAt !== null) return null;
    const { hasTouch } = this.context.host;
    const start = hasTouch ? gameText.toStartByTouch : gameText.toStart;
    const goOn = hasTouch ? gameText.toGoOnByTouch : gameText.toGoOn;
    const line = round.warned ? gameText.notBackwards : this.begun ? goOn : start;
    return { tone: "calm", title: this.begun ? gameText.paused : gameText.ready, lines: [line] };
  }

  private actions(): Action[] {
    const { host, preferences } = this.context;
    if (!this.result) {
      const go = { keys: ["space"], label: this.begun ? actionText.goOn : actionText.start };
      return [
        STEER,
        this.round.dueAt === null ? go : { keys: ["p"], label: actionText.pause },
        RESTART,
        LEAVE,
        ...(host.hasSound
          ? [
              {
                keys: ["m"],
                label: preferences.current.muted ? actionText.unmute : actionText.mute,
                hintOnly: true,
              },
            ]
          : []),
      ];
    }
    if (!this.result.takesKeys) return [];
    const onward = levelAfter(this.level) ? actionText.next : actionText.finish;
    return [
      ...(this.leadsOn
        ? [{ keys: ["enter"], label: onward }, RESTART]
        : [{ keys: ["enter"], label: actionText.again }]),
      { keys: ["v"], label: actionText.replay },
      ...(host.copyLink ? [{ keys: ["c"], label: actionText.copyLink }] : []),
      LEAVE,
    ];
  }
}
