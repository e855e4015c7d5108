import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { resolve } from "node:path";

const COMMIT = "1469351";
const FOLDER = resolve("node_modules/.cache", `release-${COMMIT}`);

/** The built files of release 1.0.0, made from git's history the first time. Null where there is no history. */
export function releaseBuild(): string | null {
  try {
    if (!existsSync(`${FOLDER}/dist/THIRD-PARTY-LICENSES.txt`)) {
      const archive = execFileSync("git", ["archive", COMMIT], { maxBuffer: 2 ** 28, stdio: "pipe" });
      mkdirSync(FOLDER, { recursive: true });
      execFileSync("tar", ["-x"], { cwd: FOLDER, input: archive });
      if (!existsSync(`${FOLDER}/node_modules`))
        symlinkSync(resolve("node_modules"), `${FOLDER}/node_modules`, "junction");
      execFileSync(process.execPath, ["scripts/build.mjs"], { cwd: FOLDER });
    }
    return `${FOLDER}/dist`;
  } catch (error) {
    console.log(`release 1.0.0: not compared, as it could not be built (${String(error).split("\n")[0]})`);
    return null;
  }
}
