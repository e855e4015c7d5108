import { MIN_SIDE } from "../../engine/stage/design.js";
import { digest } from "../digest.js";
import { codeInPage } from "../page-file.js";

/** A code is `snake`, the format's version, a letter for the kind, `-`, the compressed text, and a checksum. */
export const CODE_SHAPE = /^snake(\d+)([a-z])-(.*)$/;
export const CHECKSUM_LENGTH = 8;
/** The longest message that Discord takes, which is the least among the usual chat programs. */
export const MAX_CHAT_LENGTH = 2000;

/** What wrapping and quoting put into a code. `=` ends a wrapped line in a mail's source. */
const FILLER = /=?\r?\n|[\s<>|`\u00ad\u200b]/g;
/** Matches a code whose start is damaged, since it still ends in a checksum. */
const DAMAGED_CODE = /^(?=.*[A-Z])[\w-]{40,}[\da-f]{8}$/;
const MOST_ENDS = 20;

export function checksumOf(body: string): string {
  return digest(body).slice(0, CHECKSUM_LENGTH);
}

export function hasValidChecksum(code: string): boolean {
  return checksumOf(code.slice(0, -CHECKSUM_LENGTH)) === code.slice(-CHECKSUM_LENGTH);
}

/**
 * The share code in some text, whole or damaged, or null if it holds none. The code may be in a link, which may be
 * percent-encoded, wrapped, quoted, and among a few words, or in a page that was sent as a file.
 */
export function findShareCode(text: string): string | null {
  const sent = codeInPage(text);
  if (sent) return sent;
  const plain = unescaped(unescaped(text));
  const start = /(^|[^\w/\\.-])snake\d+[a-z]-[\w-]{24}/.exec(plain);
  if (start) {
    const from = start.index + (start[1] as string).length;
    const { code, end } = codeAt(plain, from);
    if (!couldHoldMap(plain.slice(0, from) + plain.slice(end))) return code;
  }
  const word = plain.replace(FILLER, "").replace(/^["'(]?(https?:[^#]*#)?|["'.,!)]{1,2}$/g, "");
  const isOneLine = !plain.trim().includes("\n");
  return /^snake\d+[src]-/.test(word) || (isOneLine && DAMAGED_CODE.test(word)) ? word : null;
}

function unescaped(text: string): string {
  return text.replace(/%([0-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}

/** A code may be wrapped over lines, and words may follow it, so only its checksum tells where it ends. */
function codeAt(text: string, from: number): { code: string; end: number } {
  const piece = /([\w-]+)(?:=?\r?\n|[\s<>|`\u00ad\u200b])*/y;
  piece.lastIndex = from;
  let [code, end, tries] = ["", from, 0];
  for (let match = piece.exec(text); match; match = piece.exec(text)) {
    code += match[1];
    end = piece.lastIndex;
    if (tries === MOST_ENDS || !/^[\da-f]+$/.test((match[1] as string).slice(-CHECKSUM_LENGTH))) continue;
    tries++;
    if (hasValidChecksum(code)) break;
  }
  return { code, end };
}

/** Whether the text around a code may be a map. A stage file may mention a code in a comment or a title. */
function couldHoldMap(rest: string): boolean {
  const rows = rest
    .split(/[\r\n]/)
    .filter((line) => /([#X\d.]\W?){3}|^[^\p{L}>]*[^\p{L}\s>][^\p{L}]*$/u.test(line.slice(0, 80)));
  return rows.length >= MIN_SIDE || /\{|map["']?\s*=/.test(rest);
}
