import type { Game } from "../../engine/game.js";
import { totalItems } from "../../engine/stage/design.js";
import type { Stage } from "../../engine/stage/stage.js";
import { rulesOnBoard } from "../game/puzzle-rule.js";
import type { Preferences } from "../storage/preferences.js";
import type { Lesson } from "../view.js";

/** A game of this length has shown what its stage holds, even if it was not cleared. */
const TICKS_TO_LEARN = 100;

/** What this game holds that the player has yet to learn. The title explains the rest. */
export function lessonsFor({ current }: Preferences, stage: Stage, hasGhost: boolean): Lesson[] {
  const { items, gates } = stage.design;
  const rules = rulesOnBoard(stage);
  // A puzzle turns on exact rules. The first of them is already under its board.
  const others = stage.pace === "turns" ? rules.slice(1) : [];
  const doorRules = stage.pace === "turns" ? others : rules;
  const holds: Record<Lesson, boolean> = {
    ghost: hasGhost && stage.pace === "clock",
    plates: doorRules.includes("plates"),
    doors: doorRules.includes("doors"),
    wrap: others.includes("wrap"),
    gates: others.includes("gates") && gates !== "none" && gates.exit === "clockwise",
    poison: others.includes("poison"),
    expiry:
      (items.life > 0 && totalItems(items) > 0) ||
      (gates !== "none" && gates.life > 0 && stage.sites.indexes.length > 1),
  };
  return (Object.keys(holds) as Lesson[]).filter(
    (lesson) => holds[lesson] && !current.learned?.includes(lesson),
  );
}

/** After a game. A quick death teaches nothing, so the next game explains it all again. */
export function learnFrom(preferences: Preferences, game: Game, lessons: readonly Lesson[]): void {
  if (game.status === "cleared" || game.tick >= TICKS_TO_LEARN) preferences.learn(lessons);
}
