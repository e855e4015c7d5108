import { indexOf } from "../../engine/stage/board.js";
import { MIN_LENGTH } from "../../engine/stage/design.js";
import type { Snake } from "../../engine/world.js";
import { goalsOf } from "../needs.js";
import type { Outlook, Sight } from "./outlook.js";

/** An item or a gate that brings the mission nearer. */
export interface Target {
  readonly kind: keyof Wants;
  readonly cell: number;
  /** The last step in which it is there. */
  readonly lastStep: number;
}

/** How many more of each a snake needs. */
export type Wants = Readonly<Record<"growth" | "poison" | "gates", number>>;

export function wantsOf({ stage, gates }: Sight, { score }: Snake): Wants {
  const goals = goalsOf(stage);
  const lengthForGates = goals.gates > 0 && !gates && stage.gates !== "none" ? stage.gates.length : 0;
  const length = Math.max(goals.length, lengthForGates);
  const poison = Math.max(goals.poison - score.poison, 0);
  const wantedLength = Math.max(score.bestLength < length ? length : 0, MIN_LENGTH + poison);
  return {
    growth: Math.max(goals.growth - score.growth, wantedLength - score.length, 0),
    poison,
    gates: Math.max(goals.gates - score.gates, 0),
  };
}

export function targetsOf(outlook: Outlook, snake: Snake): Target[] {
  const { stage, items, gates } = outlook.sight;
  const wants = wantsOf(outlook.sight, snake);
  const all: Target[] = items.map((item) => ({
    kind: item.kind,
    cell: indexOf(stage, item.at),
    lastStep: outlook.stepsLeft(item),
  }));
  for (const at of gates?.at ?? [])
    all.push({ kind: "gates", cell: indexOf(stage, at), lastStep: outlook.gateSteps });
  return all.filter(({ kind }) => wants[kind] > 0 && (kind !== "poison" || snake.score.length > MIN_LENGTH));
}
