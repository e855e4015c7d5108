import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { formatStandalonePage, type PageData, withData } from "../../formats/page-file.js";
import { reading } from "../../node/files.js";
import { type FileKind, writeFiles } from "../../node/replace-rule.js";
import { SITE_PAGE, SITE_WORKER } from "../file-kinds.js";

/** A site's files, by name. */
export type Site = ReadonlyMap<string, Buffer>;

export const INDEX = "index.html";
const WORKER = "offline.js";
/** The icons and the manifest are the same in every release, so one that differs is somebody's own. */
const KINDS: Readonly<Record<string, FileKind>> = { [INDEX]: SITE_PAGE, [WORKER]: SITE_WORKER };
/** The path is relative to dist/cli, where the build puts this code. */
const BUILT = fileURLToPath(new URL("../web", import.meta.url));

/** The built site, with these stage files' texts in its page. */
export function readSite(stages: readonly string[]): Site {
  const names = reading(BUILT, () => readdirSync(BUILT));
  const site = new Map(names.map((name) => [name, readBuilt(name)]));
  return site.set(INDEX, Buffer.from(withData(String(site.get(INDEX)), { stages })));
}

/** The whole game as one HTML file, which plays from a disk. Like a site, it opens a share code after its `#`. */
export function lonePage(data: PageData = {}): string {
  return formatStandalonePage(String(readBuilt(INDEX)), data);
}

function readBuilt(name: string): Buffer {
  return reading(BUILT, () => readFileSync(join(BUILT, name)));
}

/** Replaces an earlier copy of the game, and never anybody's own file. */
export function writeSite(site: Site, folder: string): void {
  // The worker goes last, so that a folder that is served meanwhile never gives it an earlier release's page.
  const names = [...site.keys()].filter((name) => name !== WORKER).concat(WORKER);
  writeFiles(
    ...names.map((name) => ({
      path: join(folder, name),
      content: site.get(name) as Buffer,
      replaces: KINDS[name],
    })),
  );
}
