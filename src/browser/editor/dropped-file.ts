import type { App } from "../../app/app.js";
import { isDrawable } from "../../editor/drawing/shapes.js";
import type { Design } from "../../engine/stage/design.js";
import { looksLikeDocument } from "../../formats/document.js";
import { noteText } from "../../formats/open-any.js";
import { findShareCode } from "../../formats/share/find-share-code.js";
import { readDesigns } from "../../formats/stage/stage-source.js";
import { editorPageText } from "../../text/editing/page.js";
import { inFileLater, Problem } from "../../text/problem.js";
import type { Text } from "../../text/text.js";
import { readFile, readOrAsk, withNotices } from "../files/opening.js";
import type { EditorScreen } from "./editor-screen.js";

/** Adds a file's stages to My stages, and opens the first in the editor. */
export async function openDropped(screen: EditorScreen, file: File): Promise<void> {
  const { app } = screen;
  await withNotices(app, async () => {
    const { designs, notes } = await inFileLater(file.name, designsIn(app, file));
    if (designs.length === 0) return [];
    const id = app.myStages.keepOpened(designs);
    screen.start(id === undefined ? { design: designs[0] as Design } : { id });
    return designs.length > 1 ? [editorPageText.firstOfMany(file.name, designs.length), ...notes] : notes;
  });
  screen.refresh();
}

/** Reads the designs in a file. A map with an error opens too, so that it can be fixed. */
async function designsIn(app: App, file: File): Promise<{ designs: Design[]; notes: Text[] }> {
  const text = await readFile(file);
  try {
    const read = looksLikeDocument(text) || findShareCode(text) ? [] : readDesigns(text, file.name);
    const notes = read.flatMap(({ notes }) => notes).map((note) => noteText(file.name, note));
    if (read.length > 0 && read.every(({ design }) => isDrawable(design.rows)))
      return { designs: read.map(({ design }) => design), notes };
  } catch (error) {
    // The game's own way of opening says what is wrong, or asks what the symbols are.
    if (!(error instanceof Problem)) throw error;
  }
  const contents = await readOrAsk(app, text, file.name);
  return { designs: contents?.stages.map(({ stage }) => stage.design) ?? [], notes: [] };
}
