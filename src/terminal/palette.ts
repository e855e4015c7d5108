/** The board's colours, as indexes into the terminal's palette. */
export interface Palette {
  readonly floor: number;
  readonly floorDot: number;
  readonly wall: number;
  readonly wallPattern: number;
  readonly immune: number;
  readonly immunePattern: number;
  readonly body: number;
  readonly scales: number;
  readonly head: number;
  readonly nose: number;
  readonly turningHead: number;
  /** Each with the shade of its last ticks in half blocks. */
  readonly growth: Shades;
  readonly poison: Shades;
  readonly gate: Shades;
  readonly exit: number;
  readonly fatal: number;
  /** For text, on the terminal's own background, which may be dark or light. */
  readonly accent: number;
  readonly good: number;
  readonly bad: number;
}

type Shades = readonly [usual: number, fading: number];

// The board brings its own dark floor, so it reads alike on dark and light terminals. True-colour terminals get
// these too: they show them exactly, and the escapes are half as long.
export const PALETTE_256: Palette = {
  floor: 234,
  floorDot: 237,
  wall: 245,
  wallPattern: 241,
  immune: 239,
  immunePattern: 236,
  body: 39,
  scales: 32,
  // Drawn in every tick, and this white has the shortest escape.
  head: 15,
  nose: 23,
  turningHead: 123,
  growth: [154, 112],
  poison: [160, 203],
  gate: [93, 129],
  exit: 177,
  fatal: 214,
  accent: 32,
  good: 28,
  bad: 160,
};

export const PALETTE_16: Palette = {
  floor: 0,
  floorDot: 8,
  wall: 8,
  wallPattern: 7,
  immune: 4,
  immunePattern: 0,
  body: 6,
  scales: 0,
  head: 15,
  nose: 2,
  turningHead: 14,
  growth: [11, 10],
  poison: [9, 1],
  gate: [13, 5],
  exit: 5,
  fatal: 3,
  accent: 4,
  good: 2,
  bad: 1,
};
