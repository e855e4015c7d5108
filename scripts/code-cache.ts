// Makes the code cache for src/cli/launch/launcher.ts. V8 compiles a function when it is first called, so the command is
// run up to its first frame on a pretend terminal. Compiling everything instead would make the cache slow to load.
import { PassThrough } from "node:stream";
import { compileBundle, writeCache } from "../src/cli/launch/bundle.js";
import { keepStill } from "../src/cli/launch/v8-flags.js";

for (const name of ["stdin", "stdout"]) {
  const value = Object.assign(new PassThrough(), { isTTY: true, setRawMode: () => {} });
  Object.defineProperty(process, name, { value });
}
process.env = { TERM: "xterm-256color", FORCE_COLOR: "2", SNAKEGAME_HOME: "dist/no-home" };

// V8 takes a cache only under the flags that made it, so this goes before the command's own change of them.
keepStill();
const script = compileBundle("dist");
setImmediate(() => {
  writeCache("dist", script.createCachedData());
  process.exit();
});
for (const words of [[], ["play", "classic"]]) {
  process.argv = ["node", "snakegame", ...words];
  script.runInThisContext()(require, "dist");
}
