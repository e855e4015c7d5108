import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { reading, writeFileSafely } from "../../node/files.js";
import { quietly } from "../../node/system-errors.js";
import { cliText } from "../../text/commands/cli.js";
import { Problem } from "../../text/problem.js";
import { printable } from "../../text/text.js";

/** A site's files, by name. */
export type Site = ReadonlyMap<string, Buffer>;

export const INDEX = "index.html";
const WORKER = "offline.js";
/** In index.html. It tells an earlier copy of the game from somebody's own site. */
const OUR_MARK = '<meta name="generator" content="snakegame" />';
const PAGE = join(__dirname, "web");

/** The built page, with these stage files' texts where `src/browser/site-stages.ts` looks for them. */
export function readSite(stages: readonly string[]): Site {
  const site = new Map(
    reading(PAGE, () => readdirSync(PAGE).map((name) => [name, readFileSync(join(PAGE, name))] as const)),
  );
  if (stages.length === 0) return site;
  // With no "<" in it, no text can end the element.
  const json = JSON.stringify(stages).replaceAll("<", "\\u003c");
  const element = `<script type="application/json" id="site-stages">${json}</script>`;
  const page = String(site.get(INDEX)).replace("</head>", (end) => `  ${element}\n  ${end}`);
  return site.set(INDEX, Buffer.from(page));
}

/** Replaces an earlier copy of the game, and never anybody's own file. */
export function writeSite(site: Site, folder: string): void {
  const earlier = earlierFilesIn(folder);
  for (const [name, bytes] of site) {
    const path = join(folder, name);
    if (existsSync(path) && !earlier.includes(name) && !quietly(() => readFileSync(path).equals(bytes)))
      throw new Problem(cliText.foreignFile(printable(path)));
  }
  const assets = [...site.keys()].filter((name) => name !== INDEX && name !== WORKER);
  // The page goes after what it names, so that the folder may be served meanwhile.
  for (const name of [...assets, INDEX, WORKER])
    writeFileSafely(join(folder, name), site.get(name) as Buffer);
  for (const name of earlier) if (!site.has(name)) quietly(() => rmSync(join(folder, name)));
}

/** Every release's worker names the files that it keeps. */
function earlierFilesIn(folder: string): string[] {
  const textOf = (name: string): string => quietly(() => readFileSync(join(folder, name), "utf8")) ?? "";
  if (!textOf(INDEX).includes(OUR_MARK)) return [];
  const worker = textOf(WORKER);
  return readdirSync(folder).filter(
    (name) =>
      [INDEX, WORKER, "licenses.txt"].includes(name) || (name.includes(".") && worker.includes(`"${name}"`)),
  );
}
