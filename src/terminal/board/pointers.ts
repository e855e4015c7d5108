import { clamp } from "../../app/clamp.js";
import type { BoardView } from "../../app/game/board-view.js";
import type { Cell } from "../../engine/grid.js";
import { ITEM_KINDS } from "../../engine/stage/design.js";
import { ARROWS } from "../glyphs.js";
import type { Pickup, Theme, Tile } from "../theme.js";
import { type Box, holds } from "../tty/canvas.js";
import type { TileAt } from "./ground.js";

/** The most pointers to one kind of thing. Without a limit, dozens of items would fill the edge of the view. */
const MOST_OF_A_KIND = 3;

/** Adds pointers along the edge of `shown` to the nearest things outside it. A pointer covers only bare ground. */
export function withPointers(tileAt: TileAt, shown: Box, head: Cell, board: BoardView, theme: Theme): TileAt {
  const { width, height } = shown;
  const pointers = new Map<number, Tile>();
  const ground = [theme.floor, theme.things.wall, theme.things.immune];
  const isTaken = (x: number, y: number): boolean =>
    pointers.has(y * width + x) || !ground.includes(tileAt(shown.x + x, shown.y + y));
  const distance = ([x, y]: Cell): number => Math.abs(x - head[0]) + Math.abs(y - head[1]);

  const pointTo = (kind: Pickup, [cellX, cellY]: Cell): void => {
    const [x, y] = [clamp(cellX - shown.x, 0, width - 1), clamp(cellY - shown.y, 0, height - 1)];
    const [beyondX, beyondY] = [cellX - shown.x - x, cellY - shown.y - y];
    const sideways = Math.abs(beyondX) > Math.abs(beyondY);
    const arrow = ARROWS[sideways ? (beyondX < 0 ? "left" : "right") : beyondY < 0 ? "up" : "down"];
    const symbol = kind === "gate" ? "G" : theme.things[kind].text.charAt(0);
    // Pointers to the same spot line up along the edge instead of hiding each other.
    const edge = Array.from(
      { length: sideways ? height : width },
      (_, at): Cell => (sideways ? [x, at] : [at, y]),
    );
    const off = (cell: Cell): number => Math.abs(cell[0] - x) + Math.abs(cell[1] - y);
    const free = edge.filter((cell) => !isTaken(...cell));
    const [place] = (free.length > 0 ? free : edge).sort((a, b) => off(a) - off(b)) as [Cell];
    pointers.set(
      place[1] * width + place[0],
      theme.pickupAs(kind, arrow === "<" ? arrow + symbol : symbol + arrow),
    );
  };
  for (const kind of [...ITEM_KINDS, "gate"] as const) {
    const cells =
      kind === "gate"
        ? (board.gates?.at ?? [])
        : board.items.flatMap((item) => (item.kind === kind ? [item.at] : []));
    const beyond = cells.filter((cell) => !holds(shown, cell)).sort((a, b) => distance(a) - distance(b));
    for (const cell of beyond.slice(0, MOST_OF_A_KIND)) pointTo(kind, cell);
  }
  return (x, y) => pointers.get(y * width + x) ?? tileAt(shown.x + x, shown.y + y);
}
