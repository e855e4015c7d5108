import type { App } from "../app/app.js";
import { shareWarning } from "../app/share-warning.js";
import { formatShareCode, type Shareable } from "../formats/share/share-code.js";
import type { Clipboard } from "../terminal/tty/clipboard.js";
import { terminalText } from "../text/commands/terminal.js";
import { sharingText } from "../text/data/sharing.js";
import { Problem } from "../text/problem.js";
import { joined, type Text } from "../text/text.js";

/** The last code that was not copied because of a warning, and the notice that said so. */
let heldBack: { readonly code: string; readonly notice: Text } | undefined;

/**
 * Shares by copying a code to the clipboard. A stage that cannot be cleared gets a warning first, and is
 * copied on the second request.
 */
export function copyCode(app: App, clipboard: Clipboard, shared: Shareable, message?: Text): void {
  if (heldBack) app.withdraw(heldBack.notice);
  try {
    const code = formatShareCode(shared);
    const warning = code === heldBack?.code ? undefined : shareWarning(shared);
    if (warning) {
      heldBack = { code, notice: joined([warning, sharingText.copyAnyway], " ") };
      app.tell(heldBack.notice);
      return;
    }
    clipboard.copy(message ? `${message[app.language]}\nsnakegame play ${code}` : code);
    app.tell(terminalText.codeCopied);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    app.tell(error.text);
  }
}
