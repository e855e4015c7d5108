import { type Game, gameOf } from "../../engine/game.js";
import { Play } from "../../engine/play.js";
import type { Stage } from "../../engine/stage/stage.js";
import { newWorld } from "../../engine/step.js";
import type { Text } from "../../text/text.js";
import { inField, parseDocument, placeOfField } from "../document.js";
import { parseStoredStage } from "../stage/stored-stage.js";
import { stateJson } from "../wire/game-lines.js";
import { REPLAY, replaySchema } from "../wire/replay-1.js";
import { recordedMoves } from "./moves.js";
import { verifiedEnd } from "./verify.js";

export { formatReplay, MAX_REPLAY_TICKS } from "../wire/replay-1.js";

/** The options that a game was played with, and that records are kept by. */
export interface Pace {
  readonly tickMs: number;
  readonly forgiving: boolean;
}

/** A stage, a seed and the direction given to each tick, with the game that they lead to. */
export interface Replay extends Pace {
  readonly stage: Stage;
  readonly seed: number;
  readonly moves: string;
  readonly final: Game;
  /** In a record: the built-in stage's id, and when it was set. */
  readonly record?: { readonly id: string | null; readonly date: string };
  readonly resume?: Bookmark;
}

/** Where an unfinished game belongs. */
export interface Bookmark {
  /** A built-in campaign's id, or the player's own stage files. */
  readonly campaign: string | string[];
  readonly index: number;
  readonly date: string;
  /** Of a player's own campaign, if it has one. */
  readonly name?: Text;
}

/** Reads a replay, and plays it to see that it ends as it says. */
export function parseReplay(text: string): Replay {
  return parseReplayWith(parseStoredStage, text);
}

export function parseReplayWith(parseStage: typeof parseStoredStage, text: string): Replay {
  const { stage, final, ...fields } = parseDocument(text, REPLAY, replaySchema);
  const opening = { ...fields, stage: inField(text, "stage", () => parseStage(stage.join("\n"))) };
  const claim = { ticks: fields.moves.length, final, place: placeOfField(text, "final") };
  const end = verifiedEnd({ ...opening, moves: [fields.moves] }, claim, (world) => stateJson(gameOf(world)));
  return { ...opening, final: gameOf(end) };
}

/** The game that a replay's moves lead to. */
export function playReplay({ stage, seed, moves }: Pick<Replay, "stage" | "seed" | "moves">): Game {
  return gameOf(new Play(newWorld(stage, seed), [recordedMoves(moves)]).runTo(moves.length));
}
