import { autopilot } from "../../autopilot/autopilot.js";
import type { Game } from "../../engine/game.js";
import type { Direction } from "../../engine/grid.js";
import { hasRandomness } from "../../engine/stage/randomness.js";
import { step } from "../../engine/step.js";
import { type Hint, HintSearch, hintOfClear } from "../../solver/hint.js";
import { directionText } from "../../text/menus.js";
import type { Text } from "../../text/text.js";
import { hintText } from "../../text/turns.js";
import type { TurnHistory } from "./turn-history.js";

/** This many slices take about 10 ms, after which keys and frames get their turn. */
const SLICES_A_WAKE = 4;
/** A small puzzle with random items is solved within this much work, which takes a tenth of a second at most. */
const WORK_WITH_CHANCE = 30_000;

export type Advice =
  | Hint
  /** The hint that the puzzle's author wrote. */
  | { readonly kind: "idea" }
  | { readonly kind: "autopilot"; readonly direction: Direction }
  | { readonly kind: "searching" };

/** Answers the hint key during one game, and counts the hints that it gives. */
export class Adviser {
  /** The advice on the screen. It stays from the hint key until the position changes. */
  advice: Advice | undefined;
  /**
   * The number of hints taken. It is undefined in practice, and in a game that was saved before hints were
   * counted.
   */
  taken: number | undefined;
  /** Null unless a search is under way. */
  wakeAt: number | null = null;
  private readonly history: TurnHistory;
  private search: HintSearch | undefined;
  /** The last clear that was found, as all its moves from the start, and the move at which the search began. */
  private known: { readonly moves: string; readonly from: number } | undefined;

  constructor(history: TurnHistory, taken: number | undefined) {
    this.history = history;
    this.taken = taken;
  }

  /** The move that is advised, if one is. */
  get direction(): Direction | undefined {
    const { advice } = this;
    return advice && "direction" in advice ? advice.direction : undefined;
  }

  /** In a puzzle a hint has its number, which shows that they are counted and that more can be had. */
  get title(): Text {
    const { advice, taken } = this;
    return taken && advice && tellsSomething(advice) ? hintText.numbered(taken) : hintText.title;
  }

  get lines(): Text[] {
    const { advice } = this;
    if (!advice) return [];
    switch (advice.kind) {
      case "idea":
        return [this.history.game.stage.design.hint];
      case "move":
        return [hintText.go(directionText[advice.direction], advice.movesLeft)];
      case "autopilot":
        return [hintText.autopilot(directionText[advice.direction])];
      case "back":
        return [advice.moves > 0 ? hintText.back(advice.moves) : hintText.backThere];
      default:
        return [hintText[advice.kind]];
    }
  }

  /** Asking again for advice that is still on the screen costs nothing. */
  ask(now: number): void {
    const { advice, history } = this;
    const isUsedUp = advice?.kind === "idea" || (advice?.kind === "back" && advice.moves === 0);
    if (advice && !isUsedUp) return;
    const { pace, design } = history.game.stage;
    const hasIdea = pace === "turns" && !this.taken && design.hint.en !== "";
    const ready = hasIdea
      ? ({ kind: "idea" } as const)
      : (this.knownMove() ?? (pace === "clock" ? autopilotMove(history.game) : undefined));
    if (ready) this.give(ready);
    else {
      this.search = new HintSearch(history.games);
      this.advice = { kind: "searching" };
      this.advance(now);
    }
  }

  advance(now: number): void {
    const { search, history } = this;
    if (!search) return;
    for (let slice = 0; slice < SLICES_A_WAKE; slice++) search.runSlice();
    const found =
      search.result ?? (search.spent > WORK_WITH_CHANCE ? autopilotMove(history.game) : undefined);
    if (search.clear) this.known = { moves: history.replay.moves + search.clear, from: history.game.tick };
    if (found) this.give(found);
    else this.wakeAt = now;
  }

  /** Advice to go back counts down as it is followed. Any other ends with the next turn. */
  noteTurn(): void {
    const { advice } = this;
    const isFollowed = this.history.turn.kind === "undo" && advice?.kind === "back" && advice.moves > 0;
    this.show(isFollowed ? { kind: "back", moves: advice.moves - 1 } : undefined);
  }

  private knownMove(): Hint | undefined {
    const { known } = this;
    const { moves } = this.history.replay;
    const isOnTheWay = known && moves.length >= known.from && known.moves.startsWith(moves);
    return isOnTheWay ? hintOfClear(known.moves.slice(moves.length)) : undefined;
  }

  private give(advice: Advice): void {
    if (this.history.game.stage.pace === "turns" && tellsSomething(advice))
      this.taken = (this.taken ?? 0) + 1;
    this.show(advice);
  }

  private show(advice: Advice | undefined): void {
    this.advice = advice;
    this.search = undefined;
    this.wakeAt = null;
  }
}

function tellsSomething({ kind }: Advice): boolean {
  return kind !== "searching" && kind !== "unknown";
}

/**
 * A search takes seconds if items or gates are placed at random. Such a stage uses the autopilot's move,
 * unless that would crash.
 */
function autopilotMove(game: Game): Advice | undefined {
  if (!hasRandomness(game.stage)) return undefined;
  const direction = autopilot(game) ?? game.heading;
  return step(game, direction).status === "dead" ? undefined : { kind: "autopilot", direction };
}
