import { designText } from "../../text/data/design.js";
import { isPlate } from "../doors.js";
import { type Cell, DIRECTIONS, type Direction, directionTo, neighbour, opposite } from "../grid.js";
import { cellAt, FLOOR, indexOf } from "./board.js";
import { BODY, DesignProblem, HEADS, isClear, symbolAt } from "./design.js";
import { type Pose, readSnakes } from "./drawn-snake.js";
import { buildStage, type Stage } from "./stage.js";

/**
 * A clear run ahead of more than `ENOUGH_RUN` cells makes a start no safer. No snake is placed in the `KEPT_CLEAR`
 * cells ahead of another.
 */
const ENOUGH_RUN = 5;
const KEPT_CLEAR = 3;
/** Placing two snakes further apart than this makes a match no fairer. */
const ENOUGH_APART = 10;
/** Cells tried for one snake's body, which bounds the time that a crowded map takes to refuse. */
const MAX_EFFORT = 300_000;

/** On a larger floor only a spread of its cells is tried for a head. */
const MAX_PLACES = 1500;

type Transform = (cell: Cell) => Cell;

/** Builds the stage for a match, with exactly one snake drawn on its map for each player. */
export function seatPlayers(stage: Stage, players: number): Stage {
  const { design } = stage;
  const drawn = readSnakes(design.rows, design.snakes);
  const poses = (drawn.length > 0 ? drawn : [stage.start]).slice(0, players);
  const bare = design.rows.map((row) => row.replace(/[o^>v<]/g, FLOOR));
  const symmetries = poses.length < players ? symmetriesOf(stage) : [];
  if (drawn.length === 0) poses[0] = offCentre(stage, bare, players, symmetries) ?? stage.start;
  while (poses.length < players) {
    const room = new Room(stage, bare, poses);
    const pose = room.byImage(symmetries) ?? room.bySearch();
    if (!pose) throw new DesignProblem(designText.noRoomForPlayer(poses.length + 1), "map");
    poses.push(pose);
  }
  const rows = bare.map((row) => [...row]);
  for (const { snake, heading } of poses) {
    for (const [index, [x, y]] of snake.entries()) (rows[y] as string[])[x] = index ? BODY : HEADS[heading];
  }
  return buildStage({ ...design, rows: rows.map((row) => row.join("")), snakes: players }, players);
}

/** The default snake lies in the middle, where its mirror images would overlap it. This finds a place where they all fit. */
function offCentre(
  stage: Stage,
  bare: readonly string[],
  players: number,
  symmetries: readonly Transform[],
): Pose | undefined {
  if (symmetries.length < players - 1) return undefined;
  const quarter: Cell = [stage.width >> 2, stage.height >> 2];
  return new Room(stage, bare, [])
    .candidates((head) => -distance(head, quarter))
    .slice(0, 50)
    .map(({ head, heading }) => new Room(stage, bare, []).laid(head, heading))
    .find((first) => {
      const poses = first ? [first] : [];
      for (let next = first; next && poses.length < players; ) {
        next = new Room(stage, bare, poses).byImage(symmetries);
        if (next) poses.push(next);
      }
      return poses.length === players;
    });
}

/**
 * The rotations and reflections that leave the map unchanged. The half turn comes first, because it sends two snakes
 * past each other.
 */
function symmetriesOf(stage: Stage): Transform[] {
  const { width, height, map, plates } = stage;
  const [right, bottom] = [width - 1, height - 1];
  const flips: Transform[] = [
    ([x, y]) => [right - x, bottom - y],
    ([x, y]) => [right - x, y],
    ([x, y]) => [x, bottom - y],
  ];
  const turns: Transform[] = [([x, y]) => [bottom - y, x], ([x, y]) => [y, right - x]];
  return [...flips, ...(width === height ? turns : [])].filter(
    (transform) =>
      plates.every((plate) => isPlate(stage, transform(plate))) &&
      map.every((row, y) => [...row].every((terrain, x) => symbolAt(map, transform([x, y])) === terrain)),
  );
}

function distance(a: Cell, b: Cell): number {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
}

/**
 * The floor that is left for one more snake. Snakes are never placed touching, so that the drawn map is unambiguous.
 */
