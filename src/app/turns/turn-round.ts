import { type Game, worldOf } from "../../engine/game.js";
import type { Cell } from "../../engine/grid.js";
import { cellAhead } from "../../engine/stage/board.js";
import { headOf } from "../../engine/world.js";
import { actionText } from "../../text/game.js";
import { turnText } from "../../text/turns.js";
import { LEAVE, STEER } from "../game/actions.js";
import { type BoardView, snakeView, turnBoardView } from "../game/board-view.js";
import { seedFacts, turnPanelsView } from "../game/game-view.js";
import type { Position } from "../game/position.js";
import type { Round, RoundSetup } from "../game/round.js";
import { directionOf } from "../keys.js";
import { paceText } from "../labels.js";
import type { Command } from "../screens/screen.js";
import type { GameView, TurnsView, TurnTool } from "../view.js";
import { Adviser } from "./adviser.js";
import { narration } from "./narration.js";
import { turnBanner } from "./turn-banner.js";
import { type Snapshot, TURN_PACE, TurnHistory } from "./turn-history.js";
import { keyFor, TOOL_NAMES, type ToolName, toolOf } from "./turn-keys.js";

const TOOL_LABELS = { ...turnText, restart: actionText.restart };
/** A narrow screen drops the first keys of this list, so undo is near the end. */
const HINTED_TOOLS = ["restart", "hint", "undo", "redo"] as const;
/** A game is saved when the keys have rested this long, so that no move waits for the disk. */
const REST_MS = 300;

/** A solo game in which one key is one move. It needs waking only to look for a hint, and once to be saved. */
export class TurnRound implements Round {
  steps: number;
  private readonly setup: RoundSetup;
  private readonly history: TurnHistory;
  private readonly adviser: Adviser;
  private turnNumber = 0;
  private saveAt: number | null = null;

  constructor(setup: RoundSetup) {
    const { replay, undone, steps } = setup.position;
    this.setup = setup;
    this.history = new TurnHistory(replay, undone);
    this.adviser = new Adviser(this.history, replay.hints);
    this.steps = steps;
  }

  get game(): Game {
    return this.history.game;
  }

  get position(): Position {
    const { replay, undone } = this.history;
    return { replay: { ...replay, hints: this.adviser.taken }, steps: this.steps, undone };
  }

  repeats(key: string): boolean {
    return this.toolRepeats(toolOf(key, this.setup.context.preferences.current.keys));
  }

  handle(command: Command, now: number): void {
    // The screen saves a game that is interrupted.
    if (command.type === "interrupt") this.saveAt = null;
    if (command.type !== "key") return;
    const { history } = this;
    const { current, turn } = history;
    const { keys } = this.setup.context.preferences.current;
    const [direction, tool] = [directionOf(command.key, keys), toolOf(command.key, keys)];
    // A key that is held against a wall bumps once.
    if (command.repeat && turn.kind === "bump" && turn.direction === direction) return;
    if (direction) history.move(direction);
    else if (tool === "hint") this.saveIfHintIsGiven(() => this.adviser.ask(now));
    else if (tool) history[tool]();
    if (history.turn === turn) return;
    this.turnNumber++;
    this.adviser.noteTurn();
    if (history.current === current) return;
    this.steps++;
    this.saveAt = now + REST_MS;
  }

  wakeAt(): number | null {
    return this.adviser.wakeAt ?? this.saveAt;
  }

  advance(now: number): void {
    this.saveIfHintIsGiven(() => this.adviser.advance(now));
    if (this.saveAt === null || now < this.saveAt) return;
    this.saveAt = null;
    this.setup.save();
  }

  view(): GameView {
    const { setup, history, game, adviser } = this;
    const { current, turn } = history;
    const hasMoved = turn.kind === "move" || turn.kind === "redo";
    const { keys } = setup.context.preferences.current;
    const panels = turnPanelsView(game);
    const { hint } = game.stage.design;
    // Once the puzzle's own hint has been taken and has left the banner, it stays under the board.
    const showsIdea = adviser.taken && hint.en !== "" && adviser.advice?.kind !== "idea";
    return Object.assign(panels, {
      hint: showsIdea ? hint : panels.hint,
      facts: [paceText(setup.playStyle), ...seedFacts(setup.position.replay)],
      board: boardOf(current, hasMoved),
      dueAt: null,
      tickMs: TURN_PACE.tickMs,
      turns: this.turnsView(),
      banner: turnBanner(setup, history, adviser),
      actions: [
        { ...STEER, label: turnText.move },
        ...HINTED_TOOLS.map((name) => ({ keys: [keyFor(name, keys)], label: TOOL_LABELS[name] })),
        LEAVE,
      ],
    });
  }

  /** A hint is a step of the game and is stored at once, so that a reload cannot lose it. */
  private saveIfHintIsGiven(work: () => void): void {
    const { taken } = this.adviser;
    work();
    if (this.adviser.taken === taken) return;
    this.steps++;
    this.setup.save();
  }

  /** A held undo stops at move 0. Going on through a restart into the earlier attempt takes a fresh press. */
  private toolRepeats(tool: ToolName | undefined): boolean {
    return tool === "redo" || (tool === "undo" && this.game.tick > 0);
  }

  private turnsView(): TurnsView {
    const { history, game, turnNumber } = this;
    const { current, turn } = history;
    const { advice, direction } = this.adviser;
    const isBump = turn.kind === "bump" && !advice;
    return {
      turnNumber,
      undone: turn.kind === "undo" && turn.from.before === current ? boardOf(turn.from, true) : null,
      bump: isBump
        ? { direction: turn.direction, cell: snakeView(worldOf(turn.crash), null, 0).fatalCell as Cell }
        : null,
      hint: direction ? { direction, cell: cellAhead(game.stage, headOf(game), direction) } : null,
      tools: this.tools(),
      narration: advice ? [] : narration(history),
    };
  }

  private tools(): TurnTool[] {
    const { history, game } = this;
    const { keys } = this.setup.context.preferences.current;
    const enabled = { undo: history.canUndo, redo: history.canRedo, hint: true, restart: game.tick > 0 };
    return TOOL_NAMES.map((name) => ({
      name,
      key: keyFor(name, keys),
      label: TOOL_LABELS[name],
      enabled: enabled[name],
      repeats: this.toolRepeats(name),
    }));
  }
}

function boardOf({ world, before }: Snapshot, hasMoved: boolean): BoardView {
  return turnBoardView(world, hasMoved && before ? before.world : null);
}
