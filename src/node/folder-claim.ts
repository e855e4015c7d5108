// A folder is locked by listening on a local socket that is named after it. The system closes the socket however the
// process ends, so a killed run blocks nothing. A lock file could not tell a killed run from a suspended one, or from
// a reused process id.
import { realpathSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { digest } from "../formats/digest.js";
import { quietly } from "./system-errors.js";

/** Claims a folder, which need not exist, until this process ends. False if another process on this computer has it. */
export function claimFolder(path: string): Promise<boolean> {
  const real = realPathOf(resolve(path));
  if (process.platform === "linux") return claimAddress(`\0snakegame-${digest(real)}`);
  // On macOS and Windows, names that differ only in case are one folder.
  const name = `snakegame-${digest(real.normalize().toLowerCase())}`;
  return claimAddress(process.platform === "win32" ? `\\\\.\\pipe\\${name}` : join(tmpdir(), name));
}

/** Where the system allows no sockets at all, the run goes on without a claim. */
export async function claimAddress(address: string): Promise<boolean> {
  if (!(await isTaken(address))) return true;
  if (await answers(address)) return false;
  // On macOS the socket is a file, which a killed process leaves behind.
  quietly(() => rmSync(address));
  return !(await isTaken(address));
}

/** Listens at the address if it is free. */
function isTaken(address: string): Promise<boolean> {
  return new Promise((resolve) => {
    const server = createServer((socket) => socket.destroy()).unref();
    server.on("error", ({ code }: NodeJS.ErrnoException) => resolve(code === "EADDRINUSE"));
    server.listen(address, () => {
      process.on("exit", () => server.close());
      resolve(false);
    });
  });
}

function answers(address: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(address, () => {
      socket.destroy();
      resolve(true);
    });
    socket.on("error", ({ code }: NodeJS.ErrnoException) => resolve(code === "EAGAIN"));
  });
}

/** Follows links as far as the path exists. */
function realPathOf(path: string): string {
  const real = quietly(() => realpathSync.native(path));
  return real ?? (dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path)));
}
