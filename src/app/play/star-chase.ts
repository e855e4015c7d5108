import { starText } from "../../text/stars.js";
import type { Text } from "../../text/text.js";
import { designOf, type Level } from "../campaigns/campaign.js";
import { MOST_STARS, type Par, parOf, starsFor, ticksFor } from "../campaigns/stars.js";
import { playStyleOf } from "../game/play-style.js";
import { bestTimeText, secondsText, tookText } from "../labels.js";
import type { Mark, Records } from "../storage/records.js";
import type { Banner, StarGoal } from "../view.js";

/** The stars that a player had on a stage when a round began, and what it takes to earn more. */
export class StarChase {
  private readonly par: Par;
  /** The last tick in which a clear is possible. */
  private readonly lastTick: number;
  private readonly best: Mark | undefined;

  private constructor(par: Par, lastTick: number, best: Mark | undefined) {
    this.par = par;
    this.lastTick = lastTick;
    this.best = best;
  }

  static of(records: Records, level: Level): StarChase | undefined {
    return StarChase.after(records.of(level)[0], level);
  }

  static after(best: Mark | undefined, level: Level): StarChase | undefined {
    const par = parOf(level);
    if (par === undefined) return undefined;
    return new StarChase(par, designOf(level).limit || Number.POSITIVE_INFINITY, best);
  }

  /**
   * The next stars to aim for. One star is never the goal, since any clear earns it. Two stars are skipped in
   * a puzzle, and where the time limit is so short that any clear earns them.
   */
  goal(tick: number, tickMs: number): StarGoal {
    const earned = starsFor(this.best?.ticks, this.par);
    const first = this.par.pace === "clock" && ticksFor(2, this.par) < this.lastTick ? 2 : MOST_STARS;
    const next = Math.min(MOST_STARS, Math.max(first, earned + 1));
    const best = earned === MOST_STARS ? this.best : undefined;
    const ticks = best?.ticks ?? this.ticksToEarn(next);
    const time = best ? bestTimeText(best, tickMs) : secondsText(ticks, tickMs);
    return { earned, most: MOST_STARS, next, time, missed: tick > ticks };
  }

  /** The goal, in words. */
  line(tickMs: number): Text {
    const { earned, next } = this.goal(0, tickMs);
    return earned === MOST_STARS
      ? starText.allEarned
      : starText.within(next, this.took(this.ticksToEarn(next), tickMs));
  }

  earnedBy(ticks: number): NonNullable<Banner["stars"]> {
    return {
      earned: starsFor(ticks, this.par),
      most: MOST_STARS,
      before: starsFor(this.best?.ticks, this.par),
    };
  }

  /** How near a clear came to one more star. */
  nearness(ticks: number, tickMs: number): Text {
    const next = starsFor(ticks, this.par) + 1;
    if (next > MOST_STARS) return starText.allEarned;
    return starText.missedBy(next, this.took(ticks - ticksFor(next, this.par), tickMs));
  }

  private took(ticks: number, tickMs: number): Text {
    return tookText(ticks, playStyleOf({ tickMs, stage: this.par }));
  }

  private ticksToEarn(stars: number): number {
    return Math.min(ticksFor(stars, this.par), this.lastTick);
  }
}
