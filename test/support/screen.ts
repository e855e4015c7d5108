import { GameProgram } from "../../src/terminal/game/game-program.js";
import { Theme } from "../../src/terminal/theme.js";
import { Canvas } from "../../src/terminal/tty/canvas.js";

export const themeOf = (abilities) =>
  new Theme({ colours: 256, ascii: false, wideBlocks: false, ...abilities });

/** What a terminal shows a player. One who has a `program` keeps it from frame to frame. */
export function canvasOf({ app, program = new GameProgram(app) }, abilities = {}, width = 80, height = 24) {
  const canvas = new Canvas(width, height);
  program.draw({ canvas, theme: themeOf(abilities), language: app.language });
  return canvas;
}

export function linesOf(...picture) {
  const { chars, width, height } = canvasOf(...picture);
  return Array.from({ length: height }, (_, y) => chars.slice(y * width, (y + 1) * width).join(""));
}

export const textOf = (...picture) => linesOf(...picture).join("\n");
