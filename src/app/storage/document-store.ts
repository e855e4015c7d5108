import { digest } from "../../formats/digest.js";
import { fitsDocument, NewerDocument } from "../../formats/document.js";
import { storedText } from "../../text/data/stored.js";
import { FileProblem, Problem } from "../../text/problem.js";
import { printable, type Text } from "../../text/text.js";
import { type Storage, StorageFull } from "../host.js";
import { Listing } from "./listing.js";
import { type Redo, RetryingStorage } from "./retrying-storage.js";

/** If `settings.json` cannot be read it is left alone, and `settings.2.json` is used in its place, and so on. */
const SUFFIXES = [".json", ".2.json", ".3.json", ".4.json", ".5.json"];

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

/** Whether a notice says that saving failed, which stops being true once all is saved. */
export function isAboutUnsaved(notice: Text): boolean {
  return "isAboutUnsaved" in notice;
}

/**
 * Reads and writes the player's data. It never overwrites or removes a file that it cannot read, never writes
 * a text that it could not read back, and keeps in memory what it cannot write yet. Only `putNow` throws.
 */
export class DocumentStore {
  readonly tell: (notice: Text) => void;
  private readonly storage: RetryingStorage;
  private readonly describe: (file: string) => string;
  /** The files that have been reported as unreadable, and "reading" once the system has refused a read. */
  private readonly reported = new Set<string>();
  /**
   * The kinds of file whose latest text was rejected and will not be retried, for example because it is too
   * large.
   */
  private readonly refused = new Set<string>();
  private sharedListing: Listing | undefined;
  /**
   * A cache of parsed files, keyed by parser and then by file name. Menus ask for the same files on every
   * draw.
   */
  private readonly parsed = new Map<Parse<unknown>, Map<string, { text: string; value: unknown }>>();

  /**
   * `throwaway` lists the files that may be deleted when storage is full, in the order in which to delete
   * them.
   */
  constructor(storage: Storage, tell: (notice: Text) => void, throwaway: () => string[]) {
    this.storage = new RetryingStorage(storage, throwaway);
    this.describe = (file) => printable(storage.describe(file));
    this.tell = tell;
  }

  get<T>(name: string, parse: Parse<T>): Stored<T> | null {
    for (const ending of SUFFIXES) {
      const found = this.read(name + ending, parse);
      if (found) return found;
    }
    return null;
  }

  read<T>(file: string, parse: Parse<T>): Stored<T> | null {
    return this.open(file, parse) ?? null;
  }

  /** For a file whose name holds a digest of its text. It never changes, so storage is asked for it only once. */
  readOnce<T>(file: string, parse: Parse<T>): T | undefined {
    return (this.parsed.get(parse)?.get(file)?.value as T | undefined) ?? this.read(file, parse)?.value;
  }

  /** Every readable file whose name starts with the prefix. */
  all<T>(prefix: string, parse: Parse<T>): Stored<T>[] {
    return this.files(prefix).flatMap((file) => this.read(file, parse) ?? []);
  }

  /**
   * Calls `run` with the list of files cached. The cache follows this store's own changes but not another
   * window's. Without it, a gallery would list the files for each stage, and an import for each record.
   */
  withOneListing<T>(run: () => T): T {
    const outer = this.sharedListing;
    this.sharedListing = this.listing();
    try {
      return run();
    } finally {
      this.sharedListing = outer;
    }
  }

  /** The sorted names of the files that start with the prefix. */
  files(prefix: string): string[] {
    return this.listing().startingWith(prefix);
  }

  hasAny(prefix: string): boolean {
    return this.listing().hasAny(prefix);
  }

  /** A file's text, whatever it holds. */
  textOf(file: string): string | null {
    return this.attempt(file, () => this.storage.read(file)) ?? null;
  }

  /**
   * Writes a text, or queues it if the write fails, and returns its file name. `isSaved` says whether it has
   * been written. An existing file is replaced only if `parse` accepts it. A file that two windows may both
   * change needs a `redo`.
   */
  put(name: string, text: string, parse: Parse<unknown>, redo?: Redo): string | undefined {
    const kind = kindOf(name);
    // The player is told once for each kind of file, because an old notice about the settings does not warn
    // of a lost record.
    const wasFailing = this.refused.has(kind) || this.storage.unsaved.some((file) => kindOf(file) === kind);
    let file: string | undefined;
    let problem: Problem | undefined;
    try {
      file = this.fileFor(name, text, parse);
      this.refused.delete(kind);
      this.sharedListing?.add(file);
      this.storage.write(file, text, redo);
      problem = this.storage.problemWith(file);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.refused.add(kind);
      problem = error;
    }
    if (problem && !wasFailing) this.tell(unsavedNotice(problem));
    return file;
  }

