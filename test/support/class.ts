import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratch } from "./command.js";

/** Writes files by their paths, where an object is a folder, and gives the folder that they are in. */
export function classFolder(files, folder = scratch()) {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (typeof content === "string") writeFileSync(path, content);
    else classFolder(content, path);
  }
  return folder;
}
