import { execFileSync, execSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { resolve } from "node:path";

const FIRST_RELEASE = "1469351";
/** The first release that has matches. */
export const SECOND_RELEASE = "9ef8213";

/** A release's built files, made from git's history and its own lock file the first time. Null if that fails. */
export function releaseBuild(commit = FIRST_RELEASE): string | null {
  const folder = resolve("node_modules/.cache", `release-${commit}`);
  try {
    if (!existsSync(`${folder}/dist/THIRD-PARTY-LICENSES.txt`)) {
      const archive = execFileSync("git", ["archive", commit], { maxBuffer: 2 ** 28, stdio: "pipe" });
      mkdirSync(folder, { recursive: true });
      execFileSync("tar", ["-x"], { cwd: folder, input: archive });
      execSync("npm ci --ignore-scripts --no-audit --no-fund", { cwd: folder, stdio: "pipe" });
      execFileSync(process.execPath, ["scripts/build.mjs"], { cwd: folder });
    }
    return `${folder}/dist`;
  } catch (error) {
    console.log(
      `release ${commit}: not compared, as it could not be built (${String(error).split("\n")[0]})`,
    );
    return null;
  }
}
