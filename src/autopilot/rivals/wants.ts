import type { Cell } from "../../engine/grid.js";
import { indexOf } from "../../engine/stage/board.js";
import { type ItemKind, MIN_LENGTH } from "../../engine/stage/design.js";
import type { Snake } from "../../engine/world.js";
import { itemsNeeded, needsOf } from "../needs.js";
import type { Outlook } from "./outlook.js";

/** An item or a gate that brings the mission nearer. */
export interface Target {
  readonly kind: ItemKind | "gates";
  readonly cell: number;
  /** The last step in which it is there. */
  readonly lastStep: number;
  /** The ticks since the target appeared. It is infinite for one that never expires, since nothing shows its age. */
  readonly age: number;
}

export function targetsOf(outlook: Outlook, snake: Snake): Target[] {
  const { stage, items, gates } = outlook.sight;
  const needs = needsOf(stage, { gates, score: snake.score });
  const wants = { ...itemsNeeded(needs), gates: needs.gates };
  const target = (kind: Target["kind"], at: Cell, lastStep: number, life: number): Target => ({
    kind,
    cell: indexOf(stage, at),
    lastStep,
    age: life > 0 ? life - lastStep : Number.POSITIVE_INFINITY,
  });
  const gateLife = stage.gates === "none" ? 0 : stage.gates.life;
  return [
    ...items.map((item) => target(item.kind, item.at, outlook.graph.stepsLeft(item), stage.items.life)),
    ...(gates?.at ?? []).map((at) => target("gates", at, outlook.graph.gateSteps, gateLife)),
  ].filter(({ kind }) => wants[kind] > 0 && (kind !== "poison" || snake.score.length > MIN_LENGTH));
}
