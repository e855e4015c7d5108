// The folder of `--each`, which has a sub-folder for each student.
import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { reading } from "../node/files.js";
import { quietly } from "../node/system-errors.js";
import { classText } from "../text/commands/class.js";
import { Problem } from "../text/problem.js";
import type { Text } from "../text/text.js";

export interface Submission {
  /** No two students have the same. It is the user's text, so it needs `printable` on its way to a terminal. */
  readonly name: string;
  readonly folder: string;
  /** Why there is nothing to run or to read. The student still gets a row, which shows this reason. */
  readonly fault?: Text;
}

const SYSTEM_FILE = /^(\.git|\.DS_Store|\._.*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)$/i;
const ARCHIVE = /\.(zip|7z|rar|egg|alz|tar|tgz|tar\.(gz|bz2|xz))$/i;

/**
 * Lists every student, in the natural order of their names. An archive that was never unpacked and a broken
 * link count as students too, each with a fault. Other files are skipped, with one warning. `ownFolder`,
 * where the command writes, is left out.
 */
export function submissionsIn(path: string, warn: (text: Text) => void, ownFolder?: string): Submission[] {
  const own = ownFolder && quietly(() => realpathSync(ownFolder));
  const entries = entriesOf(path).filter(
    (entry) => !own || quietly(() => realpathSync(join(path, entry))) !== own,
  );
  const isFile = (entry: string): boolean =>
    quietly(() => !statSync(join(path, entry)).isDirectory()) ?? false;
  const folderNames = new Set(entries.filter((entry) => !isFile(entry)).map(composed));
  const found: Submission[] = [];
  const passedOver: string[] = [];
  for (const entry of entries) {
    const [name, folder] = [composed(entry), join(path, entry)];
    const stem = name.replace(ARCHIVE, "");
    if (name.startsWith(".") || (isFile(entry) && stem === name)) passedOver.push(name);
    else if (!isFile(entry)) found.push({ name, folder, fault: faultOf(folder) });
    else if (!folderNames.has(stem)) found.push({ name: stem, folder, fault: classText.onlyArchive(name) });
  }
  if (found.length === 0) throw new Problem(classText.noStudents(path));
  if (passedOver.length > 0) warn(classText.passedOver(passedOver.join(", ")));
  return withOwnNames(found);
}

/** Whether a file or folder of this name is one that systems and tools create automatically. */
export function isSystemFile(name: string): boolean {
  return SYSTEM_FILE.test(name);
}

function entriesOf(folder: string): string[] {
  const { compare } = new Intl.Collator("en", { numeric: true });
  return reading(folder, () => readdirSync(folder))
    .filter((entry) => !isSystemFile(entry))
    .sort((a, b) => compare(a, b) || (a < b ? -1 : 1));
}

/** macOS writes a Korean syllable as its separate letters, which Windows and Excel then show one by one. */
function composed(name: string): string {
  return name.normalize("NFC");
}

function faultOf(folder: string): Text | undefined {
  try {
    const entries = entriesOf(folder).filter((entry) => !entry.startsWith("."));
    const isPacked = entries.length > 0 && entries.every((entry) => ARCHIVE.test(entry));
    return isPacked ? classText.onlyArchive(composed(entries.join(", "))) : undefined;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    // Node reads the bytes of a name that is not UTF-8 as U+FFFD, and then cannot find the folder by that
    // name.
    return folder.includes("\ufffd") ? classText.garbledName : error.text;
  }
}

/** Two folders can have the same name after Unicode normalisation. The second is then called `NAME (2)`. */
function withOwnNames(submissions: readonly Submission[]): Submission[] {
  const taken = new Set(submissions.map(({ name }) => name));
  const seen = new Set<string>();
  return submissions.map((submission) => {
    let { name } = submission;
    if (seen.has(name)) for (let count = 2; taken.has(name); count++) name = `${submission.name} (${count})`;
    seen.add(name);
    taken.add(name);
    return { ...submission, name };
  });
}
