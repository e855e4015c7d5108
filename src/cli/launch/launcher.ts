// The installed command. Compiling the bundle would be a third of the launch, so it starts from a code cache
// where the build made one for this very Node, and from the source anywhere else.
import { compileBundle, readCache } from "./bundle.js";
import { keepStill } from "./v8-flags.js";

// A changed flag makes Node's own modules compile from source, so these go first. The bundler would drop an `import`.
require("node:os");
require("node:tty");
keepStill();
compileBundle(__dirname, readCache(__dirname)).runInThisContext()(require, __dirname);
