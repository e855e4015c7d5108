import { plainDesign } from "../../src/engine/stage/design.js";
import { buildStage } from "../../src/engine/stage/stage.js";

/** An endless stage on an open floor of this size, with one lasting growth item. */
export function endlessRoom(width, height, items = {}) {
  const wall = "X".repeat(width + 2);
  const design = plainDesign("room", [wall, ...Array(height).fill(`X${".".repeat(width)}X`), wall]);
  return buildStage({
    ...design,
    mission: "endless",
    items: { ...design.items, growth: 1, poison: 0, life: 0, ...items },
    gates: "none",
  });
}
