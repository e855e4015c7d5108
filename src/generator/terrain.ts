import { type Cell, DIRECTIONS, neighbour } from "../engine/grid.js";
import { type Board, cellAhead, cellAt, FLOOR, IMMUNE, indexOf, onBoard } from "../engine/stage/board.js";
import type { Dice, Range } from "./dice.js";
import type { Kind } from "./kinds.js";
import { type Frame, groupsOf, OUTSIDE, sidesOf } from "./layout.js";
import type { Recipe } from "./recipes.js";

type Mirror = (cell: Cell, right: number, bottom: number) => Cell;

const sideToSide: Mirror = ([x, y], right) => [right - x, y];
const topToBottom: Mirror = ([x, y], _, bottom) => [x, bottom - y];
const halfTurn: Mirror = ([x, y], right, bottom) => [right - x, bottom - y];
const none: Mirror = (cell) => cell;
const MIRRORS = [sideToSide, sideToSide, sideToSide, topToBottom, halfTurn, halfTurn, none];

/** The sizes of rooms. Only the outline is cut, so a room of three cells each way is a ring around a pillar. */
// biome-ignore format: a table
const ROOMS: readonly Cell[] = [[2, 2], [2, 2], [2, 3], [2, 3], [2, 3], [2, 4], [3, 3], [3, 3], [3, 4]];
const ROOM_TRIES = 30;
const LONGEST_TUNNEL = 3;
const RIGHT = DIRECTIONS.indexOf("right");
const DOWN = DIRECTIONS.indexOf("down");

export function newFrame(dice: Dice, kind: Kind, recipe: Recipe): Frame {
  const [width, height] = [dice.within(recipe.width), dice.within(recipe.height)];
  const board: Board = { width, height, map: [], edges: kind.wraps ? "wrap" : "solid" };
  const mirror = dice.pick(MIRRORS) as Mirror;
  const [right, bottom] = [width - 1, height - 1];
  const cells = Array.from({ length: width * height }, (_, index) => cellAt(board, index));
  const numberOf = (cell: Cell): number => (onBoard(board, cell) ? indexOf(board, cell) : OUTSIDE);
  const edgesAt = ([x, y]: Cell): number => Number(x % right === 0) + Number(y % bottom === 0);
  // A gap in the border needs a gap in the opposite border to lead to.
  const facing = ([x, y]: Cell): Cell => [x % right === 0 ? right - x : x, y % bottom === 0 ? bottom - y : y];
  const twinsOf = (cell: Cell): number[] => {
    const image = mirror(cell, right, bottom);
    return [cell, image, facing(cell), facing(image)].map(numberOf);
  };
  return {
    kind,
    width,
    sides: cells.map((cell) => DIRECTIONS.map((side) => numberOf(cellAhead(board, cell, side)))),
    solidSides: cells.map((cell) => DIRECTIONS.map((side) => numberOf(neighbour(cell, side)))),
    twins: cells.map(twinsOf),
    inner: cells.filter((cell) => edgesAt(cell) < (kind.wraps ? 2 : 1)).map(numberOf),
  };
}

/**
 * Cuts small rooms and their mirror images out of solid wall, and joins them with tunnels. The result looks designed,
 * whereas scattered walls look like noise. It also adds depth, since a snake often cannot leave by the narrow way
 * that it came in. Returns null if the rooms do not add up to enough floor.
 */
export function carve(dice: Dice, frame: Frame, [least, most]: Range): string[] | null {
  const { kind, width, twins } = frame;
  const cells: string[] = twins.map(() => IMMUNE);
  const height = cells.length / width;
  let floor = 0;
  const cut = (places: readonly number[]): void => {
    for (const place of places) {
      for (const twin of twins[place] as number[]) {
        floor += Number(cells[twin] !== FLOOR);
        cells[twin] = FLOOR;
      }
    }
  };

  const wanted = dice.within([least, most]);
  for (let tries = 0; tries < ROOM_TRIES && floor < wanted; tries++) {
    const size = dice.pick(ROOMS) as Cell;
    const [across, down] = dice.below(2) === 0 ? size : [size[1], size[0]];
    const corner = dice.within([1, height - 1 - down]) * width + dice.within([1, width - 1 - across]);
    const walls = outline(width, corner - width - 1, across + 2, down + 2);
    // Where food covers the floor, rooms may touch, because a single path can seldom cover rooms that have only one
    // entrance.
    if (kind.food === "everywhere" || walls.every((cell) => cells[cell] === IMMUNE))
      cut(outline(width, corner, across, down));
  }
  if (floor < least) return null;

  if (kind.wraps) cut(dice.pick(tunnelsIn(frame, cells).filter(({ wraps }) => wraps))?.cells ?? []);
  for (let loops = dice.below(2); ; ) {
    const tunnels = tunnelsIn(frame, cells);
    const joining = tunnels.filter(({ joinsRooms }) => joinsRooms);
    const tunnel = dice.pick(joining.length === 0 && loops-- > 0 ? tunnels : joining);
    if (!tunnel) return cells;
    cut(tunnel.cells);
  }
}

function outline(width: number, corner: number, across: number, down: number): number[] {
  const cells: number[] = [];
  for (let y = 0; y < down; y++)
    for (let x = 0; x < across; x++)
      if (x % (across - 1) === 0 || y % (down - 1) === 0) cells.push(corner + y * width + x);
  return cells;
}

interface Tunnel {
  readonly cells: readonly number[];
  /** Whether the tunnel connects two rooms that are not connected yet. */
  readonly joinsRooms: boolean;
  readonly wraps: boolean;
}

/** The short, straight ways through the rock from floor to floor, with rock on both sides. */
function tunnelsIn(frame: Frame, cells: readonly string[]): Tunnel[] {
  const tunnels: Tunnel[] = [];
  for (const room of groupsOf(frame, (cell) => cells[cell] === FLOOR)) {
    for (const from of room) {
      for (const way of [RIGHT, DOWN]) {
        const dug: number[] = [];
        let end = sidesOf(frame, from)[way] as number;
        for (; cells[end] === IMMUNE && dug.length < LONGEST_TUNNEL; end = sidesOf(frame, end)[way] as number)
          dug.push(end);
        if (dug.length === 0 || cells[end] !== FLOOR) continue;
        const isFloorBeside = (cell: number): boolean =>
          sidesOf(frame, cell).some((side, other) => other % 2 !== way % 2 && cells[side] === FLOOR);
        if (!dug.some(isFloorBeside))
          tunnels.push({ cells: dug, joinsRooms: !room.includes(end), wraps: end < from });
      }
    }
  }
  return tunnels;
}
