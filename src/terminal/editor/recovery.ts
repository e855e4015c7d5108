import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Recovery } from "../../editor/dialogs/save-flow.js";
import { isDrawable } from "../../editor/drawing/shapes.js";
import { digest } from "../../formats/digest.js";
import { parseDesign } from "../../formats/stage/stage-file.js";
import { copyOf, deleteFile, writeFiles } from "../../node/replace-rule.js";
import { quietly } from "../../node/system-errors.js";
import { bytesAt, freePath, inFirstThatWorks } from "./file.js";

/** Stage files never have this extension, so a recovery file is not played along with its folder. */
const ENDING = ".recovered";

/**
 * Returns the paths where a recovery file may be: beside the file, or in the spare folder under a name that is
 * derived from the file's whole path.
 */
function placesFor(file: string, spareFolder: string): string[] {
  return [file + ENDING, join(spareFolder, digest(resolve(file)) + ENDING)];
}

/** One editor's copy of its unsaved work. It takes a free name, and replaces and deletes only what it wrote itself. */
export class RecoveryFile {
  private readonly spareFolder: string;
  private written: { readonly file: string; readonly path: string; readonly text: string } | undefined;

  constructor(spareFolder: string) {
    this.spareFolder = spareFolder;
  }

  /** Writes the unsaved text of a stage file to the recovery file, and returns the recovery file's path. */
  keep(file: string, text: string): string {
    const old = this.written;
    const writeAt = (path: string): string => {
      writeFiles({ path, content: text, replaces: copyOf(path === old?.path ? old.text : text) });
      return path;
    };
    const path =
      (old?.file === file && quietly(() => writeAt(old.path))) ||
      inFirstThatWorks(placesFor(file, this.spareFolder), (place) => writeAt(freePath(place, "")));
    if (path !== old?.path) this.remove();
    this.written = { file, path, text };
    return path;
  }

  remove(): void {
    if (this.written) removeCopy(this.written.path, this.written.text);
    this.written = undefined;
  }
}

/** Deletes a copy if it still holds `text`. A copy that has changed is another editor's newer work. */
function removeCopy(path: string, text: string): void {
  quietly(() => deleteFile(path, copyOf(text)));
}

/** The newest copy that can be read. */
export function findRecovery(file: string, spareFolder: string): Recovery | undefined {
  const ageOf = (path: string): number => quietly(() => -statSync(path).mtimeMs) ?? 0;
  const paths = placesFor(file, spareFolder).flatMap(copiesAt);
  for (const path of paths.sort((a, b) => ageOf(a) - ageOf(b))) {
    const text = String(bytesAt(path));
    const design = quietly(() => parseDesign(text, "").design);
    if (design && isDrawable(design.rows))
      return { name: path, design, remove: () => removeCopy(path, text) };
  }
  return undefined;
}

function copiesAt(place: string): string[] {
  const start = basename(place);
  return (quietly(() => readdirSync(dirname(place))) ?? [])
    .filter((name) => name.startsWith(start) && /^(-\d+)?$/.test(name.slice(start.length)))
    .map((name) => join(dirname(place), name));
}
