import { readdirSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Recovery } from "../../editor/dialogs/save-flow.js";
import { isDrawable } from "../../editor/drawing/shapes.js";
import { digest } from "../../formats/digest.js";
import { parseDesign } from "../../formats/stage/stage-file.js";
import { quietly } from "../../node/system-errors.js";
import { bytesAt, freePath, inFirstThatWorks, writeText } from "./file.js";

/** Not an ending of stage files, so that a folder of stages still plays as it did. */
const ENDING = ".recovered";

/** Beside the file, or else in the spare folder, under a name that stands for the file's whole path. */
function placesFor(file: string, spareFolder: string): string[] {
  return [file + ENDING, join(spareFolder, digest(resolve(file)) + ENDING)];
}

/** Gives the copy's path, which is always a new one. */
export function keepRecovery(file: string, spareFolder: string, text: string): string {
  return inFirstThatWorks(placesFor(file, spareFolder), (place) => {
    const path = freePath(place, "");
    writeText(path, text);
    return path;
  });
}

/** The newest copy that can be read. */
export function findRecovery(file: string, spareFolder: string): Recovery | undefined {
  const ageOf = (path: string): number => quietly(() => -statSync(path).mtimeMs) ?? 0;
  const paths = placesFor(file, spareFolder).flatMap(copiesAt);
  for (const path of paths.sort((a, b) => ageOf(a) - ageOf(b))) {
    const design = quietly(() => parseDesign(String(bytesAt(path)), "").design);
    if (design && isDrawable(design.rows))
      return { name: path, design, remove: () => quietly(() => rmSync(path)) };
  }
  return undefined;
}

function copiesAt(place: string): string[] {
  const start = basename(place);
  return (quietly(() => readdirSync(dirname(place))) ?? [])
    .filter((name) => name.startsWith(start) && /^(-\d+)?$/.test(name.slice(start.length)))
    .map((name) => join(dirname(place), name));
}
