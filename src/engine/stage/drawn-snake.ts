import { designText } from "../../text/data/design.js";
import { type Cell, DIRECTIONS, type Direction, neighbour, opposite } from "../grid.js";
import {
  BODY,
  DesignProblem,
  findSymbols,
  HEADS,
  MAX_SIDE,
  MAX_SNAKES,
  MIN_LENGTH,
  symbolAt,
} from "./design.js";

export interface Pose {
  /** From head to tail. */
  readonly snake: readonly Cell[];
  readonly heading: Direction;
}

export const ANY_HEAD = Object.values(HEADS).join("");

export function headingOf(symbol: string | undefined): Direction | undefined {
  return DIRECTIONS.find((direction) => HEADS[direction] === symbol);
}

/** The one snake drawn on a map, or null if none is. */
export function readSnake(rows: readonly string[]): Pose | null {
  return readSnakes(rows, 1)[0] ?? null;
}

/** The drawn snakes, however many there are. Null where they are short or tangled. */
export function posesOf(rows: readonly string[]): Pose[] | null {
  try {
    return readSnakes(rows, Math.min(findSymbols(rows, ANY_HEAD).length || 1, MAX_SNAKES));
  } catch (error) {
    if (error instanceof DesignProblem) return null;
    throw error;
  }
}

/** Reads `count` snakes, in the reading order of their heads. A map for one player may have no snake drawn. */
export function readSnakes(rows: readonly string[], count: number): Pose[] {
  const heads = findSymbols(rows, ANY_HEAD);
  const body = findSymbols(rows, BODY);
  const extra = heads[count];
  if (extra) throw new DesignProblem(count > 1 ? designText.extraHead(count) : designText.twoHeads, extra);
  if (heads.length === 0 && body[0]) throw new DesignProblem(designText.noHead, body[0]);
  if (count > 1 && heads.length < count)
    throw new DesignProblem(designText.tooFewHeads(heads.length, count), "snakes");
  const headingAt = (head: Cell): Direction => headingOf(symbolAt(rows, head)) as Direction;
  const necks = heads.map((head) => {
    const neck = neighbour(head, opposite(headingAt(head)));
    if (symbolAt(rows, neck) !== BODY || body.length < MIN_LENGTH - 1)
      throw new DesignProblem(designText.shortSnake, head);
    return neck;
  });
  const chains =
    count > 1 ? chainsByClump(rows, necks, body) : necks.flatMap((neck) => onlyChains(rows, [neck], body));
  return heads.map((head, seat) => ({
    snake: [head, ...(chains[seat] as Cell[])],
    heading: headingAt(head),
  }));
}

const keyOf = (cell: Cell): number => cell[1] * MAX_SIDE + cell[0];

/**
 * Each group of touching body cells is divided among its snakes separately, so snakes that lie apart need no joint
 * search.
 */
function chainsByClump(rows: readonly string[], necks: readonly Cell[], body: readonly Cell[]): Cell[][] {
  const chains = new Map<Cell, Cell[]>();
  const claimed = new Set<number>();
  for (const neck of necks) {
    if (chains.has(neck)) continue;
    const clump = new Map([[keyOf(neck), neck]]);
    for (const cell of clump.values()) {
      claimed.add(keyOf(cell));
      for (const next of DIRECTIONS.map((side) => neighbour(cell, side)))
        if (symbolAt(rows, next) === BODY) clump.set(keyOf(next), next);
    }
    const sharers = necks.filter((other) => clump.has(keyOf(other)));
    if (clump.size < (MIN_LENGTH - 1) * sharers.length) throw new DesignProblem(designText.shortSnake, neck);
    for (const [at, chain] of onlyChains(rows, sharers, [...clump.values()]).entries())
      chains.set(sharers[at] as Cell, chain);
  }
  const stray = body.find((cell) => !claimed.has(keyOf(cell)));
  if (stray) throw new DesignProblem(designText.strayBody, stray);
  return necks.map((neck) => chains.get(neck) as Cell[]);
}

/** The one way to cover the body cells with a path from each neck, found by backtracking. */
function onlyChains(rows: readonly string[], necks: readonly Cell[], body: readonly Cell[]): Cell[][] {
  const first = necks[0] as Cell;
  const path = [{ cell: first, seat: 0, tried: 0 }];
  if (new Set(necks.map(keyOf)).size < necks.length) throw new DesignProblem(designText.tangledBody, first);
  // This is not a `Set`, because a large one becomes very slow when the same keys are added and deleted repeatedly.
  const onPath = new Uint8Array(MAX_SIDE * rows.length);
  // No path runs into a neck, so they stay marked.
  for (const neck of necks) onPath[keyOf(neck)] = 1;
  const reached = onPath.slice();
  let found: typeof path | undefined;
  // The search is exponential on a solid block of body, so its effort is capped.
  let effort = 100_000 + 25 * body.length;

  for (let top = path.at(-1); top; top = path.at(-1)) {
    if (effort-- === 0) throw new DesignProblem(designText.tangledBody, first);
    const isNeck = top.cell === necks[top.seat];
    const direction = DIRECTIONS[top.tried++];
    if (!direction) {
      const nextNeck = top.tried === DIRECTIONS.length + 1 && !isNeck && necks[top.seat + 1];
      if (nextNeck) path.push({ cell: nextNeck, seat: top.seat + 1, tried: 0 });
      else path.pop();
      if (!nextNeck && !isNeck) onPath[keyOf(top.cell)] = 0;
      continue;
    }
    const cell = neighbour(top.cell, direction);
    if (symbolAt(rows, cell) !== BODY || onPath[keyOf(cell)]) continue;
    path.push({ cell, seat: top.seat, tried: 0 });
    onPath[keyOf(cell)] = 1;
    reached[keyOf(cell)] = 1;
    if (path.length < body.length) continue;
    if (found) throw new DesignProblem(designText.tangledBody, lastShared(cellsOf(found), cellsOf(path)));
    found = [...path];
  }
  if (found) return necks.map((_, seat) => cellsOf(found.filter((link) => link.seat === seat)));
  const stray = body.find((cell) => !reached[keyOf(cell)]) ?? body.find((cell) => isBranch(rows, cell));
  throw new DesignProblem(designText.strayBody, stray ?? first);
}

function cellsOf(links: readonly { readonly cell: Cell }[]): Cell[] {
  return links.map(({ cell }) => cell);
}

function lastShared(a: readonly Cell[], b: readonly Cell[]): Cell {
  return a[a.findIndex((cell, index) => keyOf(cell) !== keyOf(b[index] as Cell)) - 1] as Cell;
}

function isBranch(rows: readonly string[], cell: Cell): boolean {
  return DIRECTIONS.filter((direction) => symbolAt(rows, neighbour(cell, direction)) === BODY).length > 2;
}
