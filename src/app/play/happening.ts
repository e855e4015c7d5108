import type { Game } from "../../engine/game.js";

export type Happening = "growth" | "poison" | "gate" | "cleared" | "dead";

/** What a game's latest tick did that deserves a response, the most important first. */
export function happeningsOf({ status, ate, passedAt, tick }: Game): Happening[] {
  const happenings = [
    status === "playing" ? null : status,
    ate,
    passedAt === tick ? ("gate" as const) : null,
  ];
  return happenings.filter((happening) => happening !== null);
}
