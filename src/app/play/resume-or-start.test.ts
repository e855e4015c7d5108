import { expect, test } from "vitest";
import { stageOf } from "../../../test/support/pictures.js";
import { reloaded, tab } from "../../../test/support/tabs.js";
import { unplaced } from "../../formats/open-any.js";
import { verbatim } from "../../text/text.js";
import { screenFor } from "../opening.js";

const puzzle = (row) =>
  unplaced(stageOf(`XXXXXXXX X......X ${row} X......X XXXXXXXX`, { pace: "turns", mission: { growth: 1 } }));
const [ONE, TWO] = [puzzle("X+..<ooX"), puzzle("Xoo>..+X")];

test("a puzzle that was begun alone goes on in a campaign that holds it, also after a reload", () => {
  const me = tab();
  me.app.show(screenFor(me.app, { stages: [ONE] }), 0);
  me.press("up");
  me.app.show(screenFor(me.app, { stages: [TWO] }), 0);
  me.app.show(screenFor(me.app, { stages: [ONE, TWO], name: verbatim("Both") }), 0);
  for (const { screen } of [me, reloaded(me)])
    expect([screen.board.tick, screen.facts[0].en]).toEqual([1, "Both 1/2"]);
});
