import { designText } from "../../text/design.js";
import { type Cell, DIRECTIONS, type Direction, neighbour, opposite } from "../grid.js";
import { BODY, DesignProblem, findSymbols, HEADS, MAX_SIDE, MIN_LENGTH, symbolAt } from "./design.js";

export interface Pose {
  /** From head to tail. */
  readonly snake: readonly Cell[];
  readonly heading: Direction;
}

export const ANY_HEAD = Object.values(HEADS).join("");

export function headingOf(symbol: string | undefined): Direction | undefined {
  return DIRECTIONS.find((direction) => HEADS[direction] === symbol);
}

/** The snake drawn on a map, or null if none is. */
export function readSnake(rows: readonly string[]): Pose | null {
  const [head, secondHead] = findSymbols(rows, ANY_HEAD);
  const body = findSymbols(rows, BODY);
  if (secondHead) throw new DesignProblem(designText.twoHeads, secondHead, "unpaired");
  if (!head) {
    if (body[0]) throw new DesignProblem(designText.noHead, body[0], "unpaired");
    return null;
  }
  const heading = headingOf(symbolAt(rows, head)) as Direction;
  const neck = neighbour(head, opposite(heading));
  if (symbolAt(rows, neck) !== BODY || body.length < MIN_LENGTH - 1) {
    throw new DesignProblem(designText.shortSnake, head);
  }
  return { snake: [head, ...onlyChain(rows, neck, body)], heading };
}

const keyOf = (cell: Cell): number => cell[1] * MAX_SIDE + cell[0];

/** The one path from the neck through every body cell, found by backtracking. */
function onlyChain(rows: readonly string[], neck: Cell, body: readonly Cell[]): Cell[] {
  const path = [{ cell: neck, tried: 0 }];
  const onPath = new Set([keyOf(neck)]);
  const reached = new Set(onPath);
  let chain: Cell[] | undefined;
  // The search is exponential on a solid block of body, so its effort is capped.
  let effort = 100_000 + 20 * body.length;

  for (let top = path.at(-1); top; top = path.at(-1)) {
    if (effort-- === 0) throw new DesignProblem(designText.tangledBody, neck);
    const direction = DIRECTIONS[top.tried++];
    if (!direction) {
      onPath.delete(keyOf(top.cell));
      path.pop();
      continue;
    }
    const cell = neighbour(top.cell, direction);
    if (symbolAt(rows, cell) !== BODY || onPath.has(keyOf(cell))) continue;
    path.push({ cell, tried: 0 });
    onPath.add(keyOf(cell));
    reached.add(keyOf(cell));
    if (path.length < body.length) continue;
    const cells = path.map((link) => link.cell);
    if (chain) throw new DesignProblem(designText.tangledBody, lastShared(chain, cells));
    chain = cells;
  }
  if (chain) return chain;
  const stray = body.find((cell) => !reached.has(keyOf(cell))) ?? body.find((cell) => isBranch(rows, cell));
  throw new DesignProblem(designText.strayBody, stray ?? neck);
}

function lastShared(a: readonly Cell[], b: readonly Cell[]): Cell {
  return a[a.findIndex((cell, index) => keyOf(cell) !== keyOf(b[index] as Cell)) - 1] as Cell;
}

function isBranch(rows: readonly string[], cell: Cell): boolean {
  return DIRECTIONS.filter((direction) => symbolAt(rows, neighbour(cell, direction)) === BODY).length > 2;
}
