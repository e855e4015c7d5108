import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { questionOn } from "../../../test/support/maps.js";
import { newGame, step } from "../../engine/step.js";
import { readStages } from "../stage/stage-source.js";
import { parseLegend } from "./symbols/legend.js";

const CASES = JSON.parse(readFileSync("test/fixtures/map-cases.json", "utf8"));

function expectReading(reads, wanted) {
  expect(reads).toHaveLength(1);
  const { stage } = reads[0];
  const count = (symbol) => stage.map.join("").split(symbol).length - 1;
  const { width, height } = stage;
  const game = newGame(stage, 1);
  const terrain = { floor: count("."), walls: count("#"), immune: count("X") };
  expect({ width, height, ...terrain, head: game.snake[0] }).toMatchObject(wanted);
  expect(step(game, game.heading).status).toBe("playing");
}

test.each(CASES)("$name", ({ file, lines, legend, expect: wanted }) => {
  for (const ending of ["\n", "\r\n"]) {
    const text = lines.join(ending) + ending;
    expectReading(readStages(text, file, legend && parseLegend(legend)), wanted);
    if (!legend) continue;
    const question = questionOn(text, file);
    const pasted = /--legend "?([^"]+)"?$/.exec(question.message)?.[1] ?? "";
    expect(parseLegend(pasted)).toEqual(parseLegend(legend));
    expectReading(
      question.answer(new Map(question.symbols.map(({ first, guess }) => [first.text, guess]))),
      wanted,
    );
  }
});
