import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { App } from "../../app/app.js";
import { findShareCode } from "../../formats/share/find-share-code.js";
import { parseShareCode } from "../../formats/share/share-code.js";
import { parseSentStage } from "../../formats/stage/stage-file.js";
import { pasteText } from "../../text/data/sharing.js";
import { Problem } from "../../text/problem.js";
import type { Language, Text } from "../../text/text.js";
import { Dialog } from "../parts/dialog.js";
import { showDialog } from "./show-dialog.js";

/** Only Safari has this. It is true in an app that was added to the home screen. */
const { standalone } = navigator as { standalone?: boolean };

/**
 * Asks for a link or a share code. An installed app has no address bar to paste a link into, and a bare code is no
 * address.
 */
export function askForCode(language: Language): void {
  showDialog((close) => <PasteDialog language={language} close={close} />);
}

/** Opens a link or a code that is pasted outside any field, if `mayOpen` says that this would interrupt no game. */
export function listenToPaste(mayOpen: () => boolean): void {
  addEventListener("paste", ({ clipboardData }) => {
    const isFree = mayOpen() && !document.querySelector("dialog[open]");
    const code = isFree && findShareCode(clipboardData?.getData("text") ?? "");
    if (code) openCode(code);
  });
}

/**
 * Explains why an installed app starts with no data. Someone who has played in Safari would otherwise think that
 * their records are lost.
 */
export function explainEmptyApp(app: App): void {
  if (standalone && app.host.storage.list().length === 0) app.tell(pasteText.apartFromSafari);
}

/** Opens a code in the same way as a link, so that Back and a reload work for both. */
function openCode(code: string): void {
  location.hash = code;
}

function PasteDialog({ language, close }: { language: Language; close(): void }): VNode {
  const [fault, setFault] = useState<Text>();
  const submit = (form: HTMLFormElement): void => {
    const code = findShareCode(String(new FormData(form).get("pasted")));
    try {
      if (!code) throw new Problem(pasteText.noCode);
      // The code is checked while the dialog is open, so that the player can still fix one that is cut short.
      parseShareCode(code, parseSentStage);
      close();
      openCode(code);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      setFault(error.text);
    }
  };
  const heading = pasteText.paste[language];
  return (
    <Dialog heading={heading} language={language} submit={submit} cancel={close}>
      <textarea
        name="pasted"
        aria-label={heading}
        autocapitalize="off"
        spellcheck={false}
        autofocus
        onInput={() => setFault(undefined)}
        onKeyDown={submitOnEnter}
      />
      {fault && (
        <p class="caution" role="alert">
          {fault[language]}
        </p>
      )}
      {standalone !== undefined && <p class="small-print">{pasteText.apartFromSafari[language]}</p>}
      <button type="submit" class="button primary">
        {pasteText.open[language]}
      </button>
    </Dialog>
  );
}

/** The field has several lines only because a chat or a mail may have wrapped the code. */
function submitOnEnter(event: KeyboardEvent): void {
  if (event.key !== "Enter") return;
  event.preventDefault();
  if (!event.repeat) (event.currentTarget as HTMLTextAreaElement).form?.requestSubmit();
}
