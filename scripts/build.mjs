// Builds dist/: the command, the library with its types, the page, and the licences of what they bundle.
import { execFileSync } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { buildPage } from "./build-page.mjs";
import { licencesOf } from "./licences.mjs";

const common = {
  bundle: true,
  metafile: true,
  legalComments: "none",
  logLevel: "warning",
  charset: "utf8",
  loader: { ".toml": "text" },
};

rmSync("dist", { recursive: true, force: true });

const command = await build({
  ...common,
  entryPoints: ["src/cli/main.ts"],
  outdir: "dist/cli",
  outExtension: { ".js": ".mjs" },
  platform: "node",
  target: "node20",
  format: "esm",
  // What is loaded by `import()` becomes a file of its own, so the launch does not read it.
  splitting: true,
  minify: true,
});
cpSync("src/cli/snakegame.cjs", "dist/snakegame.cjs");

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

writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licencesOf([command, library, page]));
