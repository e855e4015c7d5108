// Builds dist/: the command, the library with its types, the page, and the licences of what they bundle.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const common = {
  bundle: true,
  metafile: true,
  legalComments: "none",
  logLevel: "warning",
  charset: "utf8",
  loader: { ".toml": "text" },
};

// CommonJS, because Node starts it several milliseconds sooner than a module.
const command = await build({
  ...common,
  entryPoints: ["src/cli/main.ts"],
  outfile: "dist/snakegame.cjs",
  platform: "node",
  target: "node20",
  minify: true,
  charset: "ascii",
  external: [
    ...Object.keys(dependencies),
    ...["edit", "check", "convert"].filter((n) => !existsSync(`src/cli/${n}.ts`)).map((n) => `./${n}.js`),
  ],
  supported: { "dynamic-import": false },
  banner: { js: "#!/usr/bin/env node" },
});

const library = await build({
  ...common,
  entryPoints: ["src/library.ts"],
  outfile: "dist/library.js",
  format: "esm",
  target: "es2022",
});
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json"], {
  stdio: "inherit",
});

writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licencesOf(command, library));

function licencesOf(...builds) {
  const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = new Set(
    inputs.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
  );
  const notices = [...folders].sort().map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `== ${folder.replace(/^.*node_modules\//, "")} ==\n\n${readFileSync(`${folder}/${file}`, "utf8").trim()}\n`;
  });
  return `snakegame bundles code from these packages.\n\n${notices.join("\n")}`;
}
