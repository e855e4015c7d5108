import type { App } from "../../app/app.js";
import { asBriefNotice } from "../../app/notices.js";
import { shareWarning } from "../../app/share-warning.js";
import { MAX_CHAT_LENGTH } from "../../formats/share/find-share-code.js";
import { formatShareCode, type Shareable, stagesIn } from "../../formats/share/share-code.js";
import { reachText, sharingText } from "../../text/data/sharing.js";
import type { Language, Text } from "../../text/text.js";
import { hasTouch } from "../input/touches.js";
import { pageThatOpens } from "../own-page.js";
import { copyText } from "./clipboard.js";
import { download } from "./download.js";
import { withNotices } from "./opening.js";
import { reachOf } from "./reach.js";
import { ShareDialog, type Way } from "./share-dialog.js";
import { showDialog } from "./show-dialog.js";

const MOST_NAME_LENGTH = 40;

/** Offers a link, a file and a code, with the one that a friend is surest to open first. `message` goes before a link or code. */
export function share(app: App, shared: Shareable, message?: Text): Promise<void> {
  const { language } = app;
  // A campaign may be too large to send.
  return withNotices(app, async () => {
    const code = formatShareCode(shared);
    const lines = message ? `${message[language]}\n` : "";
    const link = new URL(`#${code}`, location.href).href;
    const reach = reachOf(location);
    const length = lines.length + (reach === "file" ? code : link).length;
    const isLong = length > MAX_CHAT_LENGTH;

    const asFile = fileWay(fileNameOf(shared, language), pageThatOpens(code));
    const asCode: Way = {
      label: sharingText.copyCode,
      about: sharingText.aboutCode,
      send: () => copy(app, lines + code, sharingText.codeCopied),
    };
    const asLink = linkWay(app, lines + link, reachText[reach]);
    // A link to a file would only give away the names of the sender's folders.
    const ways =
      reach === "file"
        ? [asFile, asCode]
        : reach === "anyone" && !isLong
          ? [asLink, asFile, asCode]
          : [asFile, asCode, asLink];
    const notes = [
      ...(isLong ? [sharingText.tooLong(length)] : []),
      ...(reach === "file" ? [reachText.file] : []),
    ];
    const warning = shareWarning(shared);
    await showDialog((close) => <ShareDialog {...{ ways, notes, warning, language, close }} />);
    return [];
  });
}

function fileWay(name: string, page: string): Way {
  const sheet = shareSheetFor({ files: [new File([page], name, { type: "text/html" })] });
  return {
    label: sheet ? sharingText.sendFile : sharingText.saveFile,
    about: sharingText.aboutFile,
    send: async () => {
      if (!(await sheet?.())) download(name, page);
      return undefined;
    },
  };
}

function linkWay(app: App, text: string, about: Text): Way {
  const sheet = shareSheetFor(text.includes("\n") ? { text } : { url: text });
  return {
    label: sheet ? sharingText.sendLink : sharingText.copyLink,
    about,
    send: async () => (sheet && (await sheet()) ? undefined : copy(app, text, sharingText.linkCopied)),
  };
}

async function copy(app: App, text: string, done: Text): ReturnType<Way["send"]> {
  if (!(await copyText(text))) return { uncopied: text };
  app.tell(asBriefNotice(done));
  return undefined;
}

/**
 * Gives a function that opens the system's share sheet, and says whether the player saw it. On a desktop, where links are
 * pasted, a sheet would only be in the way.
 */
function shareSheetFor(data: ShareData): (() => Promise<boolean>) | undefined {
  if (!hasTouch || !navigator.share || (data.files && !navigator.canShare?.(data))) return undefined;
  return () =>
    navigator.share(data).then(
      () => true,
      (error: Error) => error.name === "AbortError",
    );
}

function fileNameOf(shared: Shareable, language: Language): string {
  const name = "campaign" in shared ? shared.campaign.name : stagesIn(shared)[0]?.design.name;
  const words = (name?.[language] ?? "").slice(0, MOST_NAME_LENGTH).match(/[\p{L}\p{N}]+/gu) ?? [];
  return `${["snakegame", ...words].join("-")}.html`;
}
