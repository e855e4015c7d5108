import { FLOOR, IMMUNE } from "../engine/stage/board.js";
import { DOORS, GATE, ITEMS, PLATE } from "../engine/stage/design.js";
import type { Grade } from "../formats/grade.js";
import type { Work } from "../solver/work.js";
import { cellsWith, groupsOf, isOnBorder, isOpen, type Layout, withSymbol } from "./layout.js";
import { exactGrade, type Puzzle, puzzleOf } from "./puzzle.js";

/**
 * Takes away the food and the pillars that are idle. A thing is idle if the puzzle has the same par and the same grade
 * without it. Null if that cannot be told, for too many positions.
 */
export function* trimmed(puzzle: Puzzle, grade: Grade): Work<Puzzle | null> {
  const { layout, par } = puzzle;
  const food = cellsWith(layout, ITEMS.growth).map((cell) => [cell]);
  // The last food stays, or there might be no mission.
  for (const cells of [...(food.length > 1 ? food : []), ...pillarsOf(layout)]) {
    const simpler = yield* puzzleOf(withSymbol(layout, cells, FLOOR));
    if (!simpler) return null;
    if (yield* isAlike(simpler, par, grade)) return yield* trimmed(simpler, grade);
  }
  return puzzle;
}

/**
 * Whether some poison, door or plate may be idle. These make the puzzle's kind, and cannot be taken away.
 * A door must matter both for opening and for being shut.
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
