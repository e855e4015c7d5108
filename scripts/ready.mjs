// Installs and builds when needed, so that `npm start` and `npm test` work on a fresh clone.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function newestIn(path) {
  if (!existsSync(path) || !statSync(path).isDirectory()) return changedAt(path);
  return Math.max(changedAt(path), ...readdirSync(path).map((name) => newestIn(join(path, name))));
}

function install() {
  // Under `npm install --global` from git, npm passes its own options on to this install (npm/cli#8440).
  const local = "--global=false --location=project --prefix=. --include=dev --dry-run=false";
  // Its report goes to standard error, which leaves standard output to the game or to `npm pack --json`.
  const { status } = spawnSync(`npm ci --ignore-scripts --no-audit --no-fund ${local}`, {
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}

const { dependencies, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
if (Object.keys({ ...dependencies, ...devDependencies }).some((name) => !existsSync(`node_modules/${name}`)))
  install();
const sources = ["src", "stages", "scripts", "package.json", "package-lock.json"];
// The build writes this file last.
if (changedAt("dist/THIRD-PARTY-LICENSES.txt") < Math.max(...sources.map(newestIn)))
  await import("./build.mjs");
