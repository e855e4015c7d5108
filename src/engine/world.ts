import type { Cell, Direction } from "./grid.js";
import type { RandomState } from "./random.js";
import type { DoorKind, Goal, ItemKind } from "./stage/design.js";
import type { Pair, Stage } from "./stage/stage.js";

export type Status = "playing" | "cleared" | "dead";
export const CAUSES = ["reversed", "wall", "body", "poisoned", "snake", "head-on", "timeout"] as const;
export type Cause = (typeof CAUSES)[number];
/** What a tick is given: a direction, or null to keep the heading. */
export type Move = Direction | null;

export interface Item {
  readonly kind: ItemKind;
  readonly at: Cell;
  /** The last tick in which it can be eaten, or null for never. */
  readonly expires: number | null;
}

export interface Gates {
  readonly at: Pair;
  /** The tick in which the pair moves unless it is held, or null for never. */
  readonly expires: number | null;
  readonly inUse: boolean;
}

/** The lengths, and counts of gate passes and of each kind of item eaten. */
export type Score = Readonly<Record<"length" | "bestLength" | "gates" | ItemKind, number>>;

export interface Snake {
  readonly move: Move;
  readonly status: Status;
  readonly cause: Cause | null;
  readonly heading: Direction;
  /** From head to tail. */
  readonly snake: readonly Cell[];
  readonly score: Score;
  /** The tick of its latest pass through a gate. */
  readonly passedAt: number | null;
  readonly fatalCell: Cell | null;
}

/** A way through the pair. */
export interface Passage {
  readonly entry: Cell;
  readonly exit: Cell;
  /** The heading on the way out. */
  readonly heading: Direction;
}

/** What a tick did. Sound, animation and banners follow these, and never compare two states. */
export type TickEvent =
  | { readonly type: "ate"; readonly seat: number; readonly item: Item }
  | { readonly type: "passed"; readonly seat: number; readonly passage: Passage }
  | { readonly type: "died"; readonly seat: number; readonly cause: Cause; readonly at: Cell }
  | { readonly type: "goal-met"; readonly seat: number; readonly goal: Goal }
  | { readonly type: "cleared"; readonly seat: number }
  | { readonly type: "placed" | "expired"; readonly item: Item }
  /** This event occurs only on a stage with doors. `open` is the kind of door that was open for the last move. */
  | { readonly type: "ended-by-death"; readonly open: DoorKind }
  /** `from` is null for the first pair. */
  | { readonly type: "gates-moved"; readonly from: Pair | null };

/** All that the snakes share. */
export interface Surroundings {
  readonly stage: Stage;
  readonly tick: number;
  readonly items: readonly Item[];
  readonly gates: Gates | null;
  readonly randomState: RandomState;
  /** What this tick did, in order. */
  readonly events: readonly TickEvent[];
}

export interface World extends Surroundings {
  /** By seat. */
  readonly snakes: readonly Snake[];
}

/** A writable version of a type, used while a tick is still being worked out. */
export type Draft<T> = { -readonly [Field in keyof T]: T[Field] };

export function isPlaying({ status }: Snake): boolean {
  return status === "playing";
}

/** A game is over when a snake clears the stage, when a solo snake dies, or when a match has at most one snake left. */
export function isOver({ snakes }: Pick<World, "snakes">): boolean {
  let playing = 0;
  for (const { status } of snakes) {
    if (status === "cleared") return true;
    if (status === "playing") playing++;
  }
  return playing < Math.min(2, snakes.length);
}

/** The seats that met the mission or, if none did, the seat that is left alive. No seat, or several, means a tie. */
export function winnersOf(world: World): number[] {
  const seatsOf = (wanted: Status): number[] =>
    world.snakes.flatMap(({ status }, seat) => (status === wanted ? [seat] : []));
  if (!isOver(world)) return [];
  return seatsOf("cleared").length > 0 ? seatsOf("cleared") : seatsOf("playing");
}

export function headOf({ snake }: Pick<Snake, "snake">): Cell {
  return snake[0] as Cell;
}

/** When a thing placed in this tick runs out. A life of 0 never does. */
export function expiry(tick: number, life: number): number | null {
  return life === 0 ? null : tick + life;
}
