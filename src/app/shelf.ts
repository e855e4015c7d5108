import { NewerDocument } from "../formats/document.js";
import { Problem } from "../text/problem.js";
import { storedText } from "../text/stored.js";
import { printable, type Text } from "../text/text.js";
import type { Storage } from "./host.js";

/** A name's files, in the order they are tried. The later ones stand in for files that cannot be read. */
const ENDINGS = [".json", ".2.json", ".3.json", ".4.json", ".5.json"];

type Parse<T> = (text: string) => T;

export interface Shelved<T> {
  readonly file: string;
  readonly value: T;
}

/** The player's data, kept with care: it never throws, and never overwrites or removes what it cannot read. */
export class Shelf {
  private readonly storage: Storage;
  private readonly tell: (notice: Text) => void;
  private readonly told = new Set<string>();
  private lastWritten: string | undefined;

  constructor(storage: Storage, tell: (notice: Text) => void) {
    this.storage = storage;
    this.tell = tell;
  }

  get<T>(name: string, parse: Parse<T>): Shelved<T> | null {
    for (const ending of ENDINGS) {
      const found = this.open(name + ending, parse);
      if (typeof found === "object") return found;
    }
    return null;
  }

  /** Every readable file whose name starts so. */
  all<T>(prefix: string, parse: Parse<T>): Shelved<T>[] {
    return this.files(prefix)
      .map((file) => this.open(file, parse))
      .filter((found) => typeof found === "object");
  }

  files(prefix: string): string[] {
    return this.storage
      .list()
      .filter((file) => file.startsWith(prefix) && file.endsWith(".json"))
      .sort();
  }

  /** Whether it was saved. `parse` tells a file that may be replaced from one that must be kept. */
  put(name: string, text: string, parse: Parse<unknown>): boolean {
    // A game in progress is saved again and again, and need not be played through each time to be trusted.
    const check = (old: string): unknown => old === this.lastWritten || parse(old);
    const files = ENDINGS.map((ending) => name + ending);
    const states = files.map((file) => this.open(file, check));
    const file = states.find((state) => typeof state === "object")?.file ?? files[states.indexOf("absent")];
    this.lastWritten = text;
    return file !== undefined && this.attempt(() => this.storage.write(file, text));
  }

  discard({ file }: Shelved<unknown>): void {
    this.attempt(() => this.storage.remove(file));
  }

  private open<T>(file: string, parse: Parse<T>): Shelved<T> | "absent" | "unreadable" {
    try {
      const text = this.storage.read(file);
      return text === null ? "absent" : { file, value: parse(text) };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const kept = error instanceof NewerDocument ? storedText.keptNewer : storedText.keptDamaged;
      this.tellOnce(file, kept(printable(this.storage.describe(file))));
      return "unreadable";
    }
  }

  private attempt(change: () => void): boolean {
    try {
      change();
      return true;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.tellOnce("saving", storedText.cannotSave(error.text));
      return false;
    }
  }

  private tellOnce(topic: string, notice: Text): void {
    if (!this.told.has(topic)) this.tell(notice);
    this.told.add(topic);
  }
}
