import type { App } from "../app/app.js";
import { screenFor } from "../app/opening.js";
import { importData } from "../app/storage/transfer.js";
import type { View } from "../app/view.js";
import { MAX_DOCUMENT_BYTES } from "../formats/document.js";
import { decodeText } from "../formats/encoding.js";
import { type Contents, noteText, readContents } from "../formats/open-any.js";
import { findShareCode } from "../formats/share/find-share-code.js";
import { formatShareCode, type Shareable } from "../formats/share/share-code.js";
import { isData, MAX_DATA_BYTES } from "../formats/wire/data-1.js";
import { browserText } from "../text/browser.js";
import { filesText } from "../text/files.js";
import { FileProblem, inFile, inFileLater, Problem } from "../text/problem.js";
import { stageFileText } from "../text/stage-file.js";
import { storedText } from "../text/stored.js";
import type { Text } from "../text/text.js";
import { copyText } from "./clipboard.js";

/** Opens the share code in the page's address, if it has one. */
export async function openLink(app: App): Promise<void> {
  const fragment = location.hash.slice(1);
  const code = findShareCode(fragment);
  if (code) await reporting(app, async () => show(app, "", await readContents(code, "")));
  else if (fragment.startsWith("snake")) app.tell(storedText.damagedCode);
}

/** Once play has begun, a reload must offer to go on instead of opening the link again. */
export function forgetLinkIfUsed({ screen }: View): void {
  const stillShown = screen.kind === "game" && (screen.board.tick === 0 || screen.playback);
  if (location.hash && !stillShown) history.replaceState(null, "", location.pathname + location.search);
}

/** Opens any file that the game reads. Exported data is merged into the player's own. */
export async function openFile(app: App, file: File): Promise<void> {
  await reporting(app, async () => {
    const text = await inFileLater(file.name, readFile(file));
    if (isData(text)) {
      const { summary, skipped } = inFile(file.name, () => importData(app, text));
      app.command({ type: "reload" }, performance.now());
      return app.store.hasUnsaved ? skipped : [summary, ...skipped];
    }
    const contents = await inFileLater(file.name, readOrAsk(app, text, file.name));
    return contents ? show(app, file.name, contents) : [];
  });
}

/** The page has no `--legend`, so it asks what a map's symbols are. Null if the player gives up. */
export async function readOrAsk(app: App, text: string, fileName: string): Promise<Contents | null> {
  document.querySelector<HTMLDialogElement>("dialog.legend")?.close();
  try {
    return await readContents(text, fileName);
  } catch (error) {
    const { askLegend, SymbolQuestion } = await import("./pages/legend-dialog.js");
    if (!(error instanceof SymbolQuestion)) throw error;
    const stages = await askLegend(error, fileName, app.language);
    return stages && { stages };
  }
}

export function chooseFile(chosen: (file: File) => void): void {
  // Safari sends no `change` from an input that is not in the document.
  const input = document.documentElement.appendChild(document.createElement("input"));
  Object.assign(input, { type: "file", hidden: true });
  input.oncancel = () => input.remove();
  input.onchange = () => {
    input.remove();
    if (input.files?.[0]) chosen(input.files[0]);
  };
  input.click();
}

export async function copyLink(app: App, shared: Shareable, message?: Text): Promise<void> {
  const link = new URL(`#${formatShareCode(shared)}`, location.href).href;
  app.tell(
    (await copyText(message ? `${message[app.language]}\n${link}` : link))
      ? browserText.linkCopied
      : browserText.copyByHand(link),
  );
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
  // A browser's "euc-kr" is CP949.
  return decodeText(new Uint8Array(bytes), async (raw) => new TextDecoder("euc-kr").decode(raw));
}

/** Shows what was opened, and gives the readers' notes. */
function show(app: App, fileName: string, contents: Contents): Text[] {
  app.show(screenFor(app, contents), performance.now());
  return contents.stages.flatMap(({ notes }) => notes).map((note) => noteText(fileName, note));
}

/** What was said of the latest file or link, which the next one makes stale. */
let said: readonly Text[] = [];

export async function reporting(app: App, open: () => Promise<readonly Text[]>): Promise<void> {
  for (const notice of said) app.withdraw(notice);
  said = await open().catch((error: unknown) => {
    if (!(error instanceof Problem)) throw error;
    return [error.text];
  });
  for (const notice of said) app.tell(notice);
}
