import { isIP } from "node:net";
import { networkInterfaces } from "node:os";
import { noteText } from "../../formats/open-any.js";
import { formatStage } from "../../formats/stage/stage-file.js";
import { quietly } from "../../node/system-errors.js";
import { cliText, usageText } from "../../text/commands/cli.js";
import { webText } from "../../text/commands/web.js";
import { Problem } from "../../text/problem.js";
import { printable } from "../../text/text.js";
import { type Options, refuseTogether, UsageProblem } from "../options.js";
import type { Output } from "../output.js";
import { formatQrCode } from "../site/qr-code.js";
import { readSite, writeSite } from "../site/site-files.js";
import { serveSite } from "../site/site-server.js";
import { legendOf, sourcesOf } from "../targets.js";

/** The port is fixed, because a browser stores a player's data by origin, which includes the port. */
const DEFAULT_PORT = 8421;
const LOOPBACK = "127.0.0.1";
const EVERY_NETWORK = "0.0.0.0";

/** Serves the page with these stages in its gallery, or writes the same as files. */
export async function web(targets: readonly string[], options: Options, output: Output): Promise<number> {
  refuseTogether(options, "out", "port");
  refuseTogether(options, "out", "host");
  // Other servers take an address after `--host`, so users may try that here.
  if (options.host && targets.some(isIP)) throw new UsageProblem(usageText.takesNoValue("--host"));
  const stages = await readStageTexts(targets, options, output);
  const site = readSite(stages);
  if (options.out !== undefined) {
    writeSite(site, options.out);
    output.say(cliText.wrotePage(printable(options.out)));
  } else {
    const hosts = options.host ? localAddresses() : [];
    const port = await serveSite(site, options.host ? EVERY_NETWORK : LOOPBACK, options.port ?? DEFAULT_PORT);
    const urlOf = (host: string): string => `http://${host}:${port}/`;
    output.say(cliText.serving(urlOf(LOOPBACK)));
    const [likeliest, ...others] = hosts.map(urlOf);
    if (likeliest)
      output.say(`\n${formatQrCode(likeliest)}\n\n${webText.onNetwork(likeliest)[output.language]}`);
    if (others.length > 0) output.say(webText.otherAddresses(others.join(" ")));
  }
  if (stages.length > 0) output.say(webText.inGallery(stages.length));
  return 0;
}

/** Each stage is written out afresh, so that no comment or source code around it is published. */
async function readStageTexts(
  targets: readonly string[],
  options: Options,
  output: Output,
): Promise<string[]> {
  const legend = legendOf(options);
  const texts: string[] = [];
  for (const source of targets.flatMap((target) => sourcesOf(target))) {
    for (const { stage, notes } of (await source.read(legend)).stages) {
      for (const note of notes) output.warn(noteText(source.name, note));
      texts.push(formatStage(stage.design));
    }
  }
  return texts;
}

/**
 * This machine's addresses, with the likeliest home network first. Containers and virtual machines mostly use
 * 172.x, and VPNs 10.x or 100.x.
 */
function localAddresses(): string[] {
  const rank = (address: string): number =>
    address.startsWith("192.168.") ? 0 : address.startsWith("10.") ? 1 : 2;
  const addresses = Object.values(quietly(networkInterfaces) ?? {})
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
  if (addresses.length === 0) throw new Problem(webText.noNetwork);
  return addresses.sort((first, second) => rank(first) - rank(second));
}
