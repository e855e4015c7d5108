import type { Driver } from "../../engine/play.js";
import { isPlaying, type Move, type World } from "../../engine/world.js";
import { hashBelow } from "../hash.js";
import { easy } from "./easy.js";
import { hard } from "./hard.js";
import type { RivalName } from "./names.js";
import { normal } from "./normal.js";
import { Outlook } from "./outlook.js";
import { type Option, Racer } from "./racer.js";
import { COLLISION } from "./style.js";

const STYLES = { easy, normal, hard };
const MANY = 2 ** 30;

/** A rival's move depends only on the world, the seat and the seed, so a match can be resumed at any tick. */
export function rivalDriver(name: RivalName, seed: number): Driver {
  return {
    move(world, seat): Move {
      const { tick, snakes } = world;
      const racers = racersOf(world);
      const me = racers.find(({ snake }) => snake === snakes[seat]);
      if (!me) return null;
      const salt = hashBelow(hashBelow(seed, MANY) + seat, MANY);
      const random = (draw: number, spell = 1): number =>
        hashBelow(salt + 16 * Math.floor(tick / spell) + draw, MANY) / MANY;
      const best = (merit: (option: Option) => number): Move => {
        // A little randomness breaks ties. Now and then a coiled snake gets enough of it to pick any safe move,
        // because it could otherwise circle for ever round an item that its own body keeps in a dead end.
        const dither = me.isCoiled && random(11) < 0.25 ? COLLISION / 2 : 0.01;
        const merits = me.options.map((option) => merit(option) + dither * random(12 + (option.move & 3)));
        return me.options[merits.indexOf(Math.max(...merits))]?.direction ?? null;
      };
      return STYLES[name]({ me, others: racers.filter((racer) => racer !== me), random, best });
    },
  };
}

let latest: { world: World; racers: Racer[] } | undefined;

/** The living snakes, worked out once for all the rivals of a tick. Only what a player sees is passed on. */
function racersOf(world: World): Racer[] {
  if (latest?.world !== world) {
    const { stage, tick, items, gates, snakes } = world;
    const outlook = new Outlook({ stage, tick, items, gates, snakes });
    latest = { world, racers: snakes.filter(isPlaying).map((snake) => new Racer(outlook, snake)) };
  }
  return latest.racers;
}
