import { deflateSync, Inflate } from "fflate";
import type { Stage } from "../../engine/stage/stage.js";
import { storedText } from "../../text/data/stored.js";
import { FileProblem } from "../../text/problem.js";
import { MAX_DOCUMENT_BYTES } from "../document.js";
import { formatMatchReplay, type MatchReplay, parseMatchReplay } from "../replay/match-replay.js";
import { formatReplay, parseReplayWith, type Replay } from "../replay/replay.js";
import { MAX_STAGE_BYTES } from "../stage/stage-error.js";
import { parseStoredStage } from "../stage/stored-stage.js";
import { formatCampaign, parseCampaign, type SharedCampaign } from "../wire/campaign-1.js";
import { formatStage } from "../wire/stage-text.js";
import { CHECKSUM_LENGTH, CODE_SHAPE, checksumOf, hasValidChecksum } from "./find-share-code.js";

/** Deflate expands about a thousandfold at most, so a chunk overshoots the limit by little. */
const CHUNK_BYTES = 256;

/**
 * A preset dictionary for deflate, with the text that most codes contain. It is part of the format, so it must never
 * change.
 */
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

/** What can be sent. A replay brings its stage. */
export type Shareable =
  | { readonly stage: Stage; readonly replay?: Replay }
  | { readonly replay: Replay }
  | { readonly match: MatchReplay }
  | { readonly campaign: SharedCampaign };

/** What a code holds. `stage` is the replay's, or the campaign's first. */
export interface Shared {
  readonly stage: Stage;
  readonly replay?: Replay;
  readonly match?: MatchReplay;
  readonly campaign?: SharedCampaign;
}

export function stagesIn(shared: Shareable): readonly Stage[] {
  if ("campaign" in shared) return shared.campaign.stages;
  if ("stage" in shared) return [shared.stage];
  return ["match" in shared ? shared.match.stage : shared.replay.stage];
}

/** The text that a code packs. As a file, it opens wherever the code does. */
export function formatShareFile(shared: Shareable): string {
  return kindAndText(shared)[1];
}

export function formatShareCode(shared: Shareable): string {
  const [kind, text] = kindAndText(shared);
  const packed = toBase64Url(deflateSync(utf8(text), { level: 9, dictionary: utf8(DICTIONARY) }));
  const body = `snake${kind}-${packed}`;
  return body + checksumOf(body);
}

function kindAndText({ stage, replay, match, campaign }: Partial<Shared>): [kind: string, text: string] {
  if (campaign) return ["1c", formatCampaign(campaign)];
  if (match) return ["2r", formatMatchReplay(match)];
  // A player's dates and campaign are no part of what they share.
  if (replay) return ["1r", formatReplay({ ...replay, record: undefined, resume: undefined })];
  return ["1s", formatStage((stage as Stage).design)];
}

/** The reader for each version and kind of code. */
const READERS: Readonly<Record<string, (text: string, parseStage: typeof parseStoredStage) => Shared>> = {
  "1s": (text, parseStage) => ({ stage: parseStage(text) }),
  "1r": (text, parseStage) => {
    const replay = parseReplayWith(parseStage, text);
    return { stage: replay.stage, replay };
  },
  "2r": (text) => {
    const match = parseMatchReplay(text);
    return { stage: match.stage, match };
  },
  "1c": (text) => {
    const campaign = parseCampaign(text);
    return { stage: campaign.stages[0] as Stage, campaign };
  },
};

export function parseShareCode(code: string, parseStage = parseStoredStage): Shared {
  const [, format, kind, rest = ""] = CODE_SHAPE.exec(code) ?? [];
  const read = READERS[`${format}${kind}`];
  // A later version may compute its checksum differently, so a mismatch there does not mean damage.
  if (!read && (hasValidChecksum(code) || Number(format) > 1)) throw new FileProblem(storedText.newerCode);
  if (!read || !hasValidChecksum(code)) throw new FileProblem(storedText.damagedCode);
  return read(
    unpack(rest.slice(0, -CHECKSUM_LENGTH), kind === "s" ? MAX_STAGE_BYTES : MAX_DOCUMENT_BYTES),
    parseStage,
  );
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
