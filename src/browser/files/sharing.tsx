import { render } from "preact";
import type { App } from "../../app/app.js";
import { briefly } from "../../app/notices.js";
import { MAX_CHAT_LENGTH } from "../../formats/share/find-share-code.js";
import { formatShareCode, formatShareFile, type Shareable } from "../../formats/share/share-code.js";
import { sharingText } from "../../text/data/sharing.js";
import type { Text } from "../../text/text.js";
import { hasTouch } from "../input/touches.js";
import { Dialog } from "../parts/dialog.js";
import { copyText } from "./clipboard.js";
import { download } from "./download.js";
import { reporting } from "./opening.js";

/** Hands on a link, after a few lines if there are any. Call it straight from a key or a touch. */
export function share(app: App, shared: Shareable, message?: Text): Promise<void> {
  // A campaign may be too large for a link.
  return reporting(app, () => handOn(app, shared, message).then(() => []));
}

async function handOn(app: App, shared: Shareable, message?: Text): Promise<void> {
  const link = new URL(`#${formatShareCode(shared)}`, location.href).href;
  const text = message ? `${message[app.language]}\n${link}` : link;
  if (text.length > MAX_CHAT_LENGTH) await offerFile(app, shared, text, sharingText.tooLong(link.length));
  else if (await throughShareSheet(message ? { text } : { url: link })) return;
  else if (await copyText(text)) app.tell(briefly(sharingText.copied));
  else await offerFile(app, shared, text, sharingText.copyByHand);
}

/** Says whether the player saw it. On a desktop, where links are pasted, it would only be in the way. */
async function throughShareSheet(data: ShareData): Promise<boolean> {
  if (!hasTouch || !navigator.share) return false;
  return navigator.share(data).then(
    () => true,
    (error: Error) => error.name === "AbortError",
  );
}

function offerFile(app: App, shared: Shareable, text: string, why: Text): Promise<void> {
  const { language } = app;
  const holder = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    const close = (): void => {
      render(null, holder);
      holder.remove();
      resolve();
    };
    const copy = async (): Promise<void> => {
      if (!(await copyText(text))) return holder.querySelector("textarea")?.select();
      app.tell(briefly(sharingText.copied));
      close();
    };
    const save = (): void => {
      const file = formatShareFile(shared);
      download(file.startsWith("{") ? "snakegame-shared.json" : "snakegame-stage.toml", file);
      close();
    };
    render(
      <Dialog heading={sharingText.heading[language]} language={language} submit={save} cancel={close}>
        <p>{why[language]}</p>
        <textarea readOnly aria-label={sharingText.link[language]} value={text} />
        <button type="submit" class="button primary" autofocus>
          {sharingText.download[language]}
        </button>
        <button type="button" class="button" onClick={copy}>
          {sharingText.copy[language]}
        </button>
      </Dialog>,
      holder,
    );
  });
}
