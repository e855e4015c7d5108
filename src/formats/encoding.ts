import { filesText } from "../text/data/files.js";
import { placeOfOffset } from "./span.js";
import { StageError } from "./stage/stage-error.js";

/** Control characters that no text file holds. Escapes and DOS's end mark are left to the readers. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const BINARY = /[\x00-\x06\x0e-\x19]/;
const SAMPLE_BYTES = 4096;

/** A file's text, from UTF-8, UTF-16 or CP949. Node's own CP949 decoder is faulty, so the caller brings one. */
export async function decodeText(
  bytes: Uint8Array,
  decodeCp949: (bytes: Uint8Array) => Promise<string>,
): Promise<string> {
  const text = decodeUnicode(bytes) ?? (await decodeCp949(bytes));
  refuseBinary(text);
  return text;
}

export function refuseBinary(text: string): void {
  const offset = text.search(BINARY);
  if (offset >= 0) throw new StageError(filesText.binary, placeOfOffset(text, offset));
}

function decodeUnicode(bytes: Uint8Array): string | undefined {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  const hasBom = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  try {
    return new TextDecoder("utf-8", { fatal: !hasBom }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** With no BOM, UTF-16 shows by its ASCII characters, whose zero bytes all fall on one side. */
function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zerosAt = (side: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const lean = zerosAt(1) - zerosAt(0);
  if (Math.abs(lean) <= sample.length / 8) return undefined;
  return lean > 0 ? "utf-16le" : "utf-16be";
}
