import { isDirection } from "../../engine/grid.js";
import { openDropped } from "./dropped-file.js";
import type { EditorScreen } from "./editor-screen.js";
import { editorKey } from "./keys.js";

const REPEATING = ["u", "y", "ctrl+z", "ctrl+y", "+", "-", "home", "end", "pageup", "pagedown"];

/** While the editor is shown, keys and dropped files are its own and never reach the game. Gives the way to stop. */
export function listen(screen: EditorScreen): () => void {
  const stopped = new AbortController();
  const first = { capture: true, signal: stopped.signal };
  const onKey = (event: KeyboardEvent): void => {
    const { target } = event;
    const key = editorKey(event);
    event.stopImmediatePropagation();
    if (document.querySelector("dialog[open]")) return;
    if (target instanceof HTMLInputElement && !event.isComposing && /^(Enter|Escape)$/.test(event.key)) {
      if (event.key === "Escape") screen.form.typed = null;
      target.blur();
      screen.refresh();
    } else if (key) {
      event.preventDefault();
      if (!event.repeat || isDirection(key) || REPEATING.includes(key)) screen.key(key, true);
    }
  };
  const onDrop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    event.stopImmediatePropagation();
    if (!file) return;
    event.preventDefault();
    openDropped(screen, file);
  };
  addEventListener("keydown", onKey, first);
  addEventListener("drop", onDrop, first);
  addEventListener("pagehide", () => screen.unload(), first);
  addEventListener(
    "beforeunload",
    (event) => screen.autosave.state === "notKept" && event.preventDefault(),
    first,
  );
  return () => stopped.abort();
}
