import { NEVER, type Option, openness, type Racer } from "./racer.js";
import { COLLISION, type Style, TRAP } from "./style.js";
import type { Target } from "./wants.js";

/** The worth of a target at distance 0, and the distance in steps at which it is worth half as much. */
const TARGET = 100;
const HALF_WORTH = 15;
/**
 * Factors that scale a target's worth. A gate stays available to everyone. An item taken from an opponent is worth
 * extra, because the opponent also loses it.
 */
const SHARE = { gate: 0.8, free: 1, snatched: 1.4, theirsLater: 0.5, theirsNext: 0 };
/** What it is worth to leave an opponent no room, and what it costs to have none. */
const CUTTING_OFF = 400;
const BEING_CUT_OFF = 400;

/** Goes for what it can reach first, waits in the open when there is nothing, and leaves others short of room. */
export const hard: Style = ({ me, others, best }) => {
  const worthOf = (target: Target, option: Option): number => {
    const step = me.arrival(option, target);
    if (step === NEVER) return 0;
    const shares = others.map((other) => shareOf(target, step - headStart(me, other), other));
    const share = target.kind === "gates" ? SHARE.gate : shares.reduce((all, each) => all * each, 1);
    return (share * TARGET * HALF_WORTH) / (HALF_WORTH + step);
  };
  // The longer snake survives a head-on collision, but not a crash into a tail that stayed because its snake grew.
  const mayKill = (other: Racer, { cell }: Option): boolean =>
    other.mayHold(cell) && (other.length >= me.length || other.tail === cell);
  return best(
    (option) =>
      -TRAP * me.trapRisk(option) -
      COLLISION * Number(others.some((other) => mayKill(other, option))) +
      Math.max(0, ...me.targets.map((target) => worthOf(target, option))) +
      openness(option) / 2 +
      others.reduce((sum, other) => sum + duel(me, option, other), 0),
  );
};

/**
 * When two snakes reach a cell in the same step, the longer one wins the collision. This models that as a head start
 * of half a step for the longer snake.
 */
function headStart(racer: Racer, other: Racer): number {
  return Math.sign(racer.length - other.length) / 2;
}

/**
 * The factor for an item that this rival reaches in this step, assuming that the opponent goes for its own nearest
 * target.
 */
function shareOf(target: Target, step: number, other: Racer): number {
  if (!other.wants(target.cell)) return SHARE.free;
  const theirs = other.soonest([target]);
  const isTheirNext = theirs < NEVER && theirs === other.nextArrival;
  if (step < theirs) return isTheirNext ? SHARE.snatched : SHARE.free;
  return isTheirNext ? SHARE.theirsNext : SHARE.theirsLater;
}

/**
 * Scores an option by the room that it leaves each snake. The score is halfway between the worst case and the mean
 * over the opponent's replies.
 */
function duel(me: Racer, option: Option, other: Racer): number {
  const outcomes = other.options.map(
    (reply) =>
      CUTTING_OFF * shortage(other, reply, me, option) - BEING_CUT_OFF * shortage(me, option, other, reply),
  );
  if (outcomes.length === 0) return 0;
  return (Math.min(...outcomes) + outcomes.reduce((sum, each) => sum + each) / outcomes.length) / 2;
}

/**
 * How short of room a snake is: 0 if it reaches enough cells before its opponent does, and 1 if it reaches none
 * first.
 */
function shortage(racer: Racer, option: Option, other: Racer, reply: Option): number {
  const enough = Math.min(2 * racer.length + 6, 200);
  const lead = headStart(racer, other);
  const { cells, steps } = option;
  let own = 0;
  for (let at = 0; at < cells.length && own < enough; at++) {
    const cell = cells[at] as number;
    if ((steps[cell] as number) - lead < (reply.steps[cell] || NEVER)) own++;
  }
  return 1 - own / enough;
}
