// Builds dist/web. Scripts and styles are named after their contents, so no cache can mix two releases.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { build } from "esbuild";
import { build as rolldown } from "rolldown";
import { numberMessages } from "./number-messages.mjs";
import { shortenNames } from "./shorten-names.mjs";

const FOLDER = "dist/web";
const TARGET = ["es2022", "safari16"];
const SCRIPT = "src/browser/main.tsx";
/** The one sheet, for the parts that load later too. */
const STYLES = "src/browser/styles/page.css";

/** Few files, with text apart from code, since each kind packs better by itself. A module is in the first that fits. */
const PARTS = [
  { name: "text", test: /src.text|\.toml$/, tags: ["$initial"] },
  { name: "game", tags: ["$initial"] },
  { name: "more-text", test: /src.text/ },
  { name: "editor", test: /src.(browser.)?editor|analysis.(?!trial|tally)/ },
  { name: "more" },
];

const digestOf = (content, encoding) => createHash("sha256").update(content).digest(encoding);

/** Stage files are imported as text. */
const rawFiles = {
  name: "raw-files",
  resolveId: (source, importer) =>
    source.endsWith("?raw") ? join(dirname(importer), source.slice(0, -4)) : null,
};

/** Gives the paths of the modules that the page holds. */
export async function buildPage(common) {
  const options = { ...common, outdir: FOLDER, target: TARGET, minify: true };
  const styles = await build({ ...options, entryPoints: { style: STYLES }, entryNames: "[name]-[hash]" });
  // Rolldown keeps the first load in one file, and its page is a twelfth smaller than esbuild's.
  const { output: scripts } = await rolldown({
    input: { game: SCRIPT },
    plugins: [rawFiles, numberMessages(), shortenNames()],
    preserveEntrySignatures: false,
    moduleTypes: { ".toml": "text" },
    transform: {
      target: TARGET,
      // Children as arguments are shorter than children as a property.
      jsx: { runtime: "classic", pragma: "h", pragmaFrag: "Fragment" },
      inject: { h: ["preact", "h"], Fragment: ["preact", "Fragment"] },
      assumptions: { setPublicClassFields: true },
      typescript: { removeClassFieldsWithoutInitializer: true },
    },
    checks: { ineffectiveDynamicImport: false, pluginTimings: false },
    output: {
      dir: FOLDER,
      entryFileNames: "[name]-[hash].js",
      hashCharacters: "hex",
      codeSplitting: { groups: PARTS, includeDependenciesRecursively: false },
      minify: true,
      comments: false,
      postBanner: ({ isEntry }) => (isEntry ? "/* snakegame, MIT licence. See licenses.txt. */" : ""),
    },
  });
  cpSync("src/browser/site", FOLDER, { recursive: true });

  const template = readFileSync("src/browser/index.html", "utf8");
  const files = readdirSync(FOLDER)
    .sort()
    .map((name) => [name, `sha256-${digestOf(readFileSync(`${FOLDER}/${name}`), "base64")}`]);
  const version = digestOf(template + files.join(), "hex").slice(0, 12);
  const tags = [
    `<meta name="version" content="${version}" />`,
    ...firstLoadTags(Object.keys(styles.metafile.outputs)[0], scripts),
  ];
  writeFileSync(
    `${FOLDER}/index.html`,
    template.replace(/<!-- The build .*-->/, tags.join("\n")).replace(/^ +/gm, ""),
  );

  // Some hosts recompress pictures, so only scripts and styles are held to their digests.
  const kept = files.map((file) => (/\.(js|css)$/.test(file[0]) ? file : [file[0]]));
  // The worker's text changes with the page's, which is how a browser learns of a new release.
  await build({
    ...options,
    entryPoints: ["src/browser/worker/offline.ts"],
    define: { VERSION: JSON.stringify(version), FILES: JSON.stringify(kept) },
  });
  return scripts.flatMap(({ moduleIds }) => moduleIds);
}

/** Names all that the first screen needs, so that a browser asks for it at once. */
function firstLoadTags(sheet, scripts) {
  const needed = new Set([scripts.find(({ isEntry }) => isEntry).fileName]);
  for (const name of needed)
    for (const shared of scripts.find(({ fileName }) => fileName === name).imports) needed.add(shared);
  const [script, ...shared] = needed;
  return [
    `<link rel="stylesheet" href="${basename(sheet)}" />`,
    ...shared.map((name) => `<link rel="modulepreload" href="${name}" />`),
    `<script type="module" src="${script}"></script>`,
  ];
}
