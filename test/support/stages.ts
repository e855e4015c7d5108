import { scratchFile } from "./command.js";
import { rowsOf } from "./pictures.js";

/** A stage file in which nothing appears or moves unless it is drawn. */
export const stageText = (picture, goals = "length = 99", name = "Trial") =>
  `name = ${JSON.stringify(name)}\nmap = '''\n${rowsOf(picture).join("\n")}\n'''\n[mission]\n${goals}\n[items]\ngrowth = 0\npoison = 0\nlife = 0\n[gates]\nafter = 9999\nlife = 0\n`;

export const stageFile = (...stage) => scratchFile("trial.toml", stageText(...stage));

/** Won by going straight on, through the gate. */
export const EASY = [
  `X#####X
   G.<oo.#
   #.....#
   #...+.G
   X#####X`,
  "growth = 1\ngates = 1",
];

/** The snake goes round through the gates for ever, unless it is steered. */
export const LOOP = [
  `X#########X
   #.........#
   G...<oooo.G
   #.........#
   X#########X`,
];
