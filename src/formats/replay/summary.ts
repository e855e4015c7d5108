import type { Design } from "../../engine/stage/design.js";
import type { Text } from "../../text/text.js";
import { parseDocument } from "../document.js";
import { parseStoredDesign } from "../stage/stored-stage.js";
import { REPLAY, replaySchema } from "../wire/replay-1.js";
import type { Bookmark, Pace } from "./replay.js";

/** What a replay file says about itself. No move is played to read it, so it is quick but unverified. */
export interface Summary extends Pace {
  readonly design: Design;
  /** The stage's name. */
  readonly name: Text;
  readonly endless: boolean;
  readonly byTurns: boolean;
  readonly seed: number;
  readonly moves: string;
  readonly hints?: number;
  readonly ticks: number;
  /** The best length reached. */
  readonly length: number;
  readonly finished: boolean;
  /** In a record, the built-in stage's id; in a save, the built-in campaign's. Null for a player's own. */
  readonly id: string | null;
  /** When a record or save was made. */
  readonly date: string;
  readonly resume?: Bookmark;
}

export function parseSummary(text: string): Summary {
  const { stage, seed, tickMs, forgiving, moves, hints, final, record, resume } = parseDocument(
    text,
    REPLAY,
    replaySchema,
  );
  // The stage is parsed only on demand. It would take most of the time, and counting stars or days does not need it.
  let design: Design | undefined;
  const designOf = (): Design => (design ??= parseStoredDesign(stage.join("\n")));
  return {
    get design(): Design {
      return designOf();
    },
    get name(): Text {
      return designOf().name;
    },
    get endless(): boolean {
      return stage.join().includes("endless") && designOf().mission === "endless";
    },
    get byTurns(): boolean {
      return stage.join().includes("turns") && designOf().pace === "turns";
    },
    seed,
    tickMs,
    forgiving,
    moves,
    hints,
    resume,
    ticks: final.tick,
    length: final.score.bestLength,
    finished: final.status !== "playing",
    id: record?.id ?? (typeof resume?.campaign === "string" ? resume.campaign : null),
    date: record?.date ?? resume?.date ?? "",
  };
}
