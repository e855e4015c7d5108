import { NewerDocument } from "../../formats/document.js";
import { Problem } from "../../text/problem.js";
import { storedText } from "../../text/stored.js";
import { printable, type Text } from "../../text/text.js";
import type { Storage } from "../host.js";

/** A name's files, in the order they are tried. The later ones stand in for files that cannot be read. */
const ENDINGS = [".json", ".2.json", ".3.json", ".4.json", ".5.json"];

type Parse<T> = (text: string) => T;

export interface Stored<T> {
  readonly file: string;
  readonly value: T;
}

/** The player's data, kept with care: it never throws, and never overwrites or removes what it cannot read. */
export class DocumentStore {
  private readonly storage: Storage;
  private readonly tell: (notice: Text) => void;
  private readonly told = new Set<string>();
  /** A menu asks for the same record on every draw, and reading a replay plays it through. */
  private latest: { text: string; parse: Parse<unknown>; value: unknown } | undefined;

  constructor(storage: Storage, tell: (notice: Text) => void) {
    this.storage = storage;
    this.tell = tell;
  }

  get<T>(name: string, parse: Parse<T>): Stored<T> | null {
    for (const ending of ENDINGS) {
      const found = this.read(name + ending, parse);
      if (found) return found;
    }
    return null;
  }

  read<T>(file: string, parse: Parse<T>): Stored<T> | null {
    const found = this.open(file, parse);
    return typeof found === "object" ? found : null;
  }

  /** Every readable file whose name starts so. */
  all<T>(prefix: string, parse: Parse<T>): Stored<T>[] {
    return this.files(prefix).flatMap((file) => this.read(file, parse) ?? []);
  }

  files(prefix: string): string[] {
    return this.storage
      .list()
      .filter((file) => file.startsWith(prefix) && file.endsWith(".json"))
      .sort();
  }

  /** Gives the file, if it was saved. `parse` tells a file that may be replaced from one that must be kept. */
  put(name: string, text: string, parse: Parse<unknown>): string | undefined {
    const files = ENDINGS.map((ending) => name + ending);
    const states = files.map((file) => this.open(file, parse));
    const file = states.find((state) => typeof state === "object")?.file ?? files[states.indexOf("absent")];
    const saved = this.attempt(() => {
      if (!file) throw new Problem(storedText.damagedInTheWay);
      this.storage.write(file, text);
    });
    return saved ? file : undefined;
  }

  /** Only for a file that was read, or written, here. */
  discard(file: string): void {
    this.attempt(() => this.storage.remove(file));
  }

  private open<T>(file: string, parse: Parse<T>): Stored<T> | "absent" | "unreadable" {
    try {
      const text = this.storage.read(file);
      if (text === null) return "absent";
      if (this.latest?.text !== text || this.latest.parse !== parse)
        this.latest = { text, parse, value: parse(text) };
      return { file, value: this.latest.value as T };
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
