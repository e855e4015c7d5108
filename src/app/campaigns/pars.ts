/**
 * Each campaign's pars, in playing order. A par is the autopilot's median ticks when the stage was released.
 * Players' stars depend on the pars, so they must not change when the autopilot improves.
 */
export const PARS: Readonly<Record<string, readonly number[]>> = {
  classic: [57, 149, 283, 319],
  course: [40, 48, 65, 87, 91, 150, 136, 160, 163, 176, 200, 327, 269, 265],
  // The fifth and the tenth are puzzles beyond the autopilot, and have the ticks of the solutions in the tests.
  adventure: [101, 178, 157, 107, 139, 143, 158, 149, 155, 135, 91, 253],
};
