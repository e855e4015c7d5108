import { NO_ITEMS, plainDesign } from "../../src/engine/stage/design.js";
import { buildStage } from "../../src/engine/stage/stage.js";
import { newGame, step } from "../../src/engine/step.js";
import { formatPicture } from "../../src/formats/picture.js";
import { moveAfter } from "../../src/formats/replay/moves.js";

/** The rows of an indented picture. */
export const rowsOf = (picture) => picture.trim().split(/\s+/);

/** Nothing appears, moves or ends by itself, unless a test asks for it. */
const STILL = {
  mission: { length: 99, ...NO_ITEMS, gates: 0, ticks: 0 },
  items: { ...NO_ITEMS, life: 0 },
  gates: { after: 9999, length: 0, life: 0, exit: "clockwise" },
};

export function stageOf(picture, { mission, items, gates, ...options } = {}) {
  const over = (base, changes) => (typeof changes === "string" ? changes : { ...base, ...changes });
  return buildStage({
    ...plainDesign("test", rowsOf(picture)),
    ...options,
    mission: over(mission ? { ...STILL.mission, length: 0 } : STILL.mission, mission),
    items: over(STILL.items, items),
    gates: over(STILL.gates, gates),
  });
}

export function play(stage, moves, seed = 1) {
  let game = newGame(stage, seed);
  for (let tick = 0; tick < moves.length; tick++) game = step(game, moveAfter(moves, tick));
  return game;
}

export const pictureOf = formatPicture;
