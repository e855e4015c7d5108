/**
 * A number below `count` that follows from a tick but has no period. It varies the moves of a snake that would
 * otherwise run the same lap for ever, with nothing to remember and no generator to read.
 */
export function scatter(tick: number, count: number): number {
  let bits = Math.imul(tick + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return ((bits ^ (bits >>> 13)) >>> 0) % count;
}
