// Turns the page's tables of messages into lists, since their keys are 1% of its download.
import { readdirSync, readFileSync } from "node:fs";

/** As the formatter lays them out. */
const TABLE = /^export const (\w+) = \{\n((?:(?: .*)?\n)*)\} satisfies Messages;/gm;
const KEY = /^ {2}(\w+): ?/gm;
const IMPORT = /^import [^;]*;/gm;

/** Each table's keys, for those tables that are only ever read by a dot and a key. */
function plainTables() {
  const sources = readdirSync("src", { recursive: true })
    .filter((file) => /\.tsx?$/.test(file) && !file.includes(".test."))
    .map((file) => readFileSync(`src/${file}`, "utf8").replace(IMPORT, ""))
    .join("\n");
  const isPlain = (name) => !new RegExp(`(?<!export const )\\b${name}\\b(?!\\.)`).test(sources);
  return new Map(
    [...sources.matchAll(TABLE)]
      .filter(([, name]) => isPlain(name))
      .map(([, name, body]) => [name, [...body.matchAll(KEY)].map(([, key]) => key)]),
  );
}

/** A Rolldown plug-in. */
export function numberMessages() {
  const tables = plainTables();
  const listed = (table, name, body) =>
    tables.has(name) ? `export const ${name} = [\n${body.replace(KEY, "")}];` : table;
  const numbered = (use, name, key) => {
    const number = tables.get(name).indexOf(key);
    if (number < 0) throw new Error(`${use} is not laid out as a message`);
    return `${name}[${number}]`;
  };
  const uses = new RegExp(`\\b(${[...tables.keys()].join("|")})\\.(\\w+)`, "g");
  return {
    name: "number-messages",
    transform: (code, id) =>
      /\.tsx?$/.test(id) ? code.replace(TABLE, listed).replace(uses, numbered) : null,
  };
}
