import type { Driver } from "../../src/engine/play.js";
import { Random, seedRandom } from "../../src/engine/random.js";
import type { Move, Snake } from "../../src/engine/world.js";
import { cheapest, firstSteps, search } from "./simple-bots.js";

/** How many ticks the beginner takes to pick its next target. */
const THINKING = 3;
/** The percentage of turns that come a tick late: towards a target, and in front of something fatal. */
const LATE_TURNS = 25;
const LATE_DODGES = 3;

/**
 * A model of a first-time player. It turns as seldom as it can and often late, runs on for a moment after each
 * item or gate, looks one cell ahead, and never thinks of where another head is going.
 */
export function beginner(seed: number): Driver {
  const random = new Random(seedRandom(seed + 1));
  let thinksUntil = THINKING;
  return {
    move(world, seat): Move {
      const { heading } = world.snakes[seat] as Snake;
      if (
        world.events.some((event) => (event.type === "ate" || event.type === "passed") && event.seat === seat)
      )
        thinksUntil = world.tick + THINKING;
      const steps = firstSteps(world, seat);
      const canGoOn = steps.some(({ direction }) => direction === heading);
      if (random.below(100) < (canGoOn ? LATE_TURNS : LATE_DODGES) || (canGoOn && world.tick < thinksUntil))
        return null;
      return cheapest(
        steps,
        (step) => search(world, seat, step).distance + (step.direction === heading ? 0 : 0.5),
      );
    },
  };
}
