import { digest } from "../../formats/digest.js";
import { NewerDocument } from "../../formats/document.js";
import { storedText } from "../../text/data/stored.js";
import { FileProblem, Problem } from "../../text/problem.js";
import { printable, type Text } from "../../text/text.js";
import type { Storage } from "../host.js";
import { RetryingStorage } from "./retrying-storage.js";

/** A name's files, in the order they are tried. The later ones stand in for files that cannot be read. */
const ENDINGS = [".json", ".2.json", ".3.json", ".4.json", ".5.json"];

type Parse<T> = (text: string, file: string) => T;

export interface Stored<T> {
  readonly file: string;
  readonly value: T;
}

/** A notice about a file that a front end may offer to hand over and set aside. */
interface DamageNotice extends Text {
  readonly damagedFile: string;
}

export function damagedFileOf(notice: Text | undefined): string | undefined {
  return (notice as Partial<DamageNotice> | undefined)?.damagedFile;
}

/**
 * The player's data, kept with care: it never throws, never overwrites or removes what it cannot read, and keeps in
 * memory what it cannot write yet.
 */
export class DocumentStore {
  readonly tell: (notice: Text) => void;
  private readonly storage: RetryingStorage;
  private readonly describe: (file: string) => string;
  private list = (): string[] => this.storage.list();
  private readonly told = new Set<string>();
  /** Menus ask for the same files on every draw. By reader, then by file. */
  private readonly parsed = new Map<Parse<unknown>, Map<string, { text: string; value: unknown }>>();

  constructor(storage: Storage, tell: (notice: Text) => void) {
    // Once for each kind of file: a word about the settings, long dismissed, does not warn of a record.
    this.storage = new RetryingStorage(storage, ({ text }, file) =>
      this.tellOnce(`saving ${file.split(/\W/)[0]}`, storedText.cannotSave(text)),
    );
    this.describe = (file) => printable(storage.describe(file));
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

  /** Runs something that only reads, on one listing of the files. A gallery would list them for each stage. */
  withOneListing<T>(read: () => T): T {
    let listing: string[] | undefined;
    this.list = () => (listing ??= this.storage.list());
    try {
      return read();
    } finally {
      this.list = () => this.storage.list();
    }
  }

  files(prefix: string): string[] {
    try {
      return this.list()
        .filter((file) => file.startsWith(prefix) && file.endsWith(".json"))
        .sort();
    } catch (error) {
      this.report("", error);
      return [];
    }
  }

  /** A file's text, whatever it holds. */
  textOf(file: string): string | null {
    try {
      return this.storage.read(file);
    } catch (error) {
      this.report(file, error);
      return null;
    }
  }

  /**
   * Gives the file that holds the text, now or once `isSaved`. `parse` tells a file that may be replaced from one that
   * must be kept.
   */
  put(name: string, text: string, parse: Parse<unknown>): string | undefined {
    const files = ENDINGS.map((ending) => name + ending);
    const states = files.map((file) => this.open(file, parse));
    const file = states.find((state) => typeof state === "object")?.file ?? files[states.indexOf("absent")];
    if (file) this.storage.write(file, text);
    else this.tellOnce("saving", storedText.cannotSave(storedText.unreadableInTheWay));
    return file;
  }

  isSaved(file: string | undefined): boolean {
    return file !== undefined && this.storage.isSaved(file);
  }

  /** Only for a file that was read, or written, here. It stays until its heir, if it has one, is saved. */
  discard(file: string, heir?: string): void {
    this.storage.remove(file, heir);
    for (const files of this.parsed.values()) files.delete(file);
  }

  /** Removes what is stored under a file's name, for the sake of the space, and keeps what waits to be written there. */
  makeRoom(file: string): void {
    const text = this.textOf(file);
    this.discard(file);
    if (text !== null) this.storage.write(file, text);
  }

  /** Whether the system has refused a read, so that some data may be out of sight. */
  get hasUnread(): boolean {
    return this.told.has("reading");
  }

  get hasUnsaved(): boolean {
    return this.storage.hasUnsaved;
  }

  /** Tries again to write what could not be written. */
  retry(): void {
    this.storage.retry();
  }

  /** Gives a damaged file a name that nothing reads, so that its notice ends and its bytes stay. */
  setAside(file: string): void {
    const text = this.textOf(file);
    if (text === null) return;
    const aside = `${file}.${digest(text)}.damaged`;
    this.storage.write(aside, text);
    this.discard(file, aside);
    this.told.delete(file);
  }

  private open<T>(file: string, parse: Parse<T>): Stored<T> | "absent" | "unreadable" {
    try {
      const text = this.storage.read(file);
      if (text === null) return "absent";
      const known = this.parsed.get(parse) ?? new Map();
      this.parsed.set(parse, known);
      if (known.get(file)?.text !== text) known.set(file, { text, value: parse(text, file) });
      return { file, value: known.get(file).value as T };
    } catch (error) {
      this.report(file, error);
      return "unreadable";
    }
  }

  private report(file: string, error: unknown): void {
    if (!(error instanceof Problem)) throw error;
    const path = this.describe(file);
    if (error instanceof NewerDocument) this.tellOnce(file, storedText.keptNewer(path));
    else if (error instanceof FileProblem) {
      const notice: DamageNotice = {
        ...storedText.keptDamaged(path, error.line, error.text),
        damagedFile: file,
      };
      this.tellOnce(file, notice);
    } else this.tellOnce("reading", storedText.cannotRead(path, error.text));
  }

  private tellOnce(topic: string, notice: Text): void {
    if (!this.told.has(topic)) this.tell(notice);
    this.told.add(topic);
  }
}
