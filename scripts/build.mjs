// Builds dist/: the command, the library with its types, the page, and the licences of what they bundle.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { buildPage } from "./build-page.mjs";
import { licencesOf } from "./licences.mjs";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const common = {
  bundle: true,
  metafile: true,
  legalComments: "none",
  logLevel: "warning",
  charset: "utf8",
  loader: { ".toml": "text" },
  alias: { "eslint-visitor-keys": "./scripts/no-visitor-keys.mjs" },
};

// Libraries import `node:process`, which takes a millisecond longer than using the global.
const globalProcess = {
  name: "global-process",
  setup(plugin) {
    plugin.onResolve({ filter: /^node:process$/ }, () => ({ path: "process", namespace: "global" }));
    plugin.onLoad({ filter: /./, namespace: "global" }, () => ({ contents: "export default process;" }));
  },
};

// The launch pays for every byte of the command's bundle, so large libraries that play seldom needs are files beside it.
const LATE_LIBRARIES = {
  "toml-patch": "@decimalturn/toml-patch",
  uqr: "uqr",
  csv: "csv-stringify/sync",
  fflate: "fflate",
  "toml-places": "toml-eslint-parser",
};

// Their functions and classes are imported as usual, but each loads its file only when it is first called.
const loadWhenCalled = {
  name: "load-when-called",
  setup(plugin) {
    for (const [file, library] of Object.entries(LATE_LIBRARIES)) {
      const filter = new RegExp(`^${library}$`);
      plugin.onResolve({ filter }, () => ({ path: library, namespace: "late" }));
      plugin.onLoad({ filter, namespace: "late" }, async () => {
        const exported = Object.entries(await import(library));
        const names = exported.flatMap(([name, value]) => (typeof value === "function" ? [name] : []));
        const standIn = (name) => `export function ${name}(...args) {
          const real = require("./late/${file}.cjs").${name};
          return new.target ? new real(...args) : real(...args);
        }`;
        return { contents: names.map(standIn).join("\n") };
      });
    }
  },
};

rmSync("dist", { recursive: true, force: true });

// CommonJS, because Node starts it several milliseconds sooner than a module.
const forNode = { ...common, platform: "node", target: "node20", charset: "ascii" };
await build({
  ...forNode,
  entryPoints: ["src/cli/launch/launcher.ts"],
  outfile: "dist/snakegame.cjs",
  banner: { js: "#!/usr/bin/env node" },
});
const command = await build({
  ...forNode,
  entryPoints: ["src/cli/main.ts"],
  outfile: "dist/main.js",
  minify: true,
  external: [...Object.keys(dependencies), "./late/*"],
  plugins: [globalProcess, loadWhenCalled],
  supported: { "dynamic-import": false },
  banner: { js: "(function (require, __dirname) {" },
  footer: { js: "})" },
});
// The launcher reads the bundle as Latin-1, and esbuild's `charset` leaves regular expressions as they are.
const escaped = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
writeFileSync("dist/main.js", readFileSync("dist/main.js", "utf8").replace(/[\u0080-\uffff]/g, escaped));
const lateLibraries = await build({
  ...forNode,
  entryPoints: LATE_LIBRARIES,
  outdir: "dist/late",
  outExtension: { ".js": ".cjs" },
  minify: true,
});
const cacheMaker = await build({
  ...forNode,
  entryPoints: ["scripts/code-cache.ts"],
  external: Object.keys(dependencies),
  write: false,
});
execFileSync(process.execPath, ["--input-type=commonjs"], { input: cacheMaker.outputFiles[0].text });

const library = await build({
  ...common,
  entryPoints: ["src/library.ts"],
  outfile: "dist/library.js",
  format: "esm",
  target: "es2022",
});
execFileSync(process.execPath, ["node_modules/typescript/lib/tsc.js", "-p", "tsconfig.types.json"], {
  stdio: "inherit",
});

const page = await buildPage(common);

writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licencesOf([command, lateLibraries, library, page]));
