import type { Grade } from "../formats/grade.js";
import type { Range } from "./dice.js";

/** What a kind of puzzle is made of. The search keeps to it, so that a title that describes the kind is true. */
export interface Kind {
  /**
   * The alternative sets of gates, doors, plates and poison, in a stage file's symbols. A puzzle uses one of the
   * sets.
   */
  readonly pieces: readonly string[];
  /** How many growth items it may have. With "everywhere", they lie on all the floor that is left. */
  readonly food: Range | "everywhere";
  readonly wraps?: boolean;
  /** The mission does not ask for the poison, which is there to be used or avoided. */
  readonly poisonIsOptional?: boolean;
  readonly grades: Range;
}

const SOME: Range = [2, 7];

// The kinds that may have nothing but food stop at grade 3. Any deeper, they all rest on one trick: to visit a tight room
// while the snake is still short enough to turn in it.
// biome-ignore format: a table
export const KINDS = {
  rooms:          { pieces: [""], food: [2, 8], grades: [1, 3] },
  poison:         { pieces: ["-", "--", "---"], food: SOME, grades: [1, 5] },
  medicine:       { pieces: ["-", "--"], food: SOME, poisonIsOptional: true, grades: [1, 5] },
  gates:          { pieces: ["GG"], food: SOME, grades: [1, 5] },
  plate:          { pieces: ["PB", "PA"], food: SOME, grades: [1, 5] },
  clock:          { pieces: ["A", "B", "AB"], food: SOME, grades: [1, 4] },
  airlock:        { pieces: ["PAB"], food: SOME, grades: [3, 5] },
  oneItem:        { pieces: ["B", "PB", "PA", "BGG", "PBGG"], food: [1, 1], grades: [1, 1] },
  plateAndGates:  { pieces: ["PBGG", "PAGG"], food: SOME, grades: [3, 5] },
  plateAndPoison: { pieces: ["PB-", "PA-", "PAB-", "PB--"], food: SOME, grades: [3, 5] },
  gatesAndPoison: { pieces: ["GG-", "GG--"], food: SOME, grades: [3, 5] },
  wrap:           { pieces: ["", "-"], food: SOME, wraps: true, grades: [1, 3] },
  wrapAndDoors:   { pieces: ["PB", "PA", "AB"], food: SOME, wraps: true, grades: [2, 5] },
  feast:          { pieces: ["", "-", "--"], food: "everywhere", grades: [1, 4] },
  feastAndGates:  { pieces: ["GG", "GG-"], food: "everywhere", grades: [2, 4] },
  feastAndWrap:   { pieces: ["", "-"], food: "everywhere", wraps: true, grades: [1, 5] },
} as const satisfies Record<string, Kind>;

export type KindName = keyof typeof KINDS;

export function kindsOf(grade: Grade): KindName[] {
  const names = Object.keys(KINDS) as KindName[];
  return names.filter((name) => KINDS[name].grades[0] <= grade && grade <= KINDS[name].grades[1]);
}
