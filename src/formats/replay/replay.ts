import { type Game, gameOf } from "../../engine/game.js";
import { Play } from "../../engine/play.js";
import { newWorld } from "../../engine/step.js";
import { inField, parseDocument, placeOfField } from "../document.js";
import { parseStoredStage } from "../stage/stored-stage.js";
import { stateJson } from "../wire/game-lines.js";
import { REPLAY, type Replay, replaySchema } from "../wire/replay-1.js";
import { recordedMoves } from "./moves.js";
import { verifiedEnd } from "./verify.js";

export {
  type Bookmark,
  formatReplay,
  MAX_REPLAY_TICKS,
  type Pace,
  type Replay,
  type Stop,
} from "../wire/replay-1.js";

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
