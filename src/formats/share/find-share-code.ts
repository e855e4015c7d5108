import type { Stage } from "../../engine/stage/stage.js";
import type { Replay } from "../replay/replay.js";

/** What a share code holds. A replay brings its stage. */
export interface Shared {
  readonly stage: Stage;
  readonly replay?: Replay;
}

/** `snake`, the format's version, `s` for a stage or `r` for a replay, `-`, and the packed text. */
export const CODE_SHAPE = /^snake(\d+)([sr])-(.*)$/;

/**
 * The share code in some text, or null if it holds none. The code may follow a link's `#`, and a chat or mail
 * program may have wrapped and quoted it.
 */
export function findShareCode(text: string): string | null {
  const code = text
    .replace(/^\s*https?:[^#]*#/, "")
    .replace(/%(20|0A|0D)|[\s<>`\u00ad\u200b]/gi, "")
    .replace(/[.,!)]$/, "");
  return CODE_SHAPE.test(code) ? code : null;
}
