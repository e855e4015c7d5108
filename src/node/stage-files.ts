import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { diskText } from "../text/data/files.js";
import { Problem } from "../text/problem.js";
import { reading } from "./files.js";

/** The endings that maps are saved under, a number, or none. */
const MAP_NAME =
  /^[^.]+$|\.(toml|te?xt|map|dat|in|csv|tsv|lvl|level|stage|nsnake|inc|[ch](pp|xx)?|cc|hh|\d+)$/i;
const OTHER_NAME = /^[.~#]|^(readme|licen[cs]e|copying|changelog|makefile|cmakelists)(?![a-z])/i;

/** The file itself, or a folder's stage and map files in natural order. */
export function stageFilesAt(path: string): string[] {
  if (!reading(path, () => statSync(path)).isDirectory()) return [path];
  const files = reading(path, () => readdirSync(path))
    .filter((name) => MAP_NAME.test(name) && !OTHER_NAME.test(name))
    .sort(new Intl.Collator("en", { numeric: true }).compare)
    .map((name) => join(path, name))
    // A broken link stays, to be reported when it is read.
    .filter((file) => reading(file, () => statSync(file, { throwIfNoEntry: false }))?.isFile() ?? true);
  if (files.length === 0) throw new Problem(diskText.noStagesInFolder(path));
  return files;
}
