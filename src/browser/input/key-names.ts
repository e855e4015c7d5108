/** The part of a `KeyboardEvent` that says which key it is. */
export type KeyEvent = Pick<KeyboardEvent, "key" | "code">;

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
const NAMED =
  /^(?:Key|Arrow)?([A-Z]|Up|Down|Left|Right|Enter|Space|Escape|Backspace|Delete|Home|End|PageUp|PageDown)$/;
const WASD = ["KeyW", "KeyA", "KeyS", "KeyD"];

/**
 * Names a key by what it types, so that the hints are right on any layout. A key that types no ASCII, as in Hangul
 * or Cyrillic, is named by the Latin letter printed on it. AZERTY's top row is named by its digits, although they
 * need Shift.
 */
export function keyOf({ key, code }: KeyEvent): string | undefined {
  if (/^Digit/.test(code) && !/^[[\]]$/.test(key)) return code.slice(-1);
  if (/^[!-~]$/.test(key)) return key.toLowerCase();
  const named = (key.length > 1 ? NAMED.exec(key) : null) ?? NAMED.exec(code);
  return SIGNS[code] ?? named?.[1]?.toLowerCase();
}

/** The four keys that lie where WASD does, whatever they type. The left of two people steers by them. */
export function keyInWasd({ code }: KeyEvent): string | undefined {
  return WASD.includes(code) ? code.slice(-1).toLowerCase() : undefined;
}

const printed = new Map<string, string>();

/**
 * Records what a key in the WASD position types. Only Chromium reports the layout, so elsewhere it is learned from
 * key presses.
 */
export function learnKey({ key, code }: KeyEvent): void {
  if (WASD.includes(code) && /^[!-~]$/.test(key)) printed.set(code, key.toUpperCase());
}

/** `WASD`, or on AZERTY `ZQSD`. */
export function wasdAsPrinted(): string {
  const letters = WASD.map((code) => printed.get(code));
  return letters.every(Boolean) ? letters.join("") : "WASD";
}
