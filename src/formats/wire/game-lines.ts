import type { GameState } from "../../engine/game.js";
import type { Design } from "../../engine/stage/design.js";
import type { Stage } from "../../engine/stage/stage.js";
import type { Language } from "../../text/text.js";

/** The `stage` of a game's first JSON line. */
export function stageJson(stage: Stage, language: Language): object {
  const { width, height, map } = stage;
  return { name: stage.design.name[language], width, height, map, ...rulesJson(stage) };
}

/** A stage's tables. Stage files and fingerprints hold the same values, in the same order. */
export function rulesJson({ mission, items, gates }: Pick<Design, "mission" | "items" | "gates">): object {
  return {
    mission:
      mission === null || mission === "endless"
        ? mission
        : {
            length: mission.length,
            growth: mission.growth,
            poison: mission.poison,
            gates: mission.gates,
            ticks: mission.ticks,
          },
    items: { growth: items.growth, poison: items.poison, life: items.life },
    gates:
      gates === "none"
        ? gates
        : { after: gates.after, length: gates.length, life: gates.life, exit: gates.exit },
  };
}

/** A line of `sim --json`, and a replay's `final`. */
export function stateJson({
  tick,
  move,
  status,
  cause,
  heading,
  snake,
  items,
  gates,
  score,
}: GameState): object {
  const { length, bestLength, growth, poison } = score;
  return {
    tick,
    move,
    status,
    cause,
    heading,
    snake,
    items: items.map(({ kind, at, expires }) => ({ kind, at, expires })),
    gates: gates && { at: gates.at, expires: gates.expires, inUse: gates.inUse },
    score: { length, bestLength, growth, poison, gates: score.gates },
  };
}
