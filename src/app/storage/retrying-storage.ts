import { Problem } from "../../text/problem.js";
import type { Storage } from "../host.js";

interface Unsaved {
  readonly text: string;
  /** Files that are removed once this one is written. */
  readonly replaced: string[];
}

/** Storage that holds on to what it could not write, reads it back as if it had, and tries again when asked. */
export class RetryingStorage {
  private readonly storage: Storage;
  private readonly failed: (problem: Problem, file: string) => void;
  private readonly unsaved = new Map<string, Unsaved>();

  constructor(storage: Storage, failed: (problem: Problem, file: string) => void) {
    this.storage = storage;
    this.failed = failed;
  }

  list(): string[] {
    const files = this.storage.list();
    if (this.unsaved.size === 0) return files;
    const replaced = [...this.unsaved.values()].flatMap((each) => each.replaced);
    return [...new Set([...files, ...this.unsaved.keys()])].filter((file) => !replaced.includes(file));
  }

  read(file: string): string | null {
    return this.unsaved.get(file)?.text ?? this.storage.read(file);
  }

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  isSaved(file: string): boolean {
    return !this.unsaved.has(file);
  }

  write(file: string, text: string): void {
    this.unsaved.set(file, { text, replaced: this.unsaved.get(file)?.replaced ?? [] });
    this.retry();
  }

  /** If the file makes way for an heir, it stays until the heir is written. */
  remove(file: string, heir = ""): void {
    const files = [file, ...(this.unsaved.get(file)?.replaced ?? [])];
    this.unsaved.delete(file);
    const waiting = this.unsaved.get(heir);
    if (waiting) waiting.replaced.push(...files);
    else for (const each of files) this.attempt(each, () => this.storage.remove(each));
  }

  retry(): void {
    for (const [file, { text, replaced }] of this.unsaved) {
      if (!this.attempt(file, () => this.storage.write(file, text))) continue;
      this.unsaved.delete(file);
      for (const old of replaced) this.remove(old);
    }
  }

  private attempt(file: string, change: () => void): boolean {
    try {
      change();
      return true;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.failed(error, file);
      return false;
    }
  }
}
