import { Problem } from "../../text/problem.js";
import { type Storage, StorageFull } from "../host.js";

/**
 * Called in place of a write that had to wait, if another window has changed the file meanwhile. `before` is what the
 * file held when the wait began. The other window's text stays, so this must make the change anew on top of it.
 */
export type Redo = (waiting: string, before: string | null) => void;

interface Waiting {
  readonly text: string;
  /** Files that are removed once this one is written. */
  readonly replaced: string[];
  readonly redo: Redo | undefined;
  /** What the file held when a write of it first failed. Kept only for `redo`. */
  before?: string | null;
  /** Why it could not be written. A throwaway file has none, since the player would not miss it. */
  problem?: Problem;
}

/**
 * Storage that queues a failed write in memory, reads it back as if it had been written, and retries when
 * asked.
 */
export class RetryingStorage {
  private readonly storage: Storage;
  private readonly throwaway: () => string[];
  private readonly waiting = new Map<string, Waiting>();

  /**
   * `throwaway` lists the files that may be deleted when storage is full, in the order in which to delete
   * them.
   */
  constructor(storage: Storage, throwaway: () => string[]) {
    this.storage = storage;
    this.throwaway = throwaway;
  }

  list(): string[] {
    const files = this.storage.list();
    if (this.waiting.size === 0) return files;
    const replaced = [...this.waiting.values()].flatMap((each) => each.replaced);
    return [...new Set([...files, ...this.waiting.keys()])].filter((file) => !replaced.includes(file));
  }

  read(file: string): string | null {
    return this.waiting.get(file)?.text ?? this.storage.read(file);
  }

  /** The files that would be missed if the game ended now. */
  get unsaved(): string[] {
    return [...this.waiting].flatMap(([file, { problem }]) => (problem ? file : []));
  }

  problemWith(file: string): Problem | undefined {
    return this.waiting.get(file)?.problem;
  }

  write(file: string, text: string, redo?: Redo): void {
    this.waiting.set(file, { replaced: [], ...this.waiting.get(file), text, redo });
    this.retry();
  }

  /**
   * Writes at once, deleting throwaway files if storage is full. If that fails, it throws and queues nothing.
   */
  writeNow(file: string, text: string): void {
    let problem = problemIn(() => this.storage.write(file, text));
    const throwaway = problem instanceof StorageFull ? this.throwaway() : [];
    for (const old of throwaway.includes(file) ? [] : throwaway.filter((each) => !this.waiting.has(each))) {
      this.remove(old);
      problem = problemIn(() => this.storage.write(file, text));
      if (!problem) break;
    }
    if (problem) throw problem;
    this.stopWaiting(file);
  }

  /** Removes a file, but not before its `replacement` has been written. A failure to remove it is ignored. */
  remove(file: string, replacement = ""): void {
    const files = [file, ...(this.waiting.get(file)?.replaced ?? [])];
    this.waiting.delete(file);
    if (this.problemWith(replacement)) this.waiting.get(replacement)?.replaced.push(...files);
    else for (const each of files) problemIn(() => this.storage.remove(each));
  }

  retry(): void {
    for (const [file, waiting] of this.waiting) {
      const { text, redo, before } = waiting;
      const stored = redo && before !== undefined ? this.storedText(file) : null;
      if (stored !== null && stored !== before) {
        this.stopWaiting(file);
        redo?.(text, before ?? null);
        continue;
      }
      const problem = problemIn(() => this.writeNow(file, text));
      waiting.problem = problem && !this.throwaway().includes(file) ? problem : undefined;
      if (problem && redo) waiting.before = this.storedText(file);
    }
  }

  private stopWaiting(file: string): void {
    const replaced = this.waiting.get(file)?.replaced ?? [];
    this.waiting.delete(file);
    for (const old of replaced) this.remove(old);
  }

  private storedText(file: string): string | null {
    let text: string | null = null;
    problemIn(() => {
      text = this.storage.read(file);
    });
    return text;
  }
}

function problemIn(attempt: () => void): Problem | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return error;
  }
}
