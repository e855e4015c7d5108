import {
  DEFAULT_GATES,
  type Design,
  findSymbols,
  GATE,
  ITEMS,
  isDrawn,
  MAX_MOST_ITEMS,
  NO_GOALS,
  NO_ITEMS,
  plainDesign,
} from "../../engine/stage/design.js";
import { mostItems } from "../../engine/stage/stage.js";
import type { Rows } from "./painting.js";

const FIRST_PUZZLE = [
  "XXXXXXXXX",
  "X.......X",
  "X.......X",
  "X.......X",
  "X.oo>.+.X",
  "X.......X",
  "X.......X",
  "X.......X",
  "XXXXXXXXX",
];

/** A small room that is played by turns, where nothing appears or expires. */
export function newPuzzle(name: string): Design {
  return {
    ...plainDesign(name, FIRST_PUZZLE),
    mission: { ...NO_GOALS, growth: 1 },
    items: { ...NO_ITEMS, life: 0 },
    gates: "none",
    pace: "turns",
    par: 2,
  };
}

/**
 * A design with another map. In a puzzle the settings follow the drawing: a mission to eat every growth item stays one,
 * there is room for every item, and gates are on, and stay where they are, while some are drawn.
 */
export function redrawn(design: Design, rows: Rows): Design {
  if (design.pace !== "turns") return { ...design, rows };
  let { mission, items, gates } = design;
  const count = (map: Rows, symbols: string): number => findSymbols(map, symbols).length;
  if (
    mission &&
    mission !== "endless" &&
    items.growth === 0 &&
    mission.growth === count(design.rows, ITEMS.growth)
  )
    mission = { ...mission, growth: count(rows, ITEMS.growth) };
  const drawnItems = Math.min(count(rows, Object.values(ITEMS).join("")), MAX_MOST_ITEMS);
  if (drawnItems > mostItems(design)) items = { ...items, most: drawnItems };
  if (isDrawn(rows, GATE) && gates === "none") gates = { ...DEFAULT_GATES, after: 0, life: 0 };
  else if (!isDrawn(rows, GATE) && isDrawn(design.rows, GATE)) gates = "none";
  return { ...design, rows, mission, items, gates };
}
