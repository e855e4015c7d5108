import { FLOOR, IMMUNE, WALL } from "../../engine/stage/board.js";
import { type Design, GATE, plainDesign } from "../../engine/stage/design.js";
import type { Size } from "./shapes.js";

const NEW_SIDE = 21;
const TINY_ROOM = ["X#X", "#.#", "X#X"];

export function newDesign(name: string): Design {
  return plainDesign(name, resized(TINY_ROOM, { width: NEW_SIDE, height: NEW_SIDE }));
}

/** Grows or cuts the map at its right and bottom. A border moves with the edge. */
export function resized(rows: readonly string[], { width, height }: Size): string[] {
  return transposed(withWidth(transposed(withWidth(rows, width)), height));
}

function withWidth(rows: readonly string[], width: number): string[] {
  const isSolid = (symbols: string): boolean =>
    [...symbols].every((at) => (WALL + IMMUNE + GATE).includes(at));
  const bordered = isSolid(rows.map((row) => row.at(-1)).join(""));
  return rows.map((row, y) => {
    const isBorder = (y === 0 || y === rows.length - 1) && isSolid(row);
    const filler = !isBorder ? FLOOR : row.includes(WALL) ? WALL : IMMUNE;
    const edge = bordered ? row.slice(-1) : "";
    const inner = width - edge.length;
    return row.slice(0, Math.min(inner, row.length - edge.length)).padEnd(inner, filler) + edge;
  });
}

function transposed(rows: readonly string[]): string[] {
  return Array.from(rows[0] ?? "", (_, x) => rows.map((row) => row[x]).join(""));
}
