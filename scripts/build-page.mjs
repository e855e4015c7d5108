// Builds dist/web. Scripts and styles are named after their contents, so no cache can mix two releases.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const FOLDER = "dist/web";
const SCRIPT = "src/browser/main.tsx";
/** The one sheet, for the parts that load later too. */
const STYLES = "src/browser/styles/page.css";

const digestOf = (content, encoding) => createHash("sha256").update(content).digest(encoding);

/** Gives esbuild's result for the page's code. */
export async function buildPage(common) {
  const options = { ...common, outdir: FOLDER, target: ["es2022", "safari16"], minify: true };
  const page = await build({
    ...options,
    entryPoints: { game: SCRIPT, style: STYLES },
    format: "esm",
    splitting: true,
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    banner: { js: "/* snakegame, MIT licence. See licenses.txt. */" },
  });
  cpSync("src/browser/site", FOLDER, { recursive: true });

  const template = readFileSync("src/browser/index.html", "utf8");
  const files = readdirSync(FOLDER)
    .sort()
    .map((name) => [name, `sha256-${digestOf(readFileSync(`${FOLDER}/${name}`), "base64")}`]);
  const version = digestOf(template + files.join(), "hex").slice(0, 12);
  const tags = [`<meta name="version" content="${version}" />`, ...firstLoadTags(page.metafile.outputs)];
  writeFileSync(`${FOLDER}/index.html`, template.replace(/<!-- The build .*-->/, tags.join("\n    ")));

  // The worker's text changes with the page's, which is how a browser learns of a new release.
  await build({
    ...options,
    entryPoints: ["src/browser/worker/offline.ts"],
    define: { VERSION: JSON.stringify(version), FILES: JSON.stringify(files) },
  });
  return page;
}

/** Names all that the first screen needs, so that a browser asks for it at once. */
function firstLoadTags(outputs) {
  const outputOf = (source) => Object.keys(outputs).find((path) => outputs[path].entryPoint === source);
  const needed = new Set([outputOf(SCRIPT)]);
  for (const file of needed)
    for (const { path, kind } of outputs[file].imports) if (kind === "import-statement") needed.add(path);
  const [script, ...shared] = [...needed].map((path) => basename(path));
  return [
    `<link rel="stylesheet" href="${basename(outputOf(STYLES))}" />`,
    ...shared.map((name) => `<link rel="modulepreload" href="${name}" />`),
    `<script type="module" src="${script}"></script>`,
  ];
}
