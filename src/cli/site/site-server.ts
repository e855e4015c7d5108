import { createHash } from "node:crypto";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { systemReason } from "../../node/system-errors.js";
import { cliText } from "../../text/commands/cli.js";
import { Problem } from "../../text/problem.js";
import { INDEX, type Site } from "./site-files.js";

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

interface ServedFile {
  readonly bytes: Buffer;
  readonly gzipped: Buffer;
  /**
   * A browser uses the ETag to ask whether its cached copy is current. It is weak, since it covers both
   * encodings.
   */
  readonly etag: string;
}

/**
 * Serves the site, and resolves to the port once it is listening. It answers from memory, so no request
 * reaches the disk, and a rebuild cannot truncate a file. The files are small enough to be sent whole.
 */
export function serveSite(site: Site, address: string, port: number): Promise<number> {
  const files = new Map([...site].map(([name, bytes]) => [name, prepare(bytes)]));
  const server = createServer((request, response) => answer(files, request, response));
  return new Promise((resolve, reject) => {
    server.once("error", (error: NodeJS.ErrnoException) => {
      const inUse = error.code === "EADDRINUSE";
      reject(new Problem(inUse ? cliText.portInUse(port) : cliText.cannotServe(port, systemReason(error))));
    });
    server.listen(port, address, () => resolve((server.address() as AddressInfo).port));
  });
}

function prepare(bytes: Buffer): ServedFile {
  const etag = `W/"${createHash("sha256").update(bytes).digest("base64url")}"`;
  return { bytes, gzipped: gzipSync(bytes, { level: 9 }), etag };
}

function answer(
  files: ReadonlyMap<string, ServedFile>,
  { method, url = "", headers }: IncomingMessage,
  response: ServerResponse,
): void {
  const name = url.replace(/^\/+|\?.*/g, "") || INDEX;
  const file = files.get(name);
  const caching = { "cache-control": "no-cache", vary: "accept-encoding", etag: file?.etag };
  if (!file) response.writeHead(404).end();
  else if (method !== "GET" && method !== "HEAD") response.writeHead(405, { allow: "GET, HEAD" }).end();
  else if (headers["if-none-match"] === file.etag) response.writeHead(304, caching).end();
  else {
    const takesGzip = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i.test(String(headers["accept-encoding"]));
    const body = takesGzip ? file.gzipped : file.bytes;
    response.writeHead(200, {
      ...caching,
      ...(takesGzip && { "content-encoding": "gzip" }),
      "content-type": TYPES[extname(name)] ?? "application/octet-stream",
      "content-length": body.length,
    });
    response.end(body);
  }
}
