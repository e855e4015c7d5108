import type { Game } from "../../engine/game.js";
import { totalItems } from "../../engine/stage/design.js";
import type { Stage } from "../../engine/stage/stage.js";
import { rulesOnBoard } from "../game/puzzle-rule.js";
import type { Preferences } from "../storage/preferences.js";
import type { Lesson } from "../view.js";

/** After this many ticks, a game's lessons count as learned even if it was not cleared. */
const TICKS_TO_LEARN = 100;

/**
 * The lessons in this game that the player has not yet learned. The title screen explains the basic rules.
 */
export function lessonsFor({ current }: Preferences, stage: Stage, hasGhost: boolean): Lesson[] {
  const { items, gates } = stage.design;
  const rules = rulesOnBoard(stage);
  // A puzzle depends on exact rules, so all are taught. The first is left out, since it is already shown
  // under the board.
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

/**
 * Marks a finished game's lessons as learned. A quick death teaches nothing, so the next game explains them
 * again.
 */
export function learnFrom(preferences: Preferences, game: Game, lessons: readonly Lesson[]): void {
  if (game.status === "cleared" || game.tick >= TICKS_TO_LEARN) preferences.learn(lessons);
}
