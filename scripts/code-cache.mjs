// Compiles the command ahead of time, for src/cli/launcher.ts.
import { readFileSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";

// V8 compiles a function when it is first called, unless told otherwise, and takes a cache only under the flags that made it.
setFlagsFromString("--no-lazy");
const script = new Script(readFileSync("dist/main.js", "latin1"));
setFlagsFromString("--lazy");
writeFileSync(`dist/${process.version}-${process.platform}-${process.arch}.cache`, script.createCachedData());
