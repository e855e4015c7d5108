import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { devNull } from "node:os";
import { join, resolve } from "node:path";
import { type Storage, StorageFull } from "../app/host.js";
import { MAX_DOCUMENT_BYTES } from "../formats/document.js";
import { filesText } from "../text/data/files.js";
import { storedText } from "../text/data/stored.js";
import { FileProblem, Problem } from "../text/problem.js";
import { writeAtomically } from "./atomic-write.js";
import { quietly, systemReason } from "./system-errors.js";

/** The player's data, in SNAKEGAME_HOME or the platform's usual folders. */
export class DiskStorage implements Storage {
  private readonly data: string;
  private readonly config: string;

  constructor() {
    const home = process.env.SNAKEGAME_HOME;
    const { data, config } = home ? { data: resolve(home), config: resolve(home) } : usualFolders();
    this.data = data;
    this.config = config;
  }

  list(): string[] {
    return unlessAbsent(() => readdirSync(this.data)) ?? [];
  }

  read(name: string): string | null {
    const path = this.describe(name);
    const stats = unlessAbsent(() => statSync(path, { throwIfNoEntry: false }));
    if (!stats) return null;
    if (!stats.isFile()) throw new FileProblem(filesText.notAFile);
    if (stats.size > MAX_DOCUMENT_BYTES) throw new FileProblem(storedText.tooLarge);
    // Another running copy of the game may have removed the file since the check above.
    return unlessAbsent(() => readFileSync(path, "utf8").replace(/^\ufeff/, "")) ?? null;
  }

  write(name: string, text: string): void {
    explained(() => writeAtomically(this.describe(name), text));
  }

  remove(name: string): void {
    explained(() => rmSync(this.describe(name), { force: true }));
  }

  describe(name: string): string {
    return join(this.folderOf(name), name);
  }

  private folderOf(name: string): string {
    return name.startsWith("settings.") ? this.config : this.data;
  }
}

function usualFolders(): { data: string; config: string } {
  // env-paths throws while loading if the user has no home folder. In that case nothing can be saved.
  const envPaths = quietly(() => (require("env-paths") as typeof import("env-paths")).default);
  return envPaths?.("snakegame", { suffix: "" }) ?? { data: devNull, config: devNull };
}

function unlessAbsent<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return undefined;
    throw new Problem(systemReason(error));
  }
}

function explained(change: () => void): void {
  try {
    change();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new (code === "ENOSPC" || code === "EDQUOT" ? StorageFull : Problem)(systemReason(error));
  }
}
