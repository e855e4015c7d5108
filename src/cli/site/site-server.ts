import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { systemReason } from "../../node/system-errors.js";
import { cliText } from "../../text/commands/cli.js";
import { Problem } from "../../text/problem.js";
import { INDEX, type Site } from "./site-files.js";

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/**
 * Gives the port, once it is listening. It answers from memory, so no request reaches the disk, and a rebuild
 * cannot cut a file. The files are small enough always to be sent whole.
 */
export function serveSite(site: Site, address: string, port: number): Promise<number> {
  const server = createServer((request, response) => answer(site, request, response));
  return new Promise((resolve, reject) => {
    server.once("error", (error: NodeJS.ErrnoException) => {
      const inUse = error.code === "EADDRINUSE";
      reject(new Problem(inUse ? cliText.portInUse(port) : cliText.cannotServe(port, systemReason(error))));
    });
    server.listen(port, address, () => resolve((server.address() as AddressInfo).port));
  });
}

function answer(site: Site, { method, url = "" }: IncomingMessage, response: ServerResponse): void {
  const name = url.replace(/^\/|\?.*/g, "") || INDEX;
  const bytes = site.get(name);
  if (!bytes) response.writeHead(404).end();
  else if (method !== "GET" && method !== "HEAD") response.writeHead(405, { allow: "GET, HEAD" }).end();
  else {
    response.writeHead(200, {
      "content-type": TYPES[extname(name)] ?? "application/octet-stream",
      "content-length": bytes.length,
      "cache-control": "no-cache",
    });
    response.end(bytes);
  }
}
