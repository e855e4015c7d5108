import { expect, test } from "vitest";
import { PALETTE_256 } from "./palette.js";

// Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
const VISIONS = {
  usual: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  protanopia: [
    [0.152, 1.053, -0.205],
    [0.115, 0.786, 0.099],
    [-0.004, -0.048, 1.052],
  ],
  deuteranopia: [
    [0.367, 0.861, -0.228],
    [0.28, 0.673, 0.047],
    [-0.012, 0.043, 0.969],
  ],
};
const TO_XYZ = [
  [0.4339, 0.376, 0.19],
  [0.213, 0.715, 0.072],
  [0.018, 0.109, 0.873],
];

const times = (matrix, vector) =>
  matrix.map((row) =>
    Math.max(
      0,
      row.reduce((sum, weight, index) => sum + weight * vector[index], 0),
    ),
  );

function xyz(index, vision) {
  const colour = index === 15 ? 231 : index;
  const level = (step) => (step === 0 ? 0 : 55 + 40 * step);
  const rgb = [36, 6, 1].map((unit) =>
    colour >= 232 ? 8 + 10 * (colour - 232) : level(Math.floor((colour - 16) / unit) % 6),
  );
  const linear = rgb.map((value) => (value <= 10 ? value / 3295 : ((value / 255 + 0.055) / 1.055) ** 2.4));
  return times(TO_XYZ, times(vision, linear));
}

function lab(index, vision) {
  const [x, y, z] = xyz(index, vision).map((value) =>
    value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16 / 116,
  );
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

test.each(Object.keys(VISIONS))("in half blocks, no two things look alike with %s", (name) => {
  const things = ["floor", "wall", "immune", "body", "head", "growth", "poison", "gate"];
  const [{ head, body, stripe, shadow }] = PALETTE_256.snakes;
  const palette = { ...PALETTE_256, head, body: [body, stripe, shadow] };
  const colours = things.flatMap((thing) =>
    [palette[thing]].flat().map((colour) => ({ thing, colour, at: lab(colour, VISIONS[name]) })),
  );
  const alike = colours.flatMap((a) =>
    colours
      .filter((b) => a.thing < b.thing && Math.hypot(...a.at.map((value, axis) => value - b.at[axis])) < 20)
      .map((b) => `${a.thing} ${a.colour} and ${b.thing} ${b.colour}`),
  );
  expect(alike).toEqual([]);
});

const { wall, immune, rock, shutDoor, snakes, floor } = PALETTE_256;
const FATAL = [
  wall,
  immune,
  rock,
  ...shutDoor,
  ...snakes.flatMap(({ head, body, stripe }) => [head, body, stripe]),
];

test("whatever is fatal has a contrast of 3:1 with the floor", () => {
  const lightness = (colour) => xyz(colour, VISIONS.usual)[1] + 0.05;
  expect(FATAL.filter((colour) => lightness(colour) / lightness(floor) < 3)).toEqual([]);
});

test("nothing fatal turns black where tmux has only 8 colours", () => {
  // Those that its colour_256to16 takes to 0 or 8.
  const turnsBlack = (colour) => [0, 8, 16, 59, 102].includes(colour) || (colour >= 232 && colour <= 243);
  expect(FATAL.filter(turnsBlack)).toEqual([]);
});
