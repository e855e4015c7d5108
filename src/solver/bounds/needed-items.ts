import type { Game } from "../../engine/game.js";
import { indexOf } from "../../engine/stage/board.js";
import { ITEM_KINDS, type ItemKind, perKind } from "../../engine/stage/design.js";
import type { Item } from "../../engine/world.js";

/**
 * A bit set of items, in which bit n stands for `NeededItems.items[n]`. A stage has at most 50 items, so the set fits
 * in a number.
 */
export type ItemSet = number;

/**
 * The items on the board that a solution must choose among: those whose kind the mission needs and the stage never
 * replaces.
 */
export class NeededItems {
  readonly items: readonly Item[];
  /** How many items of each kind may be left uneaten. No move can increase these counts. */
  private readonly spare: Readonly<Record<ItemKind, number>>;
  /** For each kind and cell, the set that holds only the item there. */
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

  /**
   * Given the items that are left, returns the indexes of those that the mission still needs, and how many of them
   * must be eaten.
   */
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
