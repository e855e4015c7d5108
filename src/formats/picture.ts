import type { Game } from "../engine/game.js";
import type { Cell } from "../engine/grid.js";
import { BODY, GATE, HEADS, ITEMS } from "../engine/stage/design.js";
import { headOf } from "../engine/world.js";

/** A game's board in the legend of stage files, one string a row. */
export function formatPicture(game: Game): string[] {
  const rows = game.stage.map.map((row) => [...row]);
  const draw = ([x, y]: Cell, symbol: string): void => {
    (rows[y] as string[])[x] = symbol;
  };
  for (const gate of game.gates?.at ?? []) draw(gate, GATE);
  for (const item of game.items) draw(item.at, ITEMS[item.kind]);
  for (const cell of game.snake) draw(cell, BODY);
  draw(headOf(game), HEADS[game.heading]);
  return rows.map((row) => row.join(""));
}
