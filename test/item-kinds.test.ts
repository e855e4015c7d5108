// What a new kind of item must have, where the type check cannot ask for it.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BRUSHES } from "../src/app/editor-view.js";
import { autopilot } from "../src/autopilot/autopilot.js";
import { brushKey, COMMAND_KEYS, TOOL_KEYS } from "../src/editor/commands.js";
import { ITEM_KINDS, ITEM_RULES, ITEMS, SYMBOLS } from "../src/engine/stage/design.js";
import { newGame, step } from "../src/engine/step.js";
import { formatStage, parseStage } from "../src/formats/stage/stage-file.js";
import { stateJson } from "../src/formats/wire/game-lines.js";
import { KINDS } from "../src/generator/kinds.js";
import { stateKeys } from "../src/solver/state-key.js";

const stageWith = (kind) =>
  parseStage(`gates = "none"
map = '''
X#######X
#.......#
#ooo>.${ITEMS[kind]}.#
#.......#
X#######X
'''
[mission]
${kind} = 1
[items]
growth = 0
poison = 0
life = 0`);

test.each(ITEM_KINDS)("%s is stored, sought, eaten and counted", (kind) => {
  const stage = parseStage(formatStage(stageWith(kind).design));
  let game = newGame(stage, 0);
  while (game.status === "playing" && game.tick < 20) game = step(game, autopilot(game));
  expect(stateJson(game)).toMatchObject({
    status: "cleared",
    score: { [kind]: 1, length: 4 + ITEM_RULES[kind].length },
  });
});

test.each(ITEM_KINDS)("the solver tells apart games that have eaten more or less %s", (kind) => {
  const game = newGame(stageWith(kind), 0);
  const keyOf = stateKeys(game.stage);
  expect(keyOf({ ...game, score: { ...game.score, [kind]: 1 } })).not.toBe(keyOf(game));
});

test("each kind has a symbol of its own, and a brush with a key of its own", () => {
  expect(new Set(SYMBOLS).size).toBe(SYMBOLS.length);
  expect(BRUSHES).toEqual(expect.arrayContaining([...ITEM_KINDS]));
  const keys = BRUSHES.map(brushKey);
  const taken = [...Object.values(TOOL_KEYS), ...Object.values(COMMAND_KEYS).flat()];
  expect(keys.filter((key, at) => key.length > 1 || taken.includes(key) || keys.indexOf(key) < at)).toEqual(
    [],
  );
});

test.each(ITEM_KINDS)("the page's styles have a colour for %s", (kind) => {
  expect(readFileSync("src/browser/styles/colours.css", "utf8")).toContain(`--${kind}:`);
  expect(readFileSync("src/browser/styles/legend.css", "utf8")).toContain(`.means-${kind} `);
});

test("a later kind is in no stage that does not ask for it", () => {
  const inEveryStage = ({ since, goal, kept }) => since === 1 || goal > 0 || kept > 0;
  expect(ITEM_KINDS.filter((kind) => inEveryStage(ITEM_RULES[kind]))).toEqual(["growth", "poison"]);
});

// The proofs in analysis/ and solver/, and the plans in autopilot/, work out a snake's length from these two kinds by
// name. Teach each place that names "growth" or "poison" about another such kind before you add it here.
test("only growth and poison change the length, as the proofs assume", () => {
  expect(ITEM_KINDS.filter((kind) => ITEM_RULES[kind].length !== 0)).toEqual(["growth", "poison"]);
});

// Teach generator/packed-graph.ts and `designOf` about another kind before a generated puzzle draws it.
test("the generator draws only the items that its packed tick knows", () => {
  const drawn = Object.values(KINDS).flatMap(({ pieces }) => [...pieces.join("")]);
  expect(ITEM_KINDS.filter((kind) => kind !== "growth" && drawn.includes(ITEMS[kind]))).toEqual(["poison"]);
});
