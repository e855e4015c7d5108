// Installs and builds when needed, so that `npm start` and `npm test` work on a fresh clone. With `--tests` it also
// sees to the tools that only the tests need. It must load on a Node that is too old, to say so.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const forTests = process.argv.includes("--tests");
const { devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));

/** Each of these has a native part, which npm leaves out in silence if it does not suit the Node that installs it. */
const TOOL_TRIALS = [
  ["-e", 'require("esbuild").transformSync("")'],
  ["node_modules/typescript/lib/tsc.js", "--version"],
  ...(forTests
    ? [
        ["node_modules/@biomejs/biome/bin/biome", "--version"],
        ["-e", 'import("vite")'],
      ]
    : []),
];

function stop(en, ko) {
  console.error(`${en}\n${ko}`);
  process.exit(1);
}

function checkNode() {
  const { node } = process.versions;
  const [major, minor] = node.split(".").map(Number);
  if (major < 20)
    stop(
      `snakegame needs Node 20 or later, and this is Node ${node}. Get a newer one at https://nodejs.org.`,
      `snakegame에는 Node 20 이상이 필요합니다. 지금은 Node ${node}입니다. https://nodejs.org 에서 새 버전을 받으세요.`,
    );
  // The `engines` of Vite and Rolldown, which Vitest runs on.
  const runsTests = major === 20 ? minor >= 19 : major > 22 || (major === 22 && minor >= 12);
  if (forTests && !runsTests)
    stop(
      `The tests need Node 20.19, or 22.12 or later, and this is Node ${node}. The game itself runs on it: npm start`,
      `테스트에는 Node 20.19 또는 22.12 이상이 필요합니다. 지금은 Node ${node}입니다. 게임은 npm start로 실행할 수 있습니다.`,
    );
}

/** npm links the commands once every package is unpacked, so an install that was cut short has none. */
function isInstalled() {
  const manifests = Object.keys(devDependencies).map((name) => `${name}/package.json`);
  return [".bin/esbuild", ...manifests].every((path) => existsSync(`node_modules/${path}`));
}

function failedTrial() {
  return TOOL_TRIALS.map((args) => spawnSync(process.execPath, args)).find(({ status }) => status !== 0);
}

function install() {
  // Under `npm install --global` from git, npm passes its own options on to this install (npm/cli#8440).
  const local =
    "--global=false --location=project --prefix=. --include=dev --include=optional --dry-run=false";
  // Its report goes to standard error, which leaves standard output to the game or to `npm pack --json`.
  const { status } = spawnSync(`npm ci --ignore-scripts --no-audit --no-fund ${local}`, {
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
  const failed = failedTrial();
  if (failed)
    stop(
      `${failed.stderr}\nA tool was installed, but does not run on this computer. Its error is above.`,
      "도구를 설치했지만 이 컴퓨터에서 실행되지 않습니다. 위의 오류를 확인하세요.",
    );
}

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function newestIn(path) {
  if (!existsSync(path) || !statSync(path).isDirectory()) return changedAt(path);
  return Math.max(changedAt(path), ...readdirSync(path).map((name) => newestIn(join(path, name))));
}

checkNode();
const sources = ["src", "stages", "scripts", "package.json", "package-lock.json"];
// The build writes this file last.
const mustBuild = changedAt("dist/THIRD-PARTY-LICENSES.txt") < Math.max(...sources.map(newestIn));
if (!isInstalled() || ((mustBuild || forTests) && failedTrial())) install();
if (mustBuild) await import("./build.mjs");
