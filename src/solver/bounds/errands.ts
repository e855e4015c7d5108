import type { Game } from "../../engine/game.js";
import { indexOf } from "../../engine/stage/board.js";
import { ITEM_KINDS, type ItemKind, perKind } from "../../engine/stage/design.js";
import type { Item } from "../../engine/world.js";

/** Some of the errands' items, as the sum of 2 to the power of each one's place. 50 of them fit in a number. */
export type ItemSet = number;

/** The items that a clear must choose among: those of a kind that is needed, and that is never replaced. */
export class Errands {
  readonly items: readonly Item[];
  /** How many of each kind may be left uneaten. Whatever the snake does, that never grows. */
  private readonly spare: Readonly<Record<ItemKind, number>>;
  /** By kind and then by cell: the item there, as a set of one. */
  private readonly setAt: Readonly<Record<ItemKind, Float64Array>>;

  constructor({ stage, items }: Game, needed: Readonly<Record<ItemKind, number>>) {
    this.items = items.filter(({ kind }) => needed[kind] > 0 && stage.items[kind] === 0);
    const spareOf = (kind: ItemKind): number =>
      Math.max(0, this.items.filter((item) => item.kind === kind).length - needed[kind]);
    this.spare = perKind(spareOf);
    this.setAt = perKind(() => new Float64Array(stage.width * stage.height));
    for (const [place, { kind, at }] of this.items.entries())
      this.setAt[kind][indexOf(stage, at)] = 2 ** place;
  }

  leftIn({ stage, items }: Game): ItemSet {
    let left = 0;
    for (const { kind, at } of items) left += this.setAt[kind][indexOf(stage, at)] as ItemSet;
    return left;
  }

  /** With these left: the places of those that would bring the mission nearer, and how many of them must be eaten. */
  wanted(left: ItemSet): { readonly places: number[]; readonly count: number } {
    const places: number[] = [];
    let count = 0;
    for (const kind of ITEM_KINDS) {
      const before = places.length;
      for (let place = 0, rest = left; rest > 0; place++, rest = Math.floor(rest / 2))
        if (rest % 2 === 1 && this.items[place]?.kind === kind) places.push(place);
      const needed = places.length - before - this.spare[kind];
      if (needed > 0) count += needed;
      else places.length = before;
    }
    return { places, count };
  }
}
