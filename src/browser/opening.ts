import type { App } from "../app/app.js";
import { campaignOfStages } from "../app/campaigns/campaign.js";
import { PlayScreen } from "../app/screens/play-screen.js";
import { watchReplay } from "../app/screens/watch-screen.js";
import type { View } from "../app/view.js";
import { decodeText } from "../formats/encoding.js";
import { type Contents, noteText, readContents } from "../formats/open-any.js";
import type { Replay } from "../formats/replay/replay.js";
import { findShareCode } from "../formats/share/find-share-code.js";
import { formatShareCode } from "../formats/share/share-code.js";
import { MAX_STAGE_BYTES, StageError } from "../formats/stage/stage-error.js";
import { browserText } from "../text/browser.js";
import { filesText } from "../text/files.js";
import { inFileLater, Problem } from "../text/problem.js";
import { stageFileText } from "../text/stage-file.js";
import { storedText } from "../text/stored.js";

/** Opens the share code in the page's address, if it has one. */
export async function openLink(app: App): Promise<void> {
  const fragment = location.hash.slice(1);
  if (!fragment.startsWith("snake")) return;
  if (findShareCode(fragment)) await open(app, "", readContents(fragment, ""));
  else app.tell(storedText.damagedCode);
}

/** Once play has begun, a reload must offer to go on instead of opening the link again. */
export function forgetLinkIfUsed({ screen }: View): void {
  const stillShown = screen.kind === "game" && (screen.board.tick === 0 || screen.playback);
  if (location.hash && !stillShown) history.replaceState(null, "", location.pathname + location.search);
}

export function openFile(app: App, file: File): Promise<void> {
  return open(app, file.name, inFileLater(file.name, readFile(file)));
}

export function chooseFile(chosen: (file: File) => void): void {
  const input = document.createElement("input");
  input.type = "file";
  input.onchange = () => input.files?.[0] && chosen(input.files[0]);
  input.click();
}

export async function copyLink(app: App, replay: Replay): Promise<void> {
  const link = new URL(`#${formatShareCode({ stage: replay.stage, replay })}`, location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    app.tell(browserText.linkCopied);
  } catch {
    app.tell(browserText.copyByHand(link));
  }
}

async function readFile(file: File): Promise<Contents> {
  if (file.size > MAX_STAGE_BYTES) throw new StageError(stageFileText.tooLarge);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Problem(filesText.cannotRead(file.name, browserText.unreadable));
  });
  // A browser's "euc-kr" is CP949.
  const text = await decodeText(new Uint8Array(bytes), async (raw) => new TextDecoder("euc-kr").decode(raw));
  return readContents(text, file.name);
}

async function open(app: App, name: string, reading: Promise<Contents>): Promise<void> {
  try {
    const { stages, replay } = await reading;
    const campaign = campaignOfStages(stages.map(({ stage }) => stage));
    app.show(
      replay ? watchReplay(app, replay) : new PlayScreen(app, { campaign, index: 0 }),
      performance.now(),
    );
    for (const note of stages.flatMap(({ notes }) => notes)) app.tell(noteText(name, note));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    app.tell(error.text);
  }
}
