import type { App } from "../../app/app.js";
import { screenFor } from "../../app/opening.js";
import type { Screen } from "../../app/screens/screen.js";
import { exportData, importData, skippedNotices } from "../../app/storage/transfer.js";
import { MAX_DOCUMENT_BYTES } from "../../formats/document.js";
import { decodeText } from "../../formats/encoding.js";
import { SymbolQuestion } from "../../formats/import/symbols/symbol-question.js";
import { type Contents, noteText, readContents } from "../../formats/open-any.js";
import { findShareCode } from "../../formats/share/find-share-code.js";
import { isData, MAX_DATA_BYTES } from "../../formats/wire/data-1.js";
import { browserText } from "../../text/browser.js";
import { filesText } from "../../text/data/files.js";
import { stageFileText } from "../../text/data/stage-file.js";
import { storedText } from "../../text/data/stored.js";
import { FileProblem, inFile, inFileLater, Problem } from "../../text/problem.js";
import type { Text } from "../../text/text.js";
import { download } from "./download.js";
import { askLegend } from "./legend-dialog.js";

/** The screen for the share code after the `#` of an address, if there is one. */
export function openLink(app: App, fragment: string): Screen | undefined {
  const code = findShareCode(fragment);
  if (!code && !fragment.startsWith("snake")) return undefined;
  try {
    if (!code) throw new Problem(storedText.damagedCode);
    const contents = readContents(code, "");
    const screen = screenFor(app, contents);
    report(app, notesOf("", contents));
    return screen;
  } catch (error) {
    report(app, [problemText(error)]);
    return undefined;
  }
}

export function downloadData(app: App): void {
  try {
    download(`snakegame-${app.host.timestamp().slice(0, 10)}.json`, exportData(app));
  } catch (error) {
    app.tell(problemText(error));
  }
}

/** Opens any file that the game reads. Exported data is merged into the player's own. */
export async function openFile(app: App, file: File): Promise<void> {
  await withNotices(app, async () => {
    const text = await inFileLater(file.name, readFile(file));
    if (isData(text)) {
      const { summary, skipped } = inFile(file.name, () => importData(app, text));
      app.command({ type: "reload" }, performance.now());
      return [...skippedNotices(skipped), summary];
    }
    const contents = await inFileLater(file.name, readOrAsk(app, text, file.name));
    if (contents) app.show(screenFor(app, contents), performance.now());
    return contents ? notesOf(file.name, contents) : [];
  });
}

/** The page has no `--legend`, so it asks what a map's symbols are. Null if the player gives up. */
export async function readOrAsk(app: App, text: string, fileName: string): Promise<Contents | null> {
  document.querySelector<HTMLDialogElement>("dialog.legend")?.close();
  try {
    return readContents(text, fileName);
  } catch (error) {
    if (!(error instanceof SymbolQuestion)) throw error;
    const stages = await askLegend(error, fileName, app.language);
    return stages && { stages };
  }
}

export async function readFile(file: File): Promise<string> {
  const bytes = await file
    .slice(0, MAX_DATA_BYTES + 1)
    .arrayBuffer()
    .catch(() => {
      throw new Problem(filesText.cannotRead(file.name, browserText.unreadable));
    });
  const mayBeData = isData(new TextDecoder().decode(bytes.slice(0, 100)));
  if (file.size > MAX_DOCUMENT_BYTES && !mayBeData) throw new FileProblem(stageFileText.tooLargeForAny);
  return decodeText(new Uint8Array(bytes));
}

function notesOf(fileName: string, { stages }: Contents): Text[] {
  return stages.flatMap(({ notes }) => notes).map((note) => noteText(fileName, note));
}

/** The notices about the latest file or link. They are withdrawn when the next one is opened. */
let said: readonly Text[] = [];

function report(app: App, notices: readonly Text[]): void {
  for (const notice of said) app.withdraw(notice);
  said = notices;
  for (const notice of said) app.tell(notice);
}

/** Tells the player the notices that `open` gives, or the problem that it throws. */
export async function withNotices(app: App, open: () => Promise<readonly Text[]>): Promise<void> {
  report(app, []);
  report(app, await open().catch((error: unknown) => [problemText(error)]));
}

function problemText(error: unknown): Text {
  if (error instanceof Problem) return error.text;
  throw error;
}
