import type { Send } from "../pages/controls.js";

const SIGNS: Readonly<Record<string, string>> = {
  BracketLeft: "[",
  BracketRight: "]",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
  Backslash: "\\",
  Minus: "-",
  Equal: "=",
  Backquote: "`",
};
const NAMED = /^(?:Key|Digit|Arrow|Numpad(?=\d|Enter))(\w+)$|^(Enter|Space|Escape|Home|End|PageUp|PageDown)$/;

/** By physical position, so that an input method or another layout changes nothing. */
function keyAt(code: string): string | undefined {
  const [, suffix, whole] = NAMED.exec(code) ?? [];
  return SIGNS[code] ?? (suffix ?? whole)?.toLowerCase();
}

export function listenToKeys(send: Send): void {
  addEventListener("keydown", (event) => {
    const key = keyAt(event.code);
    if (!key || event.ctrlKey || event.metaKey || event.altKey) return;
    // A button that was reached with Tab keeps its own keys. A menu's rows are the app's to handle.
    const onButton = event.target instanceof HTMLButtonElement && !event.target.matches(".choice");
    if (onButton && (key === "enter" || key === "space")) return;
    event.preventDefault();
    send({ type: "key", key, repeat: event.repeat });
  });
}
