import type { Game } from "../engine/game.js";
import type { Cell } from "../engine/grid.js";
import { BODY, DOORS, GATE, HEADS, ITEMS, PLATE } from "../engine/stage/design.js";
import { headOf, type World } from "../engine/world.js";

/** A game's or a match's board in the legend of stage files, one string a row. */
export function formatPicture(world: Game | World): string[] {
  const { map, doors, plates } = world.stage;
  const rows = map.map((row) => [...row]);
  const draw = ([x, y]: Cell, symbol: string): void => {
    (rows[y] as string[])[x] = symbol;
  };
  for (const kind of DOORS) for (const door of doors?.[kind] ?? []) draw(door, kind);
  for (const plate of plates) draw(plate, PLATE);
  for (const gate of world.gates?.at ?? []) draw(gate, GATE);
  for (const item of world.items) draw(item.at, ITEMS[item.kind]);
  const snakes = "snakes" in world ? world.snakes : [world];
  // Dead snakes are drawn first, because living ones may have moved over them.
  for (const each of snakes.toSorted((a, b) => Number(b.status === "dead") - Number(a.status === "dead"))) {
    for (const cell of each.snake) draw(cell, BODY);
    draw(headOf(each), HEADS[each.heading]);
  }
  return rows.map((row) => row.join(""));
}
