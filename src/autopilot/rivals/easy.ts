import { type Option, openness } from "./racer.js";
import { COLLISION, type Style, TRAP } from "./style.js";

/**
 * These are in ticks: the time to notice a new item or gate, how far the rival looks ahead, and how long a mood
 * lasts.
 */
const REACTION = 4;
const FORESIGHT = 2;
const SPELL = 7;
/** The probabilities that the rival dawdles, turns a tick late, and fails to dodge a head that has just cut in. */
const DAWDLES = 0.5;
const LATE = 0.3;
const CAUGHT_OUT = 0.6;
/** The rival goes for a target within this many steps even while it dawdles. */
const TEMPTING = 3;

/**
 * Plays as a newcomer does. It wanders off, overshoots its turns, looks too little ahead to keep out of dead ends,
 * and is caught out by other snakes. It always turns in time for a wall.
 */
export const easy: Style = ({ me, others, random, best }) => {
  if (others.some(({ head }) => head === me.ahead) && random(0) < CAUGHT_OUT) return null;
  const noticed = me.targets.filter(({ age }) => age >= REACTION);
  const dawdles = random(1, SPELL) < DAWDLES && me.soonest(noticed) > TEMPTING;
  const fancied = Math.floor(4 * random(2, SPELL));
  const keepingOn = random(3) < LATE ? 20 : 0.6;
  // This rival may lose a head-on collision, but it avoids one that would kill a player who is still learning to
  // steer.
  const mayRam = ({ cell }: Option): boolean =>
    others.some((other) => other.length <= me.length && other.mayHold(cell));
  return best(
    (option) =>
      TRAP * me.survival(option.pose, FORESIGHT) -
      COLLISION * Number(mayRam(option)) +
      (dawdles ? Number((option.move & 3) === fancied) + openness(option) : -me.soonest(noticed, [option])) +
      (option.direction === me.snake.heading ? keepingOn : 0),
  );
};
