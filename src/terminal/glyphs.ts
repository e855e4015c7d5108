import type { Direction } from "../engine/grid.js";

export const ARROWS: Readonly<Record<Direction, string>> = { up: "^", right: ">", down: "v", left: "<" };

// None of these characters has an ambiguous East Asian width, so each is one column wide in every terminal.
export const UNICODE = {
  dot: "∙ ",
  wall: "░░",
  immune: "▞▞",
  ghost: "◦◦",
  shutDoor: "▮▮",
  openDoor: "▯▯",
  plate: "◖◗",
  pressedPlate: "▬▬",
  eyes: "▪▪",
  rule: "╌",
  done: "▪",
  toDo: "∙",
  star: "✭",
  noStar: "✩",
  won: "◉",
  notWon: "◦",
  up: "▴",
  right: "▸",
  down: "▾",
  left: "◂",
};

export const ASCII: typeof UNICODE = {
  dot: ". ",
  wall: "##",
  immune: "XX",
  ghost: "::",
  shutDoor: "HH",
  openDoor: "__",
  plate: "PP",
  pressedPlate: "pp",
  eyes: "oo",
  rule: "-",
  done: "=",
  toDo: ".",
  star: "*",
  noStar: ".",
  won: "O",
  notWon: ".",
  ...ARROWS,
};
