import { isDirection } from "../../engine/grid.js";

const NAMES: Readonly<Record<string, string>> = { " ": "space", "=": "+" };
const WITH_CTRL: Readonly<Record<string, string>> = { z: "ctrl+z", y: "ctrl+y", s: "ctrl+s" };

/** The editor's name for a key, or null if it is the browser's or a form field's. */
export function editorKey({
  key,
  code,
  ctrlKey,
  metaKey,
  altKey,
  shiftKey,
  target,
}: KeyboardEvent): string | null {
  // Under a Korean input method a letter is known only by its place, and on AZERTY so is a digit.
  const byPlace =
    /^Digit/.test(code) || /^[^ -~]$|^Process$/.test(key) ? /^(?:Key|Digit)(.)$/.exec(code)?.[1] : null;
  const name = (byPlace ?? NAMES[key] ?? key.replace("Arrow", "")).toLowerCase();
  const isSave = (ctrlKey || metaKey) && name === "s";
  if (altKey || name === "tab") return null;
  const isFields =
    target instanceof HTMLInputElement && (target.type !== "radio" || name === "space" || isDirection(name));
  if (isFields && !isSave) return null;
  if (ctrlKey || metaKey) return shiftKey && name === "z" ? "ctrl+y" : (WITH_CTRL[name] ?? null);
  if (target instanceof HTMLButtonElement && (name === "space" || name === "enter")) return null;
  return /^f\d+$/.test(name) ? null : name;
}
