import type { Design } from "../engine/stage/design.js";
import { digest } from "../formats/digest.js";
import { formatStage } from "../formats/wire/stage-text.js";
import { verbatim } from "../text/text.js";

/**
 * Keeps a puzzle's par up to date. When the map or the rules change, the par is replaced by the solver's. A
 * par that the author set, or that the puzzle came with, returns whenever the puzzle is changed back.
 */
export class PuzzlePar {
  private readonly settled = new Map<string, number | null>();
  private last: { readonly key: string; readonly par: number | null } | undefined;

  /** Takes a design's par as the one that it is meant to have. */
  accept(design: Design): void {
    this.last = { key: keyOf(design), par: design.par };
    this.settled.set(this.last.key, design.par);
  }

  /** Lets the solver give a par to the latest design, if that has none. */
  askSolver(): void {
    if (this.last?.par === null) this.settled.delete(this.last.key);
  }

  /** Whether the latest design is a puzzle that is still waiting for the solver's par. */
  get isOpen(): boolean {
    return this.last !== undefined && !this.settled.has(this.last.key);
  }

  /** The par that a design should have now. `solved` is the length of the solver's clear, once it has stopped. */
  parFor(design: Design, solved: number | null): number | null {
    if (design.pace !== "turns") {
      this.last = undefined;
      return design.par;
    }
    const key = keyOf(design);
    if (key === this.last?.key && design.par !== this.last.par) {
      // Undo can return to a moment when the solver had not yet answered.
      if (design.par === null) this.settled.delete(key);
      else this.settled.set(key, design.par);
    }
    if (solved !== null && !this.settled.has(key)) this.settled.set(key, solved);
    this.last = { key, par: this.settled.get(key) ?? null };
    return this.last.par;
  }
}

function keyOf(design: Design): string {
  return digest(formatStage({ ...design, name: verbatim(""), hint: verbatim(""), par: null }));
}
