import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { writeFileSafely } from "../../node/files.js";
import { quietly, systemReason } from "../../node/system-errors.js";
import { cliText } from "../../text/cli.js";
import { Problem } from "../../text/problem.js";
import { printable } from "../../text/text.js";
import { type Options, refuseTogether } from "../options.js";
import type { Output } from "../output.js";

/** Always the same, because a browser keeps a player's data by address. */
const DEFAULT_PORT = 8421;
const LOOPBACK = "127.0.0.1";
/** In index.html. It tells an earlier copy of the game from somebody's own site. */
const OUR_MARK = '<meta name="generator" content="snakegame" />';
const PAGE = join(__dirname, "web");

export async function web(options: Options, output: Output): Promise<number> {
  refuseTogether(options, "out", "port");
  if (options.out === undefined) {
    output.say(cliText.serving(`http://${LOOPBACK}:${await serve(options.port ?? DEFAULT_PORT)}/`));
  } else {
    writePage(options.out);
    output.say(cliText.wrotePage(printable(options.out)));
  }
  return 0;
}

/** Gives the port, once it is listening. */
function serve(port: number): Promise<number> {
  // sirv lists the folder once and looks requests up in that list, so no path can lead out of it.
  const server = createServer(sirv(PAGE, { etag: true, maxAge: 0 }));
  return new Promise((resolve, reject) => {
    server.once("error", (error: NodeJS.ErrnoException) => {
      reject(
        new Problem(
          error.code === "EADDRINUSE"
            ? cliText.portInUse(port)
            : cliText.cannotServe(port, systemReason(error)),
        ),
      );
    });
    server.listen(port, LOOPBACK, () => resolve((server.address() as AddressInfo).port));
  });
}

function writePage(folder: string): void {
  const names = readdirSync(PAGE);
  const isOurs = quietly(() => readFileSync(join(folder, "index.html"), "utf8").includes(OUR_MARK));
  const foreign = isOurs ? undefined : names.map((name) => join(folder, name)).find(existsSync);
  if (foreign) throw new Problem(cliText.foreignFile(printable(foreign)));
  for (const name of names) writeFileSafely(join(folder, name), readFileSync(join(PAGE, name), "utf8"));
}
