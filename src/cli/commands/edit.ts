import { existsSync, statSync } from "node:fs";
import { parse } from "node:path";
import { builtInLevels, levelId } from "../../app/campaigns/campaign.js";
import { newDesign } from "../../editor/drawing/resize.js";
import { isDrawable } from "../../editor/drawing/shapes.js";
import type { Design } from "../../engine/stage/design.js";
import type { Legend } from "../../formats/import/symbols/legend.js";
import { noteText } from "../../formats/open-any.js";
import { MAX_STAGE_BYTES } from "../../formats/stage/stage-error.js";
import { buildPlaced } from "../../formats/stage/stage-file.js";
import { type ReadDesign, readDesigns } from "../../formats/stage/stage-source.js";
import { readTextFile } from "../../node/files.js";
import { EditorFile, freeStagePath } from "../../terminal/editor/file.js";
import { openEditor, spareFolderOf } from "../../terminal/editor/open.js";
import { GameProgram } from "../../terminal/game/game-program.js";
import { clockNow, requireTerminal, runInTerminal } from "../../terminal/tty/session.js";
import { cliText } from "../../text/commands/cli.js";
import { stageFileText } from "../../text/data/stage-file.js";
import { saveText } from "../../text/editing/saving.js";
import { inFile, Problem } from "../../text/problem.js";
import { joined, type Text } from "../../text/text.js";
import type { Options } from "../options.js";
import type { Output } from "../output.js";
import { legendOf } from "../targets.js";
import { createApp } from "../terminal-app.js";

interface Opened {
  readonly design: Design;
  /** Where it will be saved. */
  readonly path: string;
  /** A stage file's text. */
  readonly source: string | null;
  readonly greeting?: Text;
  /** The reader's notes on what it read, what it skipped and what it warns of. */
  readonly notes: readonly Text[];
}

export async function edit(file: string, options: Options, output: Output): Promise<number> {
  const { design, path, source, greeting, notes } = await open(file, legendOf(options));
  requireTerminal();
  const app = createApp(options, output);
  const store = new EditorFile(path, source, spareFolderOf(app));
  const warn = (text: Text): void => output.warn(text[app.language]);
  const screen = openEditor(app, design, store, { seed: options.seed, warn, opened: { file, store } });
  const { saveFlow } = screen.editor;
  const remarks = greeting ? [greeting, ...notes] : notes;
  if (remarks.length > 0) screen.editor.message = { tone: "calm", text: joined(remarks, "\n") };

  // The notes are printed too, because the screen has room for only the first few.
  for (const note of notes) output.warn(note);
  app.show(screen, clockNow());
  const status = await runInTerminal(new GameProgram(app), options.ascii ?? false);
  if (status === 0 && saveFlow.lastSave) warn(saveFlow.lastSave.text);
  return status;
}

async function open(file: string, legend: Legend | undefined): Promise<Opened> {
  const exists = existsSync(file);
  if (!exists && builtInLevels().some((level) => levelId(level) === file))
    throw new Problem(cliText.builtInNotEditable(file));
  if (exists ? !statSync(file).isFile() : /[/\\]$|^$/.test(file)) throw new Problem(saveText.notAFile(file));
  const text = exists ? await readTextFile(file, MAX_STAGE_BYTES, stageFileText.tooLarge) : null;
  if (!text)
    return {
      design: newDesign(parse(file).name),
      path: file,
      source: null,
      greeting: saveText.newStage,
      notes: [],
    };

  const designs = inFile(file, () => readDesigns(text, file, legend));
  if (designs.length > 1) throw new Problem(saveText.manyMaps(file, designs.length));
  const read = designs[0] as ReadDesign;
  // The editor shows most faults itself. If it cannot even draw the map, building the stage throws an error
  // with the reason and the place.
  if (!isDrawable(read.design.rows)) inFile(file, () => buildPlaced(read));
  const notes = read.notes.map((note) => noteText(file, note));
  if (read.form === "stage") return { design: read.design, path: file, source: text, notes };
  const path = freeStagePath(file);
  return { design: read.design, path, source: null, greeting: saveText.plainMap(path), notes };
}
