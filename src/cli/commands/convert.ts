import { join, parse } from "node:path";
import { noteText } from "../../formats/open-any.js";
import { formatStage } from "../../formats/stage/stage-file.js";
import { writeFiles } from "../../node/replace-rule.js";
import { filesText } from "../../text/data/files.js";
import { Problem } from "../../text/problem.js";
import { printable } from "../../text/text.js";
import type { Options } from "../options.js";
import type { Output } from "../output.js";
import { legendOf, sourcesOf } from "../targets.js";

/** Prints a map as a stage file, or writes one for each map of a file or folder. */
export async function convert(file: string, options: Options, output: Output): Promise<number> {
  const legend = legendOf(options);
  const converted = new Map<string, { stem: string; content: string }>();
  for (const source of sourcesOf(file)) {
    const { stages } = await source.read(legend);
    for (const [index, { stage, notes }] of stages.entries()) {
      for (const note of notes) output.warn(noteText(source.name, note));
      let stem = parse(source.name).name + (stages.length > 1 ? `-${index + 1}` : "");
      // Names can clash: map.txt and map.csv would both become map.toml.
      while (converted.has(folded(stem))) stem += "_";
      converted.set(folded(stem), { stem, content: formatStage(stage.design) });
    }
  }
  const { out } = options;
  if (out === undefined) {
    if (converted.size > 1) throw new Problem(filesText.needsOut(file, converted.size));
    for (const { content } of converted.values()) output.say(content.trimEnd());
    return 0;
  }
  const files = [...converted.values()].map(({ stem, content }) => ({
    path: join(out, `${stem}.toml`),
    content,
  }));
  writeFiles(...files);
  for (const { path } of files) output.say(printable(path));
  return 0;
}

/**
 * macOS and Windows treat names that differ only in case as one file. macOS does the same for composed and
 * decomposed Hangul.
 */
function folded(name: string): string {
  return name.normalize().toLowerCase();
}
