import { readFileSync } from "node:fs";
import { parse } from "smol-toml";
import { describe, expect, test } from "vitest";
import { DIRECTIONS } from "../src/engine/grid.js";
import { seatPlayers } from "../src/engine/stage/seating.js";
import { newWorld, stepWorld } from "../src/engine/step.js";
import { pictureOf, stageOf } from "./support/pictures.js";

/** The page's `text` blocks, each with the number of its first line. */
function picturesIn(path) {
  const page = readFileSync(new URL(`../${path}`, import.meta.url), "utf8").replaceAll("\r", "");
  return [...page.matchAll(/^```text\n(.*?)\n```$/gms)].map((block) => ({
    line: page.slice(0, block.index).split("\n").length,
    text: block[1],
  }));
}

/** Cuts boards that stand side by side. Each has a title above it, and may have a result below it. */
function boardsIn(drawing) {
  const [titles, ...lines] = drawing.split("\n");
  const columns = [...titles.matchAll(/\S+( \S+)*/g)];
  return columns.map((column, at) => {
    const rows = lines.map((line) => line.slice(column.index, columns[at + 1]?.index).trim()).filter(Boolean);
    const result = /^[a-z -]+$/.test(rows.at(-1)) ? rows.pop() : null;
    return { title: column[0], rows, result };
  });
}

function playPicture(text) {
  const [drawing, settings = ""] = text.split("\n\n").reverse();
  const boards = boardsIn(drawing);
  expect(boards.at(-1).title).not.toBe("before");
  let world = null;
  for (const [at, { title, rows, result }] of boards.entries()) {
    if (title === "before") {
      const snakes = boards[at + 1].title.split(" ").length;
      const stage = stageOf(rows.join(" "), { snakes, ...parse(settings) });
      world = newWorld(snakes > 1 ? seatPlayers(stage, snakes) : stage, 1);
    } else {
      const moves = title.split(" ");
      expect(DIRECTIONS).toEqual(expect.arrayContaining(moves));
      world = stepWorld(world, moves);
    }
    const results = world.snakes.map(({ cause, status }) => cause ?? status);
    expect(pictureOf(world)).toEqual(rows);
    expect(results).toEqual(result?.split(" ") ?? results.map(() => "playing"));
  }
}

const PAGES = ["docs/rules.md", "docs/ko/rules.md"];

describe.each(PAGES)("%s", (path) => {
  test.each(picturesIn(path))("the picture at line $line is what the engine does", ({ text }) =>
    playPicture(text),
  );
});

test("both languages show the same pictures", () => {
  const [english, korean] = PAGES.map((path) => picturesIn(path).map(({ text }) => text));
  expect(english).not.toEqual([]);
  expect(korean).toEqual(english);
});
