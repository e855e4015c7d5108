/** The names of the player's files, kept in order so that a few among thousands are found without looking at each. */
export class Listing {
  private readonly list: () => string[];
  private sorted: string[] | undefined;

  /** `list` is called at most once, and only if a name is asked for. */
  constructor(list: () => string[]) {
    this.list = list;
  }

  startingWith(prefix: string): string[] {
    return this.files.slice(this.placeOf(prefix), this.placeOf(`${prefix}\uffff`));
  }

  hasAny(prefix: string): boolean {
    return this.files[this.placeOf(prefix)]?.startsWith(prefix) ?? false;
  }

  add(file: string): void {
    const place = this.placeOf(file);
    if (this.files[place] !== file) this.files.splice(place, 0, file);
  }

  remove(file: string): void {
    const place = this.placeOf(file);
    if (this.files[place] === file) this.files.splice(place, 1);
  }

  private get files(): string[] {
    this.sorted ??= this.list()
      .filter((file) => file.endsWith(".json"))
      .sort();
    return this.sorted;
  }

  /** Finds by binary search the index at which a name is, or would be inserted. */
  private placeOf(name: string): number {
    const { files } = this;
    let [low, high] = [0, files.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((files[middle] as string) < name) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
