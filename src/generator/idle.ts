import { FLOOR, IMMUNE } from "../engine/stage/board.js";
import { DOORS, GATE, ITEMS, PLATE } from "../engine/stage/design.js";
import type { Grade } from "../formats/grade.js";
import type { Work } from "../solver/work.js";
import { cellsWith, groupsOf, isOnBorder, isOpen, type Layout, withSymbol } from "./layout.js";
import { exactGrade, type Puzzle, puzzleOf } from "./puzzle.js";

/**
 * Removes the food and the pillars that are idle, which means that the puzzle has the same par and grade without
 * them. Returns null if a simpler board has too many positions to check.
 */
export function* trimmed(puzzle: Puzzle, grade: Grade): Work<Puzzle | null> {
  const { layout, par } = puzzle;
  const food = cellsWith(layout, ITEMS.growth).map((cell) => [cell]);
  // The last growth item is kept, or the stage might have no mission.
  for (const cells of [...(food.length > 1 ? food : []), ...pillarsOf(layout)]) {
    const simpler = yield* puzzleOf(withSymbol(layout, cells, FLOOR));
    if (!simpler) return null;
    if (yield* isAlike(simpler, par, grade)) return yield* trimmed(simpler, grade);
  }
  return puzzle;
}

/**
 * Whether some poison, door or plate may be idle. These pieces define the kind of puzzle, so they cannot simply be
 * removed. A door is idle if either a wall or floor could replace it.
 */
export function* hasIdlePiece({ layout, par }: Puzzle, grade: Grade): Work<boolean> {
  const doors = DOORS.join("");
  const simplerLayouts = [
    ...cellsWith(layout, doors).map((door) => withSymbol(layout, [door], IMMUNE)),
    ...cellsWith(layout, ITEMS.poison + PLATE + doors).map((piece) => withSymbol(layout, [piece], FLOOR)),
  ];
  for (const each of simplerLayouts) {
    const simpler = yield* puzzleOf(each);
    if (!simpler || (yield* isAlike(simpler, par, grade))) return true;
  }
  return false;
}

function* isAlike(simpler: Puzzle, par: number, grade: Grade): Work<boolean> {
  return simpler.par === par && (yield* exactGrade(simpler.graph)) === grade;
}

/** The blocks of wall that stand free of the border, and hold no gate. */
function pillarsOf({ frame, cells }: Layout): number[][] {
  return groupsOf(frame, (cell) => !isOpen(cells[cell])).filter((wall) =>
    wall.every((cell) => !isOnBorder(frame, cell) && cells[cell] !== GATE),
  );
}
