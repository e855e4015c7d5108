// Shortens the page's own camelCase property names, which minifiers leave alone, and which are 3% of its download.
import { readdirSync, readFileSync } from "node:fs";
import { minifySync } from "rolldown/utils";

const CAMEL_CASE = /\b[a-z]+[A-Z]\w*/g;
const QUOTED = /["'`][a-z]+[A-Z]\w*["'`]/g;
/** Libraries have their own ways with names, and what is stored must keep its keys. */
const KEEPS_ITS_NAMES = /node_modules|formats.wire/;

const namesIn = (text) => text.match(CAMEL_CASE) ?? [];

/** Every name that a browser or the language knows, from the type checker's own lists. */
function builtInNames() {
  const folder = `node_modules/@typescript/typescript-${process.platform}-${process.arch}/lib`;
  return readdirSync(folder)
    .filter((file) => /^lib\.(dom|es\d+|es5).*\.d\.ts$/.test(file))
    .flatMap((file) => namesIn(readFileSync(`${folder}/${file}`, "utf8")));
}

/** A Rolldown plug-in. A name stays if it could be reached by anything but a dot in our own code. */
export function shortenNames() {
  let cache;
  return {
    name: "shorten-names",
    renderStart() {
      const modules = [...this.getModuleIds()].sort().map((id) => this.getModuleInfo(id));
      const kept = new Set([
        ...builtInNames(),
        ...modules.flatMap(({ id, code, exports }) => [
          ...exports,
          ...namesIn(KEEPS_ITS_NAMES.test(id) ? code : String(code.match(QUOTED))),
        ]),
      ]);
      // Handlers such as `onClick` are read by Preact.
      const ours = new Set(
        modules
          .flatMap(({ code }) => namesIn(code))
          .filter((name) => !kept.has(name) && !/^on[A-Z]/.test(name)),
      );
      const used = [...ours].filter((name) => modules.some(({ code }) => code.includes(`.${name}`)));
      cache = Object.fromEntries(used.map((name, index) => [name, `$${index.toString(36)}`]));
    },
    renderChunk(code, { fileName }) {
      const include = new RegExp(`^(${Object.keys(cache).join("|")})$`);
      return minifySync(fileName, code, {
        module: true,
        compress: false,
        mangle: false,
        mangleProps: { include, cache },
      }).code;
    },
  };
}
