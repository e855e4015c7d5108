/**
 * Hashes a tick to a number below `count`. This varies the moves of a snake that would otherwise run the same lap for
 * ever, without keeping any state or reading the game's random number generator.
 */
export function hashBelow(tick: number, count: number): number {
  let bits = Math.imul(tick + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return ((bits ^ (bits >>> 13)) >>> 0) % count;
}
