/** The board's colours, as indexes into the terminal's palette. */
export interface Palette {
  readonly floor: number;
  /** Every other cell of a chequered floor. */
  readonly floorAlt: number;
  readonly floorDot: number;
  /** The floor at an edge that wraps. */
  readonly opening: number;
  readonly wall: number;
  readonly wallPattern: number;
  readonly immune: number;
  readonly immunePattern: number;
  /** A puzzle's walls in large cells, and the shaded side that they show above the floor. */
  readonly rock: number;
  readonly rockSide: number;
  /** The snakes' colours, indexed by `SnakeView.look`. */
  readonly snakes: readonly [SnakeColours, ...SnakeColours[]];
  readonly ghost: number;
  readonly ghostPattern: number;
  readonly white: number;
  readonly nose: number;
  readonly turningHead: number;
  /** Each item has a second shade, which half blocks use for its last ticks. */
  readonly growth: Shades;
  readonly poison: Shades;
  readonly gate: Shades;
  /** The middle of a gate in a large cell. */
  readonly gateCore: number;
  readonly shutDoor: Shades;
  readonly openDoor: Shades;
  readonly plate: number;
  readonly pressedPlate: number;
  /** A plate's sign, and the part of a snake that lies on one. */
  readonly plateLight: number;
  readonly exit: number;
  readonly fatal: number;
  /** For text, on the terminal's own background, which may be dark or light. */
  readonly accent: number;
  readonly gold: number;
  readonly good: number;
  readonly bad: number;
}

export interface SnakeColours {
  readonly head: number;
  readonly body: number;
  /**
   * The colour of every other row and column in half blocks, where parts of the body that lie side by side have no
   * gap.
   */
  readonly stripe: number;
  /** The tail's colour in half blocks, where it cannot be drawn thinner than the body. */
  readonly tail: number;
  /** The colour of the part of a cell that the body does not cover. */
  readonly shadow: number;
  /** The colour of the link between two cells in a turn-based game. */
  readonly link: number;
}

type Shades = readonly [usual: number, fading: number];

// The board brings its own dark floor, so it reads alike on dark and light terminals. True-colour terminals get
// these too: they show them exactly, and the escapes are half as long.
export const PALETTE_256: Palette = {
  floor: 234,
  floorAlt: 235,
  floorDot: 237,
  opening: 236,
  // On a terminal of 8 colours, tmux turns any darker grey into the floor's black.
  wall: 244,
  wallPattern: 242,
  immune: 250,
  immunePattern: 247,
  rock: 103,
  rockSide: 60,
  snakes: [
    // This head and tail are drawn in every tick, and the first 16 colours have the shortest escapes.
    { head: 15, body: 39, stripe: 31, tail: 6, shadow: 24, link: 25 },
    { head: 223, body: 208, stripe: 166, tail: 130, shadow: 94, link: 130 },
    { head: 225, body: 212, stripe: 169, tail: 132, shadow: 89, link: 132 },
    { head: 158, body: 42, stripe: 35, tail: 29, shadow: 22, link: 29 },
  ],
  ghost: 237,
  ghostPattern: 246,
  white: 15,
  nose: 23,
  turningHead: 123,
  growth: [154, 112],
  poison: [160, 203],
  gate: [93, 129],
  gateCore: 17,
  shutDoor: [179, 137],
  openDoor: [236, 58],
  plate: 58,
  pressedPlate: 100,
  plateLight: 228,
  exit: 177,
  fatal: 214,
  accent: 32,
  gold: 178,
  good: 28,
  bad: 160,
};

export const PALETTE_16: Palette = {
  floor: 0,
  floorAlt: 0,
  floorDot: 8,
  opening: 0,
  wall: 8,
  wallPattern: 7,
  immune: 12,
  immunePattern: 0,
  rock: 8,
  rockSide: 8,
  snakes: [
    { head: 15, body: 6, stripe: 14, tail: 6, shadow: 0, link: 4 },
    { head: 15, body: 3, stripe: 3, tail: 3, shadow: 0, link: 1 },
    { head: 15, body: 7, stripe: 7, tail: 7, shadow: 0, link: 8 },
    { head: 15, body: 2, stripe: 2, tail: 2, shadow: 0, link: 8 },
  ],
  ghost: 0,
  ghostPattern: 7,
  white: 15,
  nose: 2,
  turningHead: 14,
  growth: [11, 10],
  poison: [9, 1],
  gate: [13, 5],
  gateCore: 0,
  shutDoor: [3, 7],
  openDoor: [0, 4],
  plate: 0,
  pressedPlate: 0,
  plateLight: 11,
  exit: 5,
  fatal: 3,
  accent: 4,
  gold: 3,
  good: 2,
  bad: 1,
};
