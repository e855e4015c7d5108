// This module detects that a bot has changed, from its folder and the files that its command names. Files
// that the bot writes while it plays do not count.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import type { BotRecord } from "../../formats/wire/tournament-2.js";
import { quietly } from "../../node/system-errors.js";
import { isSystemFile } from "../submissions.js";
import { commandOf, type Entrant } from "./entries.js";

const COMMAND_WORD = /"([^"]*)"|'([^']*)'|((?:\\ |[^\s"';&|<>()=])+)/g;
/** A command may leave out a file extension, as in `snake`, `python -m bot` and `java Bot`. */
const IMPLIED_EXTENSIONS = ["", ".exe", ".py", ".js", ".class"];
const SOURCE = /\.(c|cc|cpp|cxx|h|hpp|py|[cm]?[jt]s|java|kt|cs|go|rs|rb|lua|sh|bat|cmd)$/i;
/**
 * A larger file is identified by its size and date, because hashing a class's trained models would take
 * minutes.
 */
const MOST_READ_BYTES = 2 * 1024 * 1024;

interface BotFile {
  readonly digest: string;
  readonly stats: Stats;
}

/** A bot's files as they are now, by their paths from its working folder. */
export type BotFiles = ReadonlyMap<string, BotFile>;

export function botFilesOf(entrant: Entrant, outFolder: string): BotFiles {
  const home = resolve(entrant.folder ?? "");
  const out = quietly(() => realpathSync(outFolder));
  const files = new Map<string, BotFile>();
  const add = (path: string, mayBeFolder: boolean): void => {
    const key = relative(home, path).replaceAll(sep, "/").normalize("NFC");
    const stats = quietly(() => statSync(path, { throwIfNoEntry: false }));
    if (stats?.isFile() && !files.has(key)) files.set(key, { digest: digestOf(path, stats), stats });
    if (!stats?.isDirectory() || !mayBeFolder || quietly(() => realpathSync(path)) === out) return;
    // A link to a folder is not followed, so no search goes round in circles.
    for (const entry of quietly(() => readdirSync(path, { withFileTypes: true })) ?? []) {
      const inner = join(path, entry.name);
      if (!isSystemFile(entry.name)) add(inner, entry.isDirectory() && !isToolsFolder(inner, entry.name));
    }
  };
  if (entrant.folder) add(home, true);
  for (const [, double, single, bare = ""] of (commandOf(entrant) ?? "").matchAll(COMMAND_WORD)) {
    const path = resolve(home, double ?? single ?? bare.replaceAll("\\ ", " "));
    // A folder such as `.` or `..` holds far more than this bot.
    const isAroundHome = !relative(path, home).startsWith("..");
    for (const ending of IMPLIED_EXTENSIONS) add(path + ending, ending === "" && !isAroundHome);
  }
  return files;
}

export function recordOf(name: string, files: BotFiles): BotRecord {
  return { name, files: [...files].map(([path, { digest }]) => [path, digest]), written: [] };
}

/**
 * Updates a bot's record with the files that it wrote in a run that ended at `endedAt`. A change to its
 * program never counts as its own output, since a new submission may arrive during a run.
 */
export function afterPlay({ name, files, written }: BotRecord, now: BotFiles, endedAt: number): BotRecord {
  const hasSource = files.some(([path]) => SOURCE.test(path));
  // A deleted file has no timestamp, so the bot is taken to have deleted it only if the run ended normally,
  // when `endedAt` is infinite.
  const isWritten = (file: BotFile | undefined): boolean =>
    file ? file.stats.ctimeMs <= endedAt : !Number.isFinite(endedAt);
  // Where there is source, the bot's command may have built the executable from it.
  const isProgram = (path: string): boolean =>
    SOURCE.test(path) ||
    (!hasSource && (/\.(exe|jar)$/i.test(path) || Boolean((now.get(path)?.stats.mode ?? 0) & 0o100)));
  const known = new Set([...files.map(([path]) => path), ...written]);
  const made = [...now].filter(([path, file]) => !known.has(path) && isWritten(file));
  const kept = files.flatMap(([path, digest]): BotRecord["files"] => {
    const file = now.get(path);
    if (isProgram(path) || !isWritten(file)) return [[path, digest]];
    return file ? [[path, file.digest]] : [];
  });
  // New source is watched from now on, because a person may have put it there during the run.
  const newSource = recordOf(name, new Map(made.filter(([path]) => SOURCE.test(path)))).files;
  const newOutput = made.map(([path]) => path).filter((path) => !SOURCE.test(path));
  return { name, files: [...kept, ...newSource], written: [...written, ...newOutput] };
}

export function hasChanged({ files, written }: BotRecord, now: BotFiles): boolean {
  const known = new Set([...files.map(([path]) => path), ...written]);
  return (
    files.some(([path, digest]) => now.get(path)?.digest !== digest) ||
    [...now.keys()].some((path) => !known.has(path))
  );
}

/** Editors' settings and installed packages are many thousands of files, and are not the student's work. */
function isToolsFolder(path: string, name: string): boolean {
  return name.startsWith(".") || name === "node_modules" || existsSync(join(path, "pyvenv.cfg"));
}

function digestOf(path: string, { size, mtimeMs }: Stats): string {
  const bytes = size <= MOST_READ_BYTES ? quietly(() => readFileSync(path)) : undefined;
  return bytes
    ? createHash("sha256").update(bytes).digest("hex").slice(0, 16)
    : `${size} ${Math.floor(mtimeMs)}`;
}
