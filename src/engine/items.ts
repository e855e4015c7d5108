import { type Cell, sameCell } from "./grid.js";
import type { Random } from "./random.js";
import { ITEM_KINDS, type ItemKind, type ItemSettings } from "./stage/design.js";
import { report } from "./tick-event.js";
import { type Draft, expiry, type Item, type Snake, type Surroundings } from "./world.js";

export function itemAt(items: readonly Item[], cell: Cell): Item | null {
  for (let at = 0; at < items.length; at++)
    if (sameCell((items[at] as Item).at, cell)) return items[at] as Item;
  return null;
}

export function itemsDue({ stage, tick, items }: Surroundings): boolean {
  for (let at = 0; at < items.length; at++) if ((items[at] as Item).expires === tick) return true;
  return items.length < stage.mostItems && isShort(items, stage.items);
}

function isShort(items: readonly Item[], wanted: ItemSettings): boolean {
  return ITEM_KINDS.some((kind) => countOf(items, kind) < wanted[kind]);
}

/** Removes the items whose time is up, and tops each kind up to the stage's count. */
export function renewItems(world: Draft<Surroundings>, snakes: readonly Snake[], random: Random): void {
  const { stage, tick, items } = world;
  const renewed: Item[] = [];
  for (const item of items) {
    if (item.expires === tick) report(world, { type: "expired", item });
    else renewed.push(item);
  }
  world.items = renewed;
  // No new item is placed in the cell of an existing one, or of one that has just expired.
  const taken = items.map((item) => item.at);
  // This avoids `flatMap`, which is many times slower.
  const underSnakes = snakes.map(({ snake }) => snake).reduce((all, cells) => all.concat(cells));
  for (const kind of ITEM_KINDS) {
    while (countOf(renewed, kind) < stage.items[kind] && renewed.length < stage.mostItems) {
      const at = random.cell(stage, stage.floor, taken, underSnakes);
      if (!at) return;
      const item = { kind, at, expires: expiry(tick, stage.items.life) };
      renewed.push(item);
      taken.push(at);
      report(world, { type: "placed", item });
    }
  }
}

export function countOf(items: readonly Item[], kind: ItemKind): number {
  let count = 0;
  for (const item of items) if (item.kind === kind) count++;
  return count;
}
