// Compiles the command ahead of time, for src/cli/launcher.ts.
import { writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { cacheFileIn, compileBundle } from "../src/cli/bundle.js";
import { keepStill } from "../src/cli/v8-flags.js";

// V8 takes a cache only under the flags that made it, and compiles a function only when it is called.
keepStill();
setFlagsFromString("--no-lazy");
const script = compileBundle("dist");
setFlagsFromString("--lazy");
writeFileSync(cacheFileIn("dist"), script.createCachedData());
