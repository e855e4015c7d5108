import { noteText } from "../../formats/open-any.js";
import type { Shared } from "../../formats/share/find-share-code.js";
import { formatShareCode } from "../../formats/share/share-code.js";
import { cliText } from "../../text/cli.js";
import { Problem } from "../../text/problem.js";
import { printable } from "../../text/text.js";
import type { Options } from "../options.js";
import type { Output } from "../output.js";
import { loadReplay, namesLastGame } from "../replay-source.js";
import { legendOf, sourcesOf } from "../targets.js";

export async function share(target: string, options: Options, output: Output): Promise<number> {
  output.say(formatShareCode(await load(target, options, output)));
  return 0;
}

async function load(target: string, options: Options, output: Output): Promise<Shared> {
  if (namesLastGame(target)) {
    const replay = await loadReplay(target, output);
    return { stage: replay.stage, replay };
  }
  const sources = sourcesOf(target);
  const contents = sources.length === 1 ? await sources[0]?.read(legendOf(options)) : undefined;
  const [only, another] = contents?.stages ?? [];
  if (!only || another)
    throw new Problem(cliText.manyStages(printable(target), contents?.stages.length ?? sources.length));
  for (const note of only.notes) output.warn(noteText(target, note));
  return { stage: only.stage, replay: contents?.replay };
}
