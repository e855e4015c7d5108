export const NONE = -1;

/** A map between small whole numbers, several times faster than a `Map`. Clearing costs only what was set. */
export class IntMap {
  private readonly values: Int32Array;
  private readonly keys: Int32Array;
  private size = 0;

  constructor(range: number) {
    this.values = new Int32Array(range).fill(NONE);
    this.keys = new Int32Array(range);
  }

  get(key: number): number {
    return this.values[key] as number;
  }

  set(key: number, value: number): void {
    if (this.values[key] === NONE) this.keys[this.size++] = key;
    this.values[key] = value;
  }

  clear(): void {
    while (this.size > 0) this.values[this.keys[--this.size] as number] = NONE;
  }
}
