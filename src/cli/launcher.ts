// The installed command. Compiling the bundle would be a third of the launch, so it starts from V8's code
// cache where the build made one for this very Node, and from the source anywhere else.
import { existsSync, readFileSync } from "node:fs";
import { Script } from "node:vm";

const filename = `${__dirname}/main.js`;
const cache = `${__dirname}/${process.version}-${process.platform}-${process.arch}.cache`;
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
// The build wraps the bundle in a function, and keeps it ASCII, which is quickest to read.
new Script(readFileSync(filename, "latin1"), { filename, cachedData }).runInThisContext()(require, __dirname);
