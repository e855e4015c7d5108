import type { Editor } from "../../editor/editor.js";
import type { MyStageStore } from "../../editor/my-stage-store.js";
import type { Design } from "../../engine/stage/design.js";
import { editorPageText } from "../../text/editing/page.js";
import { Problem } from "../../text/problem.js";

/** Keeps the editor's design and its entry in My stages the same, whichever of them changes. */
export class Autosave {
  /** Null until there is something to keep. */
  state: "kept" | "notKept" | null;
  private readonly editor: Editor;
  private readonly store: MyStageStore;
  private saved: Design;

  constructor(editor: Editor, store: MyStageStore) {
    this.editor = editor;
    this.store = store;
    this.saved = store.opening;
    this.state = store.id === undefined ? null : "kept";
  }

  /**
   * Must be called between strokes. If both the design and the stored stage have changed, the design is saved as a
   * copy.
   */
  update(): void {
    const { editor, store } = this;
    const { design } = editor.history;
    const theyChanged = store.changedElsewhere();
    if (design !== this.saved) this.write(design, theyChanged);
    else if (theyChanged) {
      editor.adopt(store.read() ?? design);
      this.saved = editor.history.design;
      editor.message = { tone: "calm", text: editorPageText.changedElsewhere };
    }
  }

  private write(design: Design, asCopy: boolean): void {
    try {
      this.store[asCopy ? "writeCopy" : "write"](design);
      this.saved = design;
      this.state = "kept";
      if (asCopy) this.editor.message = { tone: "calm", text: editorPageText.keptAsCopy };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.state = "notKept";
    }
  }
}