  /** Like `put`, but throws a `Problem` for what it cannot write at once, and holds nothing for later. */
  putNow(name: string, text: string, parse: Parse<unknown>): string {
    const file = this.fileFor(name, text, parse);
    this.storage.writeNow(file, text);
    this.sharedListing?.add(file);
    return file;
  }

  isSaved(file: string | undefined): boolean {
    return file !== undefined && !this.storage.problemWith(file);
  }

  /**
   * Removes a file, which must be one that this store has read or written. If `replacement` is given, the
   * file stays until that one is saved.
   */
  discard(file: string, replacement?: string): void {
    this.storage.remove(file, replacement);
    this.sharedListing?.remove(file);
    for (const files of this.parsed.values()) files.delete(file);
    // Queued writes may fit now.
    this.retry();
  }

  /** Whether the system has refused a read, so that some data may be out of sight. */
  get hasUnread(): boolean {
    return this.reported.has("reading");
  }

  /** Whether anything would be lost if the game ended now. */
  get hasUnsaved(): boolean {
    return this.storage.unsaved.length > 0 || this.refused.size > 0;
  }

  /** Tries again to write what could not be written. */
  retry(): void {
    this.storage.retry();
  }

  /** Renames a damaged file so that the game stops reading and reporting it, while its contents are kept. */
  setAside(file: string): void {
    const text = this.textOf(file);
    if (text === null) return;
    const aside = `${file}.${digest(text)}.damaged`;
    this.storage.write(aside, text);
    this.discard(file, aside);
    this.reported.delete(file);
  }

  private listing(): Listing {
    return this.sharedListing ?? new Listing(() => this.attempt("", () => this.storage.list()) ?? []);
  }

  /**
   * Chooses the file to write: the name's readable file, or else its first free one. Throws if the text could
   * not be read back.
   */
  private fileFor(name: string, text: string, parse: Parse<unknown>): string {
    const files = SUFFIXES.map((ending) => name + ending);
    const states = files.map((file) => this.open(file, parse));
    const file = states.find(Boolean)?.file ?? files[states.indexOf(null)];
    if (!file) throw new Problem(storedText.unreadableInTheWay);
    if (!fitsDocument(text)) throw new Problem(storedText.pastDocumentLimit);
    this.parse(file, text, parse);
    return file;
  }

  private parse<T>(file: string, text: string, parse: Parse<T>): T {
    const known = this.parsed.get(parse) ?? new Map();
    this.parsed.set(parse, known);
    if (known.get(file)?.text !== text) known.set(file, { text, value: parse(text, file) });
    return known.get(file).value as T;
  }

  /** Null if there is no such file, and undefined if it cannot be read. */
  private open<T>(file: string, parse: Parse<T>): Stored<T> | null | undefined {
    return this.attempt(file, () => {
      const text = this.storage.read(file);
      return text === null ? null : { file, value: this.parse(file, text, parse) };
    });
  }

  /** Returns the result of `read`. If that fails, it returns undefined and tells the player once. */
  private attempt<T>(file: string, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const topic = error instanceof FileProblem ? file : "reading";
      if (!this.reported.has(topic)) this.tell(unreadableNotice(error, file, this.describe(file)));
      this.reported.add(topic);
      return undefined;
    }
  }
}

/** The first word of a file's name, such as `save` or `settings`. */
function kindOf(name: string): string {
  return name.replace(/\W.*/, "");
}

function unsavedNotice(problem: Problem): Text {
  const notice = (problem instanceof StorageFull ? storedText.storageFull : storedText.cannotSave)(
    problem.text,
  );
  return Object.assign({ isAboutUnsaved: true }, notice);
}

function unreadableNotice(problem: Problem, file: string, path: string): Text | DamageNotice {
  if (problem instanceof NewerDocument) return storedText.keptNewer(path);
  if (!(problem instanceof FileProblem)) return storedText.cannotRead(path, problem.text);
  return { ...storedText.keptDamaged(path, problem.line, problem.text), damagedFile: file };
}
