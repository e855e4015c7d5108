import type { Design } from "../engine/stage/design.js";

/** This bounds the history's memory. One step takes up to 64 KiB, for the largest map. */
export const MAX_UNDO = 500;

export function sameDesign(a: Design, b: Design): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** Whether two designs differ only in their name, hint and par. */
export function playsAlike(a: Design, b: Design): boolean {
  return a === b || sameDesign({ ...a, name: b.name, hint: b.hint, par: b.par }, b);
}

/** The designs from the oldest to the last that was undone, and which of them is the current one. */
export interface HistorySteps {
  readonly designs: readonly Design[];
  readonly current: number;
}

/** A design, with the ones before it and the ones that were undone. */
export class History {
  private past: Design[] = [];
  private future: Design[] = [];
  private current: Design;
  private gesture: object | undefined;

  constructor(design: Design) {
    this.current = design;
  }

  get design(): Design {
    return this.current;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** The history, cut to at most `reach` undo steps and `reach` redo steps. */
  steps(reach: number): HistorySteps {
    const past = this.past.slice(Math.max(0, this.past.length - reach));
    return {
      designs: [...past, this.current, ...this.future.toReversed().slice(0, reach)],
      current: past.length,
    };
  }

  /**
   * Restores the history of an earlier visit. If the design has changed since, that change becomes one more
   * step.
   */
  resume({ designs, current }: HistorySteps): void {
    const isUnchanged = sameDesign(designs[current] as Design, this.current);
    this.past = designs.slice(0, isUnchanged ? current : current + 1);
    this.future = isUnchanged ? designs.slice(current + 1).reverse() : [];
  }

  /** Changes that follow each other within one gesture, such as a drag, are undone together. */
  change(design: Design, gesture?: object): void {
    if (sameDesign(design, this.current)) return;
    if (!gesture || gesture !== this.gesture) this.past.push(this.current);
    if (this.past.length > MAX_UNDO) this.past.shift();
    this.current = design;
    this.future = [];
    this.gesture = gesture;
  }

  /** Replaces the current design without adding an undo step. It is for derived changes, such as the par. */
  amend(design: Design): void {
    this.current = design;
  }

  /** Forgets the latest step, if it was made from this design. */
  takeBack(design: Design): void {
    if (this.past.at(-1) === design && this.undo()) this.future = [];
  }

  /** `undo` and `redo` return false if there was nothing to do. */
  undo(): boolean {
    return this.shift(this.past, this.future);
  }

  redo(): boolean {
    return this.shift(this.future, this.past);
  }

  private shift(from: Design[], to: Design[]): boolean {
    const design = from.pop();
    if (!design) return false;
    to.push(this.current);
    this.current = design;
    this.gesture = undefined;
    return true;
  }
}
