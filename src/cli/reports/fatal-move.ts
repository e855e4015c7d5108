import type { Game } from "../../engine/game.js";
import { passageAt } from "../../engine/gates.js";
import { type Cell, DIRECTIONS, type Direction, neighbour, sameCell } from "../../engine/grid.js";
import { cellAhead, indexOf, onBoard } from "../../engine/stage/board.js";
import { headOf, type Passage } from "../../engine/world.js";
import { fatalMoveText } from "../../text/commands/fatal-move.js";
import type { Text } from "../../text/text.js";

/** One sentence on the move that killed a snake, or undefined if no move did. The snake must have died in this tick. */
export function describeFatalMove(game: Game): Text | undefined {
  const { cause, fatalCell, stage } = game;
  if (!cause || cause === "timeout" || !fatalCell) return undefined;
  if (cause === "reversed") return fatalMoveText.reversed(game.heading, game.move as Direction);
  const isDoor =
    cause === "wall" && onBoard(stage, fatalCell) && stage.doors?.kinds[indexOf(stage, fatalCell)];
  const ending = fatalMoveText[isDoor ? "door" : cause](place(fatalCell));
  const { direction, passage } = wayOf(game, fatalCell);
  return passage
    ? fatalMoveText.throughGate(direction, place(passage.entry), place(passage.exit), passage.heading, ending)
    : fatalMoveText.plain(direction, ending);
}

/** Poison kills a snake after it has moved. A snake that crashed is still where it was before the move. */
function wayOf(game: Game, fatalCell: Cell): { direction: Direction; passage: Passage | undefined } {
  const { stage, gates, move, heading } = game;
  if (game.cause !== "poisoned") {
    const direction = move ?? heading;
    return {
      direction,
      passage: passageAt(stage, gates, cellAhead(stage, headOf(game), direction), direction) ?? undefined,
    };
  }
  const passage = game.events
    .flatMap((event) => (event.type === "passed" ? [event.passage] : []))
    .find(({ exit, heading: out }) => sameCell(neighbour(exit, out), fatalCell));
  if (!passage) return { direction: heading, passage };
  // The snake's second cell is where its head was before it entered the gate.
  const before = game.snake[1] as Cell;
  const entering = DIRECTIONS.find((each) => sameCell(cellAhead(stage, before, each), passage.entry));
  return { direction: entering as Direction, passage };
}

function place(cell: Cell): string {
  return `[${cell.join(", ")}]`;
}
