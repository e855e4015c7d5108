import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { refuseBinary } from "./span.js";

/** A file's text. A byte order mark decides if there is one. Otherwise it is UTF-8 or CP949, which the web calls "euc-kr". */
export function decodeText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "euc-kr");
  refuseBinary(text);
  return text;
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
