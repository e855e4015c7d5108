import { basename, parse, resolve } from "node:path";
import { shareWarning } from "../../app/share-warning.js";
import type { Stage } from "../../engine/stage/stage.js";
import { kindOf } from "../../formats/document.js";
import { type Contents, noteText } from "../../formats/open-any.js";
import { MAX_CHAT_LENGTH } from "../../formats/share/find-share-code.js";
import { formatShareCode, formatShareFile, type Shareable } from "../../formats/share/share-code.js";
import { writeFiles } from "../../node/replace-rule.js";
import { sharingText } from "../../text/data/sharing.js";
import { transferText } from "../../text/data/transfer.js";
import { puzzleText } from "../../text/puzzles.js";
import { printable, verbatim } from "../../text/text.js";
import { documentKind, SENT_PAGE } from "../file-kinds.js";
import type { Options } from "../options.js";
import type { Output } from "../output.js";
import { loadReplay, namesLastGame } from "../replay-source.js";
import { lonePage } from "../site/site-files.js";
import { legendOf, sourcesOf } from "../targets.js";

export async function share(target: string, options: Options, output: Output): Promise<number> {
  const loaded = await load(target, options, output);
  const puzzle = options.solution ? undefined : puzzleOfResult(target, loaded);
  if (puzzle) output.warn(puzzleText.solutionLeftOut);
  const shared = puzzle ? { stage: puzzle } : loaded;
  const { out } = options;
  const warning = shareWarning(shared);
  if (warning) output.warn(warning);
  if (out !== undefined && /\.html?$/i.test(out)) {
    writeFiles({ path: out, content: lonePage({ opens: formatShareCode(shared) }), replaces: SENT_PAGE });
    output.say(sharingText.wrotePage(printable(out)));
  } else if (out !== undefined) {
    const content = formatShareFile(shared);
    const kind = kindOf(content);
    // A stage file is never overwritten, since it may be its author's only copy. `kindOf` gives it no kind.
    writeFiles({ path: out, content, replaces: kind === undefined ? undefined : documentKind(kind) });
  } else {
    const code = formatShareCode(shared);
    output.say(code);
    if (code.length > MAX_CHAT_LENGTH) output.warn(transferText.longForChat(code.length));
  }
  return 0;
}

/**
 * If the target is the player's last game or record of a puzzle, this returns the puzzle alone, since the
 * moves would give the solution away. Any other replay is sent whole.
 */
function puzzleOfResult(target: string, shared: Shareable): Stage | undefined {
  const replay = "replay" in shared ? shared.replay : undefined;
  return replay?.stage.pace === "turns" && (namesLastGame(target) || replay.record)
    ? replay.stage
    : undefined;
}

async function load(target: string, options: Options, output: Output): Promise<Shareable> {
  if (namesLastGame(target)) return loadReplay(target, output);
  const read: Contents[] = [];
  for (const source of sourcesOf(target)) {
    const contents = await source.read(legendOf(options));
    for (const note of contents.stages.flatMap(({ notes }) => notes))
      output.warn(noteText(source.name, note));
    read.push(contents);
  }
  const stages = read.flatMap((contents) => contents.stages.map(({ stage }) => stage));
  const only = read.length === 1 ? read[0] : undefined;
  if (stages.length === 1 && !only?.name) return { ...only, stage: stages[0] as Stage };
  const name = only ? parse(target).name : basename(resolve(target));
  return { campaign: { name: only?.name ?? verbatim(name), stages } };
}
