import { deflateSync, Inflate } from "fflate";
import { FileProblem } from "../../text/problem.js";
import { storedText } from "../../text/stored.js";
import { digest } from "../digest.js";
import { MAX_DOCUMENT_BYTES } from "../document.js";
import { formatReplay, parseReplay } from "../replay/replay.js";
import { MAX_STAGE_BYTES } from "../stage/stage-error.js";
import { formatStage, parseStage } from "../stage/stage-file.js";
import { CODE_SHAPE, type Shared } from "./find-share-code.js";

const CODE_FORMAT = 1;
const CHECK_LENGTH = 8;
/** Deflate expands about a thousandfold at most, so a chunk overshoots the limit by little. */
const CHUNK_BYTES = 256;

/** Text that most codes would otherwise spell out. It is part of the format, so it never changes. */
const DICTIONARY = [
  '{\n"snakegame": "replay",\n"format": 1,\n"stage": [\n "format = 1",\n "name = { en = \\"\\", ko = \\"\\" }",',
  ' "hint = { en = \\"the \\", ko = \\"게이트 니다. 세요.\\" }",\n "map = \'\'\'",\n "X############################X",',
  ' "#............................#",\n "\'\'\'",\n "",\n "[mission]",\n "length = 15",\n "growth = 6",',
  ' "poison = 4",\n "gates = 3",\n "ticks = 0",\n "",\n "[items]",\n "growth = 2",\n "poison = 1",\n "life = 20",',
  ' "",\n "[gates]",\n "after = 0",\n "length = 0",\n "life = 20",\n "exit = \\"clockwise\\"axis\\""\n],',
  '"seed": 1,\n"tickMs": 500,\n"forgiving": false,\n"moves": "...",',
  '"final": {"tick":1,"move":null,"status":"dead"playing"cleared","cause":null,"heading":"up"down"left"right",' +
    '"snake":[[1,1]],"items":[{"kind":"growth","at":[1,1],"expires":1},{"kind":"poison","at":[1,1],"expires":1}],' +
    '"gates":{"at":[[1,1]],"expires":1,"inUse":false},"score":{"length":1,"bestLength":1,"growth":1,"poison":1,"gates":1}}\n}',
].join("\n");

const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

export function formatShareCode({ stage, replay }: Shared): string {
  // A player's dates and campaign are no part of what they share.
  const text = replay
    ? formatReplay({ ...replay, record: undefined, resume: undefined })
    : formatStage(stage.design);
  const packed = toBase64Url(deflateSync(utf8(text), { level: 9, dictionary: utf8(DICTIONARY) }));
  const body = `snake${CODE_FORMAT}${replay ? "r" : "s"}-${packed}`;
  return body + checkOf(body);
}

export function parseShareCode(code: string): Shared {
  const [, format, kind, rest = ""] = CODE_SHAPE.exec(code) ?? [];
  if (Number(format) > CODE_FORMAT) throw new FileProblem(storedText.newerCode);
  if (checkOf(code.slice(0, -CHECK_LENGTH)) !== code.slice(-CHECK_LENGTH))
    throw new FileProblem(storedText.damagedCode);
  const text = unpack(rest.slice(0, -CHECK_LENGTH), kind === "s" ? MAX_STAGE_BYTES : MAX_DOCUMENT_BYTES);
  if (kind === "s") return { stage: parseStage(text) };
  const replay = parseReplay(text);
  return { stage: replay.stage, replay };
}

function checkOf(body: string): string {
  return digest(body).slice(0, CHECK_LENGTH);
}

function unpack(packed: string, maxBytes: number): string {
  const unpacked = new Uint8Array(maxBytes);
  let size = 0;
  const inflate = new Inflate({ dictionary: utf8(DICTIONARY) }, (chunk) => {
    if (size + chunk.length > maxBytes) throw new FileProblem(storedText.hugeCode);
    unpacked.set(chunk, size);
    size += chunk.length;
  });
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (byte) =>
      byte.charCodeAt(0),
    );
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
      inflate.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
    }
  } catch (error) {
    throw error instanceof FileProblem ? error : new FileProblem(storedText.damagedCode);
  }
  return new TextDecoder().decode(unpacked.subarray(0, size));
}

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
