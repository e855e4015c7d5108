import { existsSync, lstatSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, parse, resolve } from "node:path";
import type { StageStore } from "../../editor/dialogs/save-flow.js";
import { rewriteStage } from "../../editor/rewrite.js";
import type { Design } from "../../engine/stage/design.js";
import { MAX_STAGE_BYTES } from "../../formats/stage/stage-error.js";
import { formatStage, parseDesign } from "../../formats/stage/stage-file.js";
import { copyOf, writeFiles } from "../../node/replace-rule.js";
import { saveText } from "../../text/editing/saving.js";
import { Problem } from "../../text/problem.js";

/** The stage file that the editor saves to. */
export class EditorFile implements StageStore {
  name: string;
  /** Copies are written here if the file's own folder cannot be written to. */
  private readonly spareFolder: string;
  /** The file's earlier text, whose comments and layout are kept on saving. */
  private source: string | null;
  private bytes: Buffer | null;

  constructor(path: string, source: string | null, spareFolder: string) {
    this.name = path;
    this.source = source;
    this.spareFolder = spareFolder;
    this.bytes = bytesAt(path);
  }

  /**
   * Returns the target of "save as", which keeps the comments of `from`. A file that is already at `path` counts as
   * changed elsewhere, so it is not overwritten without asking.
   */
  static taking(path: string, from: EditorFile | null, spareFolder: string): EditorFile {
    if (from && resolve(from.name) === resolve(path)) return from;
    const file = new EditorFile(path, from?.source ?? null, spareFolder);
    file.bytes = null;
    return file;
  }

  changedElsewhere(): boolean {
    if (!existsSync(this.name)) return false;
    const now = bytesAt(this.name);
    return !now || !this.bytes?.equals(now);
  }

  write(design: Design): void {
    const isChanged = this.changedElsewhere();
    if (isChanged) this.source = this.reread();
    this.writeTo(this.name, design, isChanged ? this.source : this.bytes);
  }

  writeCopy(design: Design): void {
    const places = [dirname(this.name), this.spareFolder].map((folder) => join(folder, basename(this.name)));
    inFirstThatWorks(places, (place) => this.writeTo(freeStagePath(place), design));
  }

  textOf(design: Design): string {
    return this.source === null ? formatStage(design) : rewriteStage(this.source, design);
  }

  /**
   * Reads the file again before it is overwritten, to keep its current comments. Only a stage file may be
   * overwritten.
   */
  private reread(): string {
    try {
      const text = new TextDecoder("utf-8", { fatal: true }).decode(bytesAt(this.name) ?? undefined);
      parseDesign(text, "");
      return text;
    } catch {
      throw new Problem((this.bytes ? saveText.notAStageNow : saveText.notAStage)(this.name));
    }
  }

  /**
   * Writes the design. An existing file is replaced only if it holds `old`, the text that the editor last read or
   * wrote.
   */
  private writeTo(path: string, design: Design, old: string | Buffer | null = null): void {
    const text = this.textOf(design);
    writeFiles({ path, content: text, replaces: copyOf(old ?? text) });
    this.name = path;
    this.source = text;
    this.bytes = Buffer.from(text);
  }
}

/** `map.toml` for `map.txt`, or `map-2.toml` if that is taken. */
export function freeStagePath(path: string): string {
  const { dir, name } = parse(path);
  return freePath(join(dir, name), ".toml");
}

export function freePath(start: string, ending: string): string {
  for (let number = 1; ; number++) {
    const path = `${start}${number === 1 ? "" : `-${number}`}${ending}`;
    try {
      lstatSync(path);
    } catch {
      return path;
    }
  }
}

export function inFirstThatWorks<T>([place, ...others]: readonly string[], attempt: (place: string) => T): T {
  try {
    return attempt(place as string);
  } catch (error) {
    if (others.length === 0 || !(error instanceof Problem)) throw error;
    return inFirstThatWorks(others, attempt);
  }
}

/** Returns the file's bytes, or null if the path cannot be a stage file. */
export function bytesAt(path: string): Buffer | null {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= MAX_STAGE_BYTES ? readFileSync(path) : null;
  } catch {
    return null;
  }
}
