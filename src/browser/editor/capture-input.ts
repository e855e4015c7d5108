import { isDirection } from "../../engine/grid.js";
import { keyOf } from "../input/key-names.js";
import { openDropped } from "./dropped-file.js";
import type { EditorScreen } from "./editor-screen.js";

const WITH_CTRL = ["z", "y", "s"];
const REPEATING = ["u", "y", "ctrl+z", "ctrl+y", "+", "-", "home", "end", "pageup", "pagedown"];

/**
 * Sends keys and dropped files to the editor, so that they never reach the game. Returns a function that stops
 * listening.
 */
export function captureInput(screen: EditorScreen): () => void {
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

/** The editor's name for a key, or null if it is the browser's or a form field's. */
function editorKey(event: KeyboardEvent): string | null {
  const { ctrlKey, metaKey, altKey, shiftKey, target } = event;
  const name = keyOf(event);
  if (!name || altKey) return null;
  const withCtrl = ctrlKey || metaKey;
  const isForField =
    target instanceof HTMLInputElement && (target.type !== "radio" || name === "space" || isDirection(name));
  if (isForField && !(withCtrl && name === "s")) return null;
  if (withCtrl && shiftKey && name === "z") return "ctrl+y";
  if (withCtrl) return WITH_CTRL.includes(name) ? `ctrl+${name}` : null;
  if (target instanceof HTMLButtonElement && (name === "space" || name === "enter")) return null;
  // Zooming in needs no Shift.
  return name === "=" ? "+" : name;
}
