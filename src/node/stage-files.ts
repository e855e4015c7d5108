import { accessSync, constants, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { holdsMap } from "../formats/import/holds-map.js";
import { MAX_STAGE_BYTES } from "../formats/stage/stage-error.js";
import { filesText } from "../text/data/files.js";
import { Problem } from "../text/problem.js";
import { verbatim } from "../text/text.js";
import { reading, readTextFile } from "./files.js";
import { quietly } from "./system-errors.js";

/** Matches a file name with an extension that maps are saved under, with a numeric extension, or with none. */
const MAP_NAME =
  /^[^.]+$|\.(toml|te?xt|map|dat|in|csv|tsv|lvl|level|stage|nsnake|inc|[ch](pp|xx)?|cc|hh|\d+)$/i;
const OTHER_NAME =
  /^[.~#]|^__MACOSX$|^(readme|licen[cs]e|copying|changelog|makefile|cmake(lists|files|cache))(?![a-z])|^(cargo|pyproject)\.toml$/i;

/** The file itself, or a folder's stage and map files in natural order. With `isDeep`, those of its sub-folders too. */
export function stageFilesAt(path: string, isDeep = false): string[] {
  if (!reading(path, () => statSync(path)).isDirectory()) return [path];
  const files = filesIn(path, isDeep);
  if (files.length === 0) throw new Problem(filesText.noStagesInFolder(path));
  return files;
}

/** Whether a file that gave no stage is a program, a report or the like. One that cannot be opened may be a map. */
export async function holdsNoMap(path: string): Promise<boolean> {
  if (!quietly(() => accessSync(path, constants.R_OK) ?? true)) return false;
  // Reading can now fail only for a binary or a huge file, and such a file is judged by its name alone.
  const text = await readTextFile(path, MAX_STAGE_BYTES, verbatim("")).catch(() => "");
  return !holdsMap(text, path);
}

/** A symbolic link to a folder is not followed, so the search cannot loop. */
function filesIn(folder: string, isDeep: boolean): string[] {
  const { compare } = new Intl.Collator("en", { numeric: true });
  return reading(folder, () => readdirSync(folder, { withFileTypes: true }))
    .filter(({ name }) => !OTHER_NAME.test(name))
    .sort((a, b) => compare(a.name, b.name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return isDeep ? filesIn(path, true) : [];
      if (!MAP_NAME.test(entry.name)) return [];
      // A broken link stays, to be reported when it is read.
      return (reading(path, () => statSync(path, { throwIfNoEntry: false }))?.isFile() ?? true) ? [path] : [];
    });
}
