import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  changed,
  DIGITS,
  DRAWN,
  errorIn,
  lines,
  mapsIn,
  notesOn,
  separated,
} from "../../../test/support/maps.js";
import { DEFAULT_OPTIONS, NO_ITEMS } from "../../engine/stage/design.js";
import { fingerprint } from "../wire/fingerprint.js";
import { formatStage, parseStage } from "./stage-file.js";

const file = (rows = DRAWN, ...after) => lines("map = '''", rows, "'''", after);

test("format 1 reads as it always has", () => {
  expect(parseStage(readFileSync("test/fixtures/frozen/stage-1.toml", "utf8")).design).toEqual({
    ...DEFAULT_OPTIONS,
    name: { en: "Yard", ko: "마당" },
    hint: { en: "Mind the post.", ko: "Mind the post." },
    rows: ["X###G###X", "#.......#", "#.<oo.+.#", "#...#...G", "#-......#", "X#######X"],
    mission: { ...NO_ITEMS, length: 6, growth: 3, poison: 2, gates: 1, ticks: 40 },
    items: { ...NO_ITEMS, growth: 1, poison: 2, life: 30 },
    gates: { after: 5, length: 4, life: 0, exit: "axis" },
  });
});

test.each(
  Object.entries({
    "a BOM and CRLF": `\ufeff${file().replaceAll("\n", "\r\n")}`,
    "indents and blank lines": file().replaceAll("\n", " \n\n\t"),
    "other letter case": file(DRAWN.map((row) => row.toLowerCase().replaceAll("o", "O"))),
    "a title in the map": file(["Yard", ...DRAWN]),
    "a title above the keys": `My yard\n\n${file()}`,
    "a title with an apostrophe": `Bob's yard\n${file()}`,
    "pasted digits": file(separated(" ")),
    escapes: `map = "${DIGITS.join("\\n")}"`,
  }),
)("reads a stage file with %s", (_, text) => {
  expect(mapsIn(text)).toEqual([DRAWN]);
  expect(parseStage(text).design.rows).toEqual(DRAWN);
});

test.each(['"name".en = "Yard"', `'name'."en" = "Yard"`, '"name" . "en" = "Yard"'])(
  "a first line of %s is no title",
  (line) => {
    expect(parseStage(`${line}\n${file()}`).name).toBe("Yard");
  },
);

test("options at their defaults leave a stage as it was in format 1", () => {
  const spelt = `format = 2\nedges = "solid"\nlimit = 0\nsnakes = 1\n${file(DRAWN, "[items]", "most = 3", "[doors]", "period = 2")}`;
  expect(formatStage(parseStage(spelt).design)).toBe(formatStage(parseStage(file()).design));
  expect(fingerprint(parseStage(spelt), {})).toBe(fingerprint(parseStage(file()), {}));
});

test("each option makes a stage one of format 2, with records of its own", () => {
  const doors = changed(DRAWN, 1, "#...A...#");
  const stages = [
    ...['edges = "wrap"', "limit = 9", "seed = 9", "seed = 0", "items.most = 4"].map(
      (line) => `${line}\n${file()}`,
    ),
    `snakes = 2\n${file(changed(DRAWN, 4, "#-..oo>.#"))}`,
    file(doors),
    file(doors, "[doors]", "period = 9"),
  ].map((text) => parseStage(text));
  for (const { design } of stages) {
    expect(formatStage(design)).toMatch(/^format = 2/);
    expect(parseStage(formatStage(design)).design).toEqual(design);
  }
  expect(new Set([parseStage(file()), ...stages].map((stage) => fingerprint(stage, {}))).size).toBe(9);
});

test("places its notes in the file", () => {
  expect(notesOn(`Mine\n${file(["  Yard", ...DRAWN])}`)).toMatch(
    /^1:1: note: .*"Mine".*\n3:3: note: .*"Yard"/,
  );
});

