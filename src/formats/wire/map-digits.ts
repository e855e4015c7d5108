/** What the digits 0 to 7 of a plain map stand for. */
export const MAP_DIGITS = ["floor", "wall", "immune", "head", "body", "growth", "poison", "gate"] as const;
