import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import sirv from "sirv";

/** Gzipped bytes: of every file, and of index.html with the files that it names. */
export function sizesOf(folder) {
  const page = readFileSync(join(folder, "index.html"), "utf8");
  const sum = (names) =>
    names.reduce((bytes, name) => bytes + gzipSync(readFileSync(join(folder, name))).length, 0);
  const names = readdirSync(folder);
  return {
    first: sum(["index.html", ...names.filter((name) => page.includes(`"${name}"`))]),
    all: sum(names),
  };
}

/** Somebody's static host, on loopback. It reads the folder afresh for each request. */
export async function staticHost(folder) {
  const server = createServer(sirv(folder, { dev: true }));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    address: `http://127.0.0.1:${server.address().port}/`,
    stop: () => server.close().closeAllConnections(),
  };
}
