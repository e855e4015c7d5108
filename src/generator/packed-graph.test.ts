import { expect, test } from "vitest";
import { dice as chance, SOAK } from "../../test/support/chance.js";
import { seedRandom } from "../engine/random.js";
import { buildStage } from "../engine/stage/stage.js";
import { positionGraph } from "../solver/position-graph.js";
import { finish } from "../solver/work.js";
import { changed } from "./changes.js";
import { firstPuzzle } from "./climb.js";
import { Dice } from "./dice.js";
import { KINDS } from "./kinds.js";
import { designOf } from "./layout.js";
import { packedGraph } from "./packed-graph.js";

const MOST_POSITIONS = 800;

test.each(Object.keys(KINDS))("on boards of the kind %s, the packed graph is the engine's", (kind) => {
  const dice = new Dice(seedRandom(chance(kind.length).below(2 ** 32)));
  for (let compared = 0; compared < 60 * SOAK; ) {
    let layout = finish(firstPuzzle(dice, 3, KINDS[kind]))?.layout;
    for (let changes = 0; layout && changes < 40; changes++) {
      const next = changed(layout, dice);
      const packed = next && packedGraph(next, MOST_POSITIONS);
      if (!packed) continue;
      layout = next;
      const design = designOf(layout);
      const real = finish(positionGraph(buildStage(design), MOST_POSITIONS));
      expect(String(packed.next), design.rows.join("\n")).toBe(String(real?.next));
      compared++;
    }
  }
});
