import type { Game } from "../../engine/game.js";
import { gameText } from "../../text/game.js";
import { boardView } from "../game/board-view.js";
import { panelsView } from "../game/game-view.js";
import type { Position } from "../game/position.js";
import type { Round, RoundSetup } from "../game/round.js";
import { directionOf, type KeyPress } from "../keys.js";
import { paceText } from "../labels.js";
import type { Command } from "../screens/screen.js";
import type { GameView } from "../view.js";
import { LiveGame } from "./live-game.js";
import { RESTART_ANSWERS, RESTART_QUESTION, roundActions, waitingBanner } from "./play-prompts.js";

/** After this many ticks, the restart key asks for confirmation. */
const TICKS_WORTH_ASKING = 50;

/** A round against the clock: its keys, and what it shows. */
export class ClockRound implements Round {
  private readonly setup: RoundSetup;
  private readonly live: LiveGame;
  private begun: boolean;
  private asking = false;

  constructor(setup: RoundSetup) {
    this.setup = setup;
    this.live = new LiveGame(setup.position.replay);
    this.begun = this.steps > 0;
  }

  get game(): Game {
    return this.live.game;
  }

  get steps(): number {
    return this.live.play.world.tick;
  }

  get position(): Position {
    return { replay: this.live.replay, steps: this.steps };
  }

  handle(command: Command, now: number): void {
    if (command.type === "interrupt") this.live.pause();
    else if (command.type === "key") this.key(command, now);
  }

  wakeAt(): number | null {
    return this.live.dueAt;
  }

  advance(now: number): void {
    this.live.advance(now);
  }

  view(): GameView {
    const { live, begun, asking } = this;
    const { context, playStyle, notes } = this.setup;
    const { game, play, facing, dueAt, pace, seed, waitMs, hurrying } = live;
    return Object.assign(panelsView(game, pace.tickMs, dueAt !== null), {
      facts: [paceText(playStyle), gameText.seed(seed)],
      board: boardView(play.world, play.previous, [facing === game.heading ? undefined : facing]),
      dueAt,
      tickMs: waitMs,
      hurrying,
      banner: dueAt !== null ? null : asking ? RESTART_QUESTION : waitingBanner(context, live, begun, notes),
      actions: asking ? RESTART_ANSWERS : roundActions(context, live, begun),
    });
  }

  private key({ key, repeat }: KeyPress, now: number): void {
    const { live, asking, setup } = this;
    const direction = directionOf(key, setup.context.preferences.current.keys);
    if (direction) live.steer(direction, now, repeat);
    else if (key === "space" || (key === "p" && this.begun && live.dueAt === null)) live.start(now);
    else if (key === "f") live.toggleHurry(now);
    else if (key === "p" || key === "escape" || (key === "r" && this.steps >= TICKS_WORTH_ASKING)) {
      live.pause();
      setup.save();
    } else if (key === "r" || (key === "enter" && asking)) setup.restart();
    this.asking = live.dueAt === null && (key === "r" || (asking && key !== "escape"));
    this.begun ||= live.dueAt !== null;
  }
}
