// The installed command. Compiling the bundle would be a third of the launch, so it starts from a code cache
// where the build made one for this very Node, and from the source anywhere else.
import { existsSync, readFileSync } from "node:fs";
import "node:os";
import "node:tty";
import { cacheFileIn, compileBundle } from "./bundle.js";
import { keepStill } from "./v8-flags.js";

// Node's own modules are imported above, because a changed flag makes them compile from source.
keepStill();
const cache = cacheFileIn(__dirname);
compileBundle(__dirname, existsSync(cache) ? readFileSync(cache) : undefined).runInThisContext()(
  require,
  __dirname,
);