test.each([
  ["#".repeat(2 ** 20 + 1), "1:1: the file is larger than 1 MiB"],
  ['name = "a"', "1:1: there is no map"],
  [file(DRAWN, "[items]", '"" = 1'), `${DRAWN.length + 4}:1: unknown key`],
  [`hint = "a"\n"it\\u0065ms".life = -1\n${file()}`, "2:14: items.life must be"],
  [`\nhint = "${"a".repeat(500_000)}"\n${file()}`, "1:1: hint is longer"],
  [`# life\nhint = "life"\nitems = { growth = 1, life = -1 }\n${file()}`, "3:23: items.life must be"],
  [`name "a"\n${file()}`, "1:6: this is not valid TOML"],
  [`name = Yard\n${file()}`, "1:8: this is not valid TOML"],
  [`\nformat = 99\n${file()}`, "2:1: format 99 needs a newer snakegame"],
  [`nmae = "a"\n${file()}`, '1:1: unknown key "nmae"; did you mean "name"?'],
  [`colour = 1\n${file()}`, '1:1: unknown key "colour"; the keys here are format,'],
  [`name = { en = 1 }\n${file()}`, "1:10: name.en must be text in quotes"],
  [`items = 3\n${file()}`, "1:1: items must be a table"],
  [`gates = "no"\n${file()}`, '1:1: gates must be a table, [gates], or gates = "none"'],
  [`[items]\n${file()}`, '2:1: "map" does not belong to [items]'],
  [file(DRAWN, "[items]", "  life = -1"), "10:3: items.life must be a whole number from 0"],
  [file(DRAWN, "[items]", "growth = 3"), "9:2: 3 growth and 1 poison items are more than the 3"],
  [file(DRAWN, "[gates]", 'exit = "up"'), '10:1: gates.exit must be "clockwise" or "axis"'],
  [file(DRAWN, "[mission]"), "9:2: the mission has no goal"],
  [`a = ${"[".repeat(100)}`, "1:37: this is not valid TOML (document contains excessively nested"],
  [`${"a.".repeat(100)}a = 1`, '1:1: unknown key "a"'],
  [`\n${file(Array(150).fill("#, ".repeat(150)), "[items]", "life = -1")}`, "155:1: items.life must be"],
  [`\n__proto__.x = 1\n${file()}`, '2:1: unknown key "__proto__"'],
  [`edges = "round"\n${file()}`, '1:1: edges must be "solid" or "wrap"'],
  [`\nsnakes = 5\n${file()}`, "2:1: snakes must be a whole number from 1 to 4"],
  [`seed = -1\n${file()}`, "1:1: seed must be a whole number from 0 to 4294967295"],
  [`limit = "9"\n${file()}`, "1:1: limit must be a whole number from 0"],
  [file(DRAWN, "[items]", "most = 0"), "10:1: items.most must be a whole number from 1 to 50"],
  [file(DRAWN, "[doors]", "period = 0"), "10:1: doors.period must be a whole number from 1"],
  [file(DRAWN, "[items]", "limit = 9"), '10:1: "limit" does not belong to [items]'],
  [`edges "wrap"\n${file()}`, "1:7: this is not valid TOML"],
  [file([]), "2:1: the map is 0 x 0"],
  [file(changed(DRAWN, 0, "X##")), "2:4: this row has 3 cells"],
  [file(changed(DRAWN, 0, "abcdefghi")), '2:3: "c" (1 cell), "d" (1 cell)'],
  [file(changed(DRAWN, 1, "  #..?....#")), '3:6: "?" means nothing'],
  [file(changed(DRAWN, 2, "#.<o....#")), "4:3: the snake needs at least 2 body cells"],
  [file(changed(DRAWN, 4, "#......o#")), "6:8: this body cell is not on one chain"],
  [file(changed(DRAWN, 1, "#++.....#")), "6:2: a board holds at most 3 items"],
  [file(changed(DRAWN, 0, "XGGG####X")), "2:4: this is a third gate"],
  [file(changed(DRAWN, 0, "G#G#####X")), "2:1: this gate has no floor"],
  [`gates = "none"\n${file(changed(DRAWN, 0, "XG#G####X"))}`, "3:2: a gate is drawn, but"],
  [file(Array(5).fill("#####")), "1:1: there is no room for a snake"],
  [`\nmap = "${changed(DIGITS, 1, "180000001").join("\\n")}"`, '2:1: "8" means nothing'],
])("refuses bad stage file %#", (text, error) => {
  expect(errorIn(text, "a.toml").slice(0, error.length)).toBe(error);
});
