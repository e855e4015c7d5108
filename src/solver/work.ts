/**
 * A long computation that pauses now and then, yielding how much it has done since the last pause. The unit is about
 * what one state of a small puzzle costs, a microsecond or two. Counting needs no clock, so every machine gets the same result.
 */
export type Work<Result = void> = Generator<number, Result, void>;

const WORK_PER_SLICE = 1500;

/** Runs a `Work` generator one slice at a time, so that the caller can check the time and read keys in between. */
export class Task<Result> {
  /** The work done so far. */
  spent = 0;
  /** Undefined until it has finished. */
  result: Result | undefined;
  finished = false;
  private readonly work: Work<Result>;

  constructor(work: Work<Result>) {
    this.work = work;
  }

  /** Works for a few milliseconds. */
  runSlice(): void {
    const end = this.spent + WORK_PER_SLICE;
    while (!this.finished && this.spent < end) {
      const next = this.work.next();
      if (next.done) [this.finished, this.result] = [true, next.value];
      else this.spent += next.value;
    }
  }

  /** Runs until the task has finished, or has done this much work in total. */
  runUpTo(budget: number): this {
    while (!this.finished && this.spent < budget) this.runSlice();
    return this;
  }
}

/** Runs `work`, yielding what it yields, until it ends or `isEnough` returns true for the amount done. */
export function* until(work: Work, isEnough: (spent: number) => boolean): Work {
  for (let spent = 0; !isEnough(spent); ) {
    const next = work.next();
    if (next.done) return;
    spent += next.value;
    yield next.value;
  }
}

/** Does it all at once, for a caller with nothing else to do meanwhile. */
export function finish<Result>(work: Work<Result>): Result {
  return new Task(work).runUpTo(Number.POSITIVE_INFINITY).result as Result;
}

/** Runs `work`, yielding what it yields, and returns its result together with its total cost. */
export function* withCost<Result>(work: Work<Result>): Work<[result: Result, cost: number]> {
  for (let cost = 0; ; ) {
    const next = work.next();
    if (next.done) return [next.value, cost];
    cost += next.value;
    yield next.value;
  }
}
