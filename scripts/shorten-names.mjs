// Shortens the page's own camelCase property names, which minifiers leave alone.
import { readdirSync, readFileSync } from "node:fs";
import { minifySync } from "rolldown/utils";

// A plain word is left alone: it may also be a class, a `data-` attribute or a key that is listed.
const NAME = /\b[a-z]+[A-Z]\w*/g;
const AFTER_DOT = /(?<=\.)[a-z]+[A-Z]\w*/g;
const QUOTED = /(["'`])\w+\1/g;
const DECLARED = /(?<=^\s*(?:readonly |get |set |declare \w+ )?)\w+(?=\??[:(<])/gm;
/** Libraries have their own ways with names, and what is stored must keep its keys. */
const KEEPS_ITS_NAMES = /node_modules|formats.wire/;
const LETTERS = [..."etnriaoscludfpmhgvybx"];

const all = (pattern, text) => text.replace(/^\s*\/\*[\s\S]*?\*\//gm, "").match(pattern) ?? [];

/** Every name that a browser or the language knows, from the type checker's own lists. */
function builtInNames() {
  const folder = `node_modules/@typescript/typescript-${process.platform}-${process.arch}/lib`;
  return readdirSync(folder)
    .filter((file) => /^lib\.(dom|es\d+|es5).*\.d\.ts$/.test(file))
    .flatMap((file) => all(DECLARED, readFileSync(`${folder}/${file}`, "utf8")));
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
        ...modules.flatMap(({ id, code, exports, dynamicImporters }) => [
          ...(dynamicImporters.length > 0 ? exports : []),
          ...all(NAME, KEEPS_ITS_NAMES.test(id) ? code : String(all(QUOTED, code))),
        ]),
      ]);
      // Handlers such as `onClick` are read by Preact.
      const ours = [...new Set(modules.flatMap(({ code }) => all(AFTER_DOT, code)))].filter(
        (name) => !kept.has(name) && !/^on[A-Z]/.test(name),
      );
      const taken = new Set(modules.flatMap(({ code }) => all(/\b\w\w\b/g, code)));
      const seconds = [...LETTERS, ...LETTERS.map((letter) => letter.toUpperCase())];
      const free = LETTERS.flatMap((first) => seconds.map((second) => first + second)).filter(
        (name) => !taken.has(name) && !kept.has(name),
      );
      cache = Object.fromEntries(ours.map((name, index) => [name, free[index] ?? name]));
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
