import type { Driver } from "../../engine/play.js";
import { isPlaying, type Move, type Snake } from "../../engine/world.js";
import { scatter } from "../scatter.js";
import { Outlook } from "./outlook.js";
import { type Option, Racer } from "./racer.js";

export const RIVALS = ["easy", "normal", "hard"] as const;
export type RivalName = (typeof RIVALS)[number];

/** Its move follows from the world, the seat and the seed alone, so a match can be played again from any tick. */
export function rivalDriver(name: RivalName, seed: number): Driver {
  return {
    move({ stage, tick, items, gates, snakes }, seat): Move {
      const outlook = new Outlook({ stage, tick, items, gates, snakes });
      const me = new Racer(outlook, snakes[seat] as Snake);
      const others = snakes.filter((snake) => snake !== me.snake && isPlaying(snake));
      const threats = others
        .filter(({ snake }) => name === "normal" || (name === "hard" && snake.length >= me.length))
        .flatMap((snake) => new Racer(outlook, snake).options.map(({ pose }) => pose >> 2));
      const dawdles = name === "easy" && scatter(seed + 4 * (tick >> 3) + seat, 2) === 0;
      const merit = (option: Option): number =>
        1000 * me.survival(option.pose, name === "easy" ? 3 : 10) -
        (threats.includes(option.pose >> 2) ? 500 : 0) -
        (dawdles ? 0 : Math.min(me.nearest(option), 400));
      return me.options.sort((a, b) => merit(b) - merit(a))[0]?.direction ?? null;
    },
  };
}
