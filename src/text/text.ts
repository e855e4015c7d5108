export const LANGUAGES = ["en", "ko"] as const;
export type Language = (typeof LANGUAGES)[number];

/** One message, in every language. */
export type Text = Readonly<Record<Language, string>>;

/** Each topic's messages satisfy this, so a missing translation fails the type check. */
export type Messages = Record<string, Text | ((...values: never[]) => Text)>;

export function verbatim(text: string): Text {
  return { en: text, ko: text };
}

export function languageOf(locale: string | undefined): Language {
  return /^ko(?![a-z])/i.test(locale ?? "") ? "ko" : "en";
}

/** An English count with its noun: "1 tick", "2 ticks". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Replaces the characters that a terminal would obey, and those that reorder a line. */
function replaceControls(text: string, replacement: (control: string) => string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, replacement);
}

/** Turns a user's text into one line that is safe to print. */
export function printable(text: string): string {
  // Most text is plain, or has our drawing characters, and the Unicode tables are slow to load.
  if (/^[ -~가-힣∙─-✿]*$/.test(text)) return text;
  return replaceControls(text.replace(/[\t\n\r\u2028\u2029]/g, " "), () => "?");
}

/**
 * A value as JSON that is safe to print. `JSON.stringify` alone leaves in DEL and the C1 controls, some of which terminals
 * obey, and the characters that reorder a line.
 */
export function formatJson(value: unknown): string {
  return replaceControls(
    JSON.stringify(value),
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A piece of the user's input, short enough to quote in a message. */
export function quoted(text: string): string {
  return `"${printable(text.length > 40 ? `${text.slice(0, 40)}...` : text)}"`;
}

export function joined(texts: readonly Text[], separator: string): Text {
  return { en: texts.map(({ en }) => en).join(separator), ko: texts.map(({ ko }) => ko).join(separator) };
}
