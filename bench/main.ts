// `npm run bench`, or `npm run bench -- launch memory` for some parts. docs/performance.md explains each.
import { cpus } from "node:os";
import { growth, stepping } from "./engine.js";
import { generating } from "./generating.js";
import { matches } from "./matches.js";
import { menus } from "./menus.js";
import { page } from "./page.js";
import { solving } from "./solving.js";
import { stdio } from "./stdio.js";
import { submissions } from "./submissions.js";
import { drift, idle, launch, memory, play } from "./terminal.js";
import { tournament } from "./tournament.js";
import { hints, turns } from "./turns.js";
import { versus } from "./versus.js";

const PARTS = {
  launch,
  play,
  turns,
  hints,
  drift,
  versus,
  menus,
  idle,
  memory,
  stepping,
  growth,
  matches,
  stdio,
  tournament,
  submissions,
  solving,
  generating,
  page,
};
const NEED_LINUX = ["tournament", "turns", "idle", "memory"];
const wanted = process.argv.slice(2);

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const [name, measure] of Object.entries(PARTS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  if (NEED_LINUX.includes(name) && process.platform !== "linux")
    console.log(`${name}: skipped, as it reads /proc`);
  else await measure();
}
