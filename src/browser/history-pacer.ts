/** Safari throws once a page has made 100 History calls in this long. */
const WINDOW_MS = 30_000;
/** This many calls in a window are made at once. After that there is one every `GAP_MS`, which makes 90 at most. */
const FREE_CALLS = 30;
const GAP_MS = 500;

/** Spaces out History calls when they come fast, as they do while an arrow is held on a row of Versus. */
export class HistoryPacer {
  private readonly tryAgain: () => void;
  private times: number[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(tryAgain: () => void) {
    this.tryAgain = tryAgain;
  }

  count(): void {
    this.times.push(performance.now());
  }

  /** If the next call must wait, `tryAgain` is called when it can be made. */
  mustWait(): boolean {
    const now = performance.now();
    this.times = this.times.filter((time) => now - time < WINDOW_MS);
    const wait = this.times.length < FREE_CALLS ? 0 : (this.times.at(-1) as number) + GAP_MS - now;
    clearTimeout(this.timer);
    if (wait > 0) this.timer = setTimeout(this.tryAgain, Math.ceil(wait));
    return wait > 0;
  }
}
