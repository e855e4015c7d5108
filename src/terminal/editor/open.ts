import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, extname, join } from "node:path";
import type { App } from "../../app/app.js";
import type { EditRequest } from "../../app/host.js";
import type { Places, StageStore } from "../../editor/dialogs/save-flow.js";
import { MyStageStore } from "../../editor/my-stage-store.js";
import { TestPlays } from "../../editor/test-plays.js";
import type { Design } from "../../engine/stage/design.js";
import { formatStage } from "../../formats/stage/stage-file.js";
import { quietly } from "../../node/system-errors.js";
import { saveText } from "../../text/editing/saving.js";
import { Problem } from "../../text/problem.js";
import type { Text } from "../../text/text.js";
import { EditorScreen } from "./editor-screen.js";
import { EditorFile } from "./file.js";
import { findRecovery, RecoveryFile } from "./recovery.js";

/** What the command line adds to the app. */
export interface Surroundings {
  /** The seed for test play. */
  readonly seed: number | undefined;
  /** Prints a warning that stays readable after the game's screen has closed. */
  warn(text: Text): void;
  /** The file named on the command line, and its store. They differ for a plain map, which is saved to another file. */
  readonly opened?: { readonly file: string; readonly store: StageStore };
}

/** Returns the folder for copies that cannot be written beside their own file. */
export function spareFolderOf({ host }: App): string {
  return dirname(host.storage.describe("stage"));
}

export function editMyStage(app: App, request: EditRequest, surroundings: Surroundings): EditorScreen {
  const store = new MyStageStore(app.myStages, request, app.language);
  return openEditor(app, store.opening, store, surroundings);
}

export function openEditor(
  app: App,
  design: Design,
  store: StageStore,
  { seed, warn, opened }: Surroundings,
): EditorScreen {
  const { language, myStages } = app;
  const places: Places = {
    myStages: () => new MyStageStore(myStages, null, language),
    file(typed, from): StageStore {
      const path = typed.replace(/^~(?=[/\\])/, homedir) + (extname(typed) ? "" : ".toml");
      return EditorFile.taking(path, from instanceof EditorFile ? from : null, spareFolderOf(app));
    },
  };
  const spareFolder = spareFolderOf(app);
  const recovery = new RecoveryFile(spareFolder);
  /** Returns the path after which the recovery file is named, and by which it is found again. */
  const fileOf = (current: StageStore): string => {
    // The stages that have no entry in My stages yet share one name.
    if (current instanceof MyStageStore)
      return join(spareFolder, `editor-${current.id ?? "new"}-${current.index}`);
    return current === opened?.store && !existsSync(current.name) ? opened.file : current.name;
  };
  const writeRecovery = (unsaved: Design, current: StageStore): string =>
    recovery.keep(
      fileOf(current),
      current instanceof EditorFile ? current.textOf(unsaved) : formatStage(unsaved),
    );
  const keep = (unsaved: Design, current: StageStore): Text => {
    if (current instanceof EditorFile)
      return saveText.recoveryKept(writeRecovery(unsaved, current), fileOf(current));
    current.writeCopy(unsaved);
    recovery.remove();
    return saveText.keptInMyStages;
  };
  const keepUnsaved = (unsaved: Design, current: StageStore): boolean => {
    try {
      warn(keep(unsaved, current));
      return true;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      warn(error.text);
      return false;
    }
  };
  const screen = new EditorScreen(design, {
    store,
    places,
    testPlays: new TestPlays(app, seed),
    keepUnsaved,
    // A failure must not interrupt the drawing. Saving says what is wrong.
    writeRecovery: (unsaved, current) => quietly(() => writeRecovery(unsaved, current)),
    removeRecovery: () => recovery.remove(),
    close(now): void {
      app.close();
      app.command({ type: "reload" }, now);
    },
  });
  const found = findRecovery(fileOf(store), spareFolder);
  if (found) screen.editor.saveFlow.offer(found);
  return screen;
}
