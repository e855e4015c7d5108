// The installed command. Compiling the bundle would be a third of the launch, so it starts from a code cache
// where the build made one for this very Node, and from the source anywhere else.
import "node:os";
import "node:tty";
import { compileBundle, readCache } from "./bundle.js";
import { keepStill } from "./v8-flags.js";

// Node's own modules are imported above, because a changed flag makes them compile from source.
keepStill();
compileBundle(__dirname, readCache(__dirname)).runInThisContext()(require, __dirname);