class Room {
  private readonly taken = new Set<number>();
  private effort = MAX_EFFORT;

  constructor(
    private readonly stage: Stage,
    private readonly bare: readonly string[],
    private readonly poses: readonly Pose[],
  ) {
    const take = (cell: Cell): void => void (symbolAt(bare, cell) && this.taken.add(indexOf(stage, cell)));
    for (const { snake, heading } of poses) {
      for (const cell of snake) [cell, ...DIRECTIONS.map((side) => neighbour(cell, side))].forEach(take);
      let ahead = snake[0] as Cell;
      for (let run = 0; run < KEPT_CLEAR; run++) {
        ahead = neighbour(ahead, heading);
        take(ahead);
      }
    }
  }

  byImage(symmetries: readonly Transform[]): Pose | undefined {
    const first = this.poses[0] as Pose;
    const wanted = new Room(this.stage, this.bare, []).run(first.snake[0] as Cell, first.heading);
    return symmetries
      .map((transform) => first.snake.map(transform))
      .map((snake) => ({ snake, heading: directionTo(snake[1] as Cell, snake[0] as Cell) as Direction }))
      .find(
        ({ snake, heading }) =>
          snake.every((cell) => this.isFree(cell)) &&
          this.run(snake[0] as Cell, heading) >= Math.max(1, Math.min(wanted, KEPT_CLEAR)),
      );
  }

  bySearch(): Pose | undefined {
    const apart = (head: Cell): number =>
      Math.min(ENOUGH_APART, ...this.poses.map(({ snake }) => distance(head, snake[0] as Cell)));
    const centre: Cell = [this.stage.width / 2, this.stage.height / 2];
    for (const { head, heading } of this.candidates((cell) => 1000 * apart(cell) - distance(cell, centre))) {
      const pose = this.laid(head, heading);
      if (pose || this.effort < 0) return pose;
    }
    return undefined;
  }

  /** Places for a head: the longest runs first, and then those of most merit. */
  candidates(merit: (head: Cell) => number): { head: Cell; heading: Direction }[] {
    const { indexes } = this.stage.floor;
    // An odd stride does not keep to the same columns on the usual even widths.
    const stride = Math.ceil(indexes.length / MAX_PLACES) | 1;
    return indexes
      .filter((_, rank) => rank % stride === 0)
      .map((index) => cellAt(this.stage, index))
      .filter((head) => this.isFree(head))
      .flatMap((head) => {
        const worth = merit(head);
        return DIRECTIONS.map((heading) => ({ head, heading, worth, run: this.run(head, heading) }));
      })
      .filter(({ run }) => run > 0)
      .sort((a, b) => b.run - a.run || b.worth - a.worth);
  }

  /** A body as long as the first snake's, straight back from the head, bending only where it must. */
  laid(head: Cell, heading: Direction): Pose | undefined {
    const snake = [head];
    const own = new Set<string>();
    for (let cell = head, run = 0; run < KEPT_CLEAR; run++) {
      cell = neighbour(cell, heading);
      own.add(String(cell));
    }
    for (let way = opposite(heading); snake.length < this.stage.start.snake.length; this.effort--) {
      const last = snake.at(-1) as Cell;
      const fits = (side: Direction): boolean =>
        this.isFree(neighbour(last, side)) && !own.has(String(neighbour(last, side)));
      const next = (snake.length === 1 ? [way] : [way, ...DIRECTIONS]).find(fits);
      if (!next) return undefined;
      way = next;
      for (const cell of [last, ...DIRECTIONS.map((side) => neighbour(last, side))]) own.add(String(cell));
      snake.push(neighbour(last, way));
    }
    return { snake, heading };
  }

  private run(head: Cell, heading: Direction): number {
    let run = 0;
    for (let cell = neighbour(head, heading); run < ENOUGH_RUN && this.isRunway(cell); run++)
      cell = neighbour(cell, heading);
    return run;
  }

  /** A snake may start facing a plate, but never on one. */
  private isRunway(cell: Cell): boolean {
    return isClear(this.bare, cell) && !this.taken.has(indexOf(this.stage, cell));
  }

  private isFree(cell: Cell): boolean {
    return symbolAt(this.bare, cell) === FLOOR && !this.taken.has(indexOf(this.stage, cell));
  }
}
