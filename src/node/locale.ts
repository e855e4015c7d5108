import { type Language, languageOf } from "../text/text.js";

/** A category's locale, such as `ko_KR.UTF-8`; empty if none is set. */
export function localeOf(category: "LC_CTYPE" | "LC_MESSAGES"): string {
  const { env } = process;
  return env.LC_ALL || env[category] || env.LANG || "";
}

export function localeLanguage(): Language {
  const locale = localeOf("LC_MESSAGES");
  // Windows has no locale variables.
  if (process.platform === "win32")
    return languageOf(locale || Intl.DateTimeFormat().resolvedOptions().locale);
  // All output is UTF-8, so a terminal with another encoding, such as `ko_KR.eucKR`, can show only English.
  return /\.(?!utf-?8)/i.test(localeOf("LC_CTYPE")) ? "en" : languageOf(locale);
}
