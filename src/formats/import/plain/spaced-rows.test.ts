import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { changed, DIGITS, DRAWN, errorIn, lines, mapsIn, notesOn } from "../../../../test/support/maps.js";
import { parseLegend } from "../symbols/legend.js";

const spaced = (rows, separator = " ") => rows.map((row) => [...row.replace(/[0.]/g, " ")].join(separator));
const OPEN = ["###...###", "#.......#", ".........", "..<oo....", "#.......#", "###...###"];
const strings = (rows) =>
  lines(
    "const char *map[] = {",
    rows.map((row) => `  "${row}",`),
    "};",
  );

describe("a map with spaces both between its symbols and for its floor", () => {
  test.each(
    Object.entries({
      digits: lines(spaced(DIGITS)),
      "drawn symbols": lines(spaced(DRAWN)),
      "two spaces between symbols": lines(spaced(DIGITS, "  ")),
      "a space after each row": lines(spaced(DIGITS).map((row) => `${row} `)),
      "an indent, a title and a size": lines(
        "Stage one",
        "9 6",
        spaced(DIGITS).map((row) => `   ${row}`),
      ),
      "a C array of strings": strings(spaced(DIGITS)),
      "a stage file": lines("map = '''", spaced(DRAWN), "'''"),
    }),
  )("has one cell for each symbol: %s", (_, text) => {
    expect(mapsIn(text)).toEqual([DRAWN]);
  });

  test("keeps its open sides", () => {
    expect(mapsIn(lines(spaced(OPEN)))).toEqual([OPEN]);
    expect(mapsIn(lines(spaced(OPEN).map((row) => row.trimEnd())))).toEqual([OPEN]);
    expect(mapsIn(strings(spaced(OPEN)))).toEqual([OPEN]);
  });

  test("says how it was read, and a legend reads it the other way", () => {
    const text = lines(spaced(["#######", "#.....#", "#.....#", "#.....#", "#######"]));
    expect(notesOn(text)).toContain("1:1: note: read the spaces between symbols as separators");
    expect(mapsIn(text, parseLegend("space=floor"))[0][0]).toBe("#.#.#.#.#.#.#");
  });

  test("is refused where a symbol stands between two columns", () => {
    expect(errorIn(lines(changed(spaced(DIGITS), 3, "1      1        1")))).toMatch(
      /^4:8: "1" stands between two columns/,
    );
  });

  test("is not confused with pillars in a packed map", () => {
    const rows = ["###########", "#.........#", "#.#.#.#.#.#", "#.........#", "###########"];
    expect(mapsIn(lines(rows.map((row) => row.replaceAll(".", " "))))).toEqual([rows]);
  });

  test("reads as the same map with zeros does, alone or beside another", () => {
    const inside = fc.array(fc.stringMatching(/^[001]{7}$/), { minLength: 3, maxLength: 12 });
    fc.assert(
      fc.property(inside, fc.boolean(), (rows, isTwice) => {
        const map = ["211111112", "103440001", "100000001", ...rows.map((row) => `1${row}1`), "211111112"];
        const file = (one) => (isTwice ? lines(one, "", one) : lines(one));
        expect(mapsIn(file(spaced(map)))).toEqual(mapsIn(file(map)));
      }),
    );
  });
});
