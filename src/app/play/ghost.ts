import { Play } from "../../engine/play.js";
import { newWorld } from "../../engine/step.js";
import { recordedMoves } from "../../formats/replay/moves.js";
import type { Replay } from "../../formats/replay/replay.js";
import { ghostText, unseenGhostText } from "../../text/stars.js";
import type { Text } from "../../text/text.js";
import { type SnakeView, snakeView } from "../game/board-view.js";
import { playStyleOf } from "../game/play-style.js";
import { countText, targetText, withOtherPace } from "../labels.js";

/** An earlier game of the same stage and seed, played along with a new one. */
export class Ghost {
  readonly replay: Replay;
  private play: Play;

  constructor(replay: Replay) {
    this.replay = replay;
    this.play = playOf(replay);
  }

  /**
   * The ghost disappears when its game has ended. It is never drawn in a puzzle, where it would give the
   * solution away.
   */
  view(tick: number): SnakeView | undefined {
    if (tick > this.replay.final.tick || this.replay.stage.pace === "turns") return undefined;
    if (tick < this.play.world.tick) this.play = playOf(this.replay);
    const world = this.play.runTo(tick);
    return { ...snakeView(world, this.play.previous, 0), passage: null, fatalCell: null };
  }

  /** Describes the result that `game` has to beat. */
  target(game: Replay): Text {
    const { replay } = this;
    return wordsFor(replay).target(withOtherPace(targetText(replay), playStyleOf(replay), playStyleOf(game)));
  }

  /** Says how a finished game compares with the ghost. */
  verdict(replay: Replay): Text {
    const lead = leadOver(this.replay, replay);
    const words = wordsFor(replay);
    if (lead === 0) return words.level;
    if (replay.stage.mission === "endless") return lead > 0 ? words.longer(lead) : words.shorter(-lead);
    if (replay.final.status !== "cleared") return this.target(replay);
    if (this.replay.final.status !== "cleared") return words.outlasted;
    return (lead > 0 ? words.ahead : words.behind)(countText(Math.abs(lead), replay.stage));
  }
}

/** By how many cells or ticks a finished game has beaten a ghost. Any clear beats a game that has none. */
export function leadOver({ final: theirs }: Replay, { stage, final }: Replay): number {
  if (stage.mission === "endless") return final.score.bestLength - theirs.score.bestLength;
  if (final.status !== "cleared") return Number.NEGATIVE_INFINITY;
  return theirs.status === "cleared" ? theirs.tick - final.tick : Number.POSITIVE_INFINITY;
}

function wordsFor({ stage }: Replay): typeof ghostText {
  return stage.pace === "turns" ? unseenGhostText : ghostText;
}

function playOf({ stage, seed, moves }: Replay): Play {
  return new Play(newWorld(stage, seed), [recordedMoves(moves)]);
}
