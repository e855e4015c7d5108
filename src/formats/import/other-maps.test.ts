import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  changed,
  DIGITS,
  DRAWN,
  errorIn,
  lines,
  mapsIn,
  notesOn,
  questionOn,
  separated,
} from "../../../test/support/maps.js";
import { StageError } from "../stage/stage-error.js";
import { readStages } from "../stage/stage-source.js";
import { parseLegend } from "./symbols/legend.js";

const spaced = (rows) => rows.map((row) => row.replaceAll(".", " "));
const respelt = (rows, from, to) =>
  rows.map((row) => [...row].map((cell) => [...to][from.indexOf(cell)] ?? cell).join(""));
const pastedFrom = (question) => /--legend (["']?)(.+)\1$/.exec(question.message)?.[2];
const OPEN = ["..#####..", ".........", "#..<oo..#", "....#....", "........#", "#........", "..#####.."];
const ROOM = ["#######", "#.....#", "#.....#", "#.....#", "#######"];

describe("gaps", () => {
  test.each(
    Object.entries({
      "kept spaces": lines(spaced(OPEN)),
      "trimmed spaces": lines(spaced(OPEN).map((row) => row.trimEnd())),
      "an indent": lines(
        "Yard",
        spaced(OPEN).map((row) => `    ${row}`.trimEnd()),
      ),
      "a script's strings": lines(
        "const map = [",
        spaced(OPEN).map((row) => `  '${row}',`),
        "];",
      ),
      "a list of strings": lines(
        "map = [",
        spaced(OPEN).map((row) => `  "${row}",`),
        "]",
      ),
      "empty fields": lines(separated(",", OPEN).map((row) => row.replaceAll(".", ""))),
      "empty fields between tabs": lines(separated("\t", OPEN).map((row) => row.replaceAll(".", ""))),
    }),
  )("open sides stay in their columns with %s", (_, text) => {
    expect(mapsIn(text)).toEqual([OPEN]);
  });

  test("an open top and bottom are rows where their spaces were kept", () => {
    const rows = [".......", "..###..", "#####.#", "..<oo..", "......."];
    expect(mapsIn(lines(spaced(rows)))).toEqual([rows]);
    expect(mapsIn(lines(separated(",", rows)).replaceAll(".", ""))).toEqual([rows]);
  });

  test("what may be a slip is refused or warned of", () => {
    expect(errorIn(lines(changed(spaced(ROOM), 2, "#    #")))).toMatch(/^3:7: this row has 6 cells/);
    expect(errorIn(lines(changed(spaced(ROOM), 2, "#        #")))).toMatch(/^3:8: this row has 10 cells/);
    expect(notesOn(lines(changed(spaced(ROOM), 2, "#")))).toContain(
      "3:1: warning: filled short rows with floor",
    );
    expect(notesOn(lines(changed(spaced(ROOM), 2, "")))).toContain("3:1: warning: read blank lines as rows");
    expect(notesOn(spaced(ROOM).join("\n\n"))).toContain(
      "2:1: warning: skipped the blank line after each row",
    );
  });

  test("a spreadsheet's wall with a word in it is no title", () => {
    const sheet = changed(separated(",", respelt(ROOM, "#", "1")), 0, "about 1,1,1,1,1,1,1");
    expect(errorIn(lines(sheet).replaceAll(".", ""))).toMatch(/^1:1: "about 1" \(1 cell\) means nothing/);
  });

  test("an emoji is one cell, with or without its selector", () => {
    const text = lines(ROOM.map((row) => row.replaceAll("#", "\u2b1b\ufe0f").replaceAll(".", "\u{1f7e9}")));
    expect(mapsIn(text, parseLegend(pastedFrom(questionOn(text))))).toEqual([ROOM]);
  });
});

describe("the question about symbols", () => {
  test("counts each unknown symbol over all of a file's maps, and guesses", () => {
    const map = respelt(DIGITS, "012345", "&=%HBF");
    expect(questionOn(lines(map, "", map)).message).toBe(
      '"%" (8 cells), "=" (46 cells), "&" (44 cells), "H" (2 cells), "B" (4 cells), "F" (2 cells) mean nothing ' +
        'on a map; fix the map, or say what is meant. Our guess: --legend "%=immune,==wall,&=floor,H=head,B=body,F=growth"',
    );
  });

  test.each([
    ["a word inside a map", changed(spaced(ROOM), 2, "# SBB #"), "S=head,B=body"],
    ["a word in an open map's first row", changed(OPEN, 0, "...ink..."), "i=wall,n=wall,k=wall"],
    ["a frame of dashes", ["+-----+", "|     |", "|     |", "|     |", "+-----+"], "+=immune,-=wall,|=wall"],
    ["rules for top and bottom", ["=======", "|     |", "|     |", "|     |", "======="], "==wall,|=wall"],
    ["0 for wall and 1 for floor", respelt(ROOM, "#.", "01"), "0=wall,1=floor"],
    ["2 for floor", respelt(ROOM, "#.", "12"), "2=floor"],
    ["dashes for floor", respelt(ROOM, ".", "-"), "-=floor"],
    ["walls of O", respelt(ROOM, "#", "O"), "O=wall"],
    ["items in the wall", changed(respelt(ROOM, "#.", "10"), 2, "5000005"), "5=gate"],
    ["a gap among digits", changed(DIGITS, 1, "100 00001"), "space=floor"],
    ["a comma in a packed row", changed(ROOM, 2, "#..,..#"), ",=head"],
    ["an arrow with no body", changed(ROOM, 2, "#..>..#"), ">=head"],
  ])("is asked of %s, and its guess can be pasted", (_, rows, guess) => {
    const question = questionOn(lines(rows));
    expect(question.maps.map((map) => map.length)).toEqual([rows.length]);
    expect(pastedFrom(question)).toBe(guess);
    expect(mapsIn(lines(rows), parseLegend(guess))[0]).toHaveLength(rows.length);
  });

  test("repeats what the legend has said, and quotes it for a shell", () => {
    const question = questionOn(lines(respelt(ROOM, "#.", "8$")), "map.txt", parseLegend("8=immune"));
    expect(question.message).toMatch(/^"\$" \(15 cells\) means nothing.* --legend '8=immune,\$=floor'$/);
    const [{ stage }] = question.answer(new Map([["$", "floor"]]));
    expect(stage.map).toEqual(respelt(ROOM, "#", "X"));
  });

  test("guesses the terrain of a walled map in any unknown symbols", () => {
    const symbols = fc.shuffledSubarray([..."89&%WQ\u25a0\u25a1"], { minLength: 3, maxLength: 3 });
    fc.assert(
      fc.property(symbols, fc.constantFrom("", " ", ","), (spelling, separator) => {
        const terrain = respelt(DRAWN, "<o+-", "....");
        const text = lines(separated(separator, respelt(terrain, ".#X", spelling)));
        expect(mapsIn(text, parseLegend(pastedFrom(questionOn(text))))).toEqual([terrain]);
      }),
      { seed: 1 },
    );
  });
});

describe("an nSnake level", () => {
  const level = (rows) => lines("; a comment", "name = Back yard", "", "start", rows, "end", "# more");
  const read = (rows, file = "yard.txt") => readStages(level(rows), file)[0].stage;
  const walled = (row) => changed(spaced(ROOM), 2, row);

  test("takes its name, and all but # and @ as floor", () => {
    const stage = read(walled("#xo@1+#"), "yard.nsnake");
    expect([stage.name, stage.edges, stage.design.mission]).toEqual(["Back yard", "solid", null]);
    expect(stage.design.rows).toEqual(changed(ROOM, 2, "#oo>..#"));
  });

  test("goes right, even from beside the left wall", () => {
    expect(read(walled("# @   #")).start).toMatchObject({
      heading: "right",
      snake: [
        [2, 2],
        [1, 2],
        [1, 1],
      ],
    });
    expect(read(walled("#@    #")).start).toMatchObject({
      heading: "right",
      snake: [
        [2, 2],
        [1, 2],
        [1, 1],
      ],
    });
  });

  test("wraps if its border is open", () => {
    const stage = read(["### ###", "#     #", "   @", "#     #", "### ###"]);
    expect([stage.edges, stage.design.rows[2]]).toEqual(["wrap", ".oo>..."]);
  });

  test("is not mistaken for digits between start and end", () => {
    expect(mapsIn(lines("start", DIGITS, "end"))).toEqual([DRAWN]);
  });

  test("is refused at its place when it is cut short or too large", () => {
    expect(errorIn(level(spaced(ROOM)).replace("end", ""))).toMatch(/^4:1: this "start" is never closed/);
    expect(errorIn(level(Array(300).fill("#   #")))).toMatch(/^4:1: the map is 5 x 300/);
  });

  test("gives a stage or a StageError after any damage", () => {
    const whole = level(walled("#  @  #"));
    const piece = fc.constantFrom("", "\n", "@", "#", " ", ";", "end\n", "start\n", "\u{1f40d}");
    fc.assert(
      fc.property(fc.nat(whole.length), fc.nat(20), piece, (at, cut, put) => {
        try {
          expect(readStages(whole.slice(0, at) + put + whole.slice(at + cut), "a.nsnake")).toHaveLength(1);
        } catch (error) {
          if (!(error instanceof StageError)) throw error;
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

test("A and B are doors in a stage file, however it is typed, and nowhere else", () => {
  const rows = changed(DRAWN, 3, "#AAB#BAA#");
  for (const typed of [
    rows.map((row) => `  ${row}`),
    separated(" ", rows),
    spaced(rows).map((row) => row.toLowerCase()),
  ])
    expect(mapsIn(lines("map = '''", typed, "'''"))).toEqual([rows]);
  expect(questionOn(lines(rows)).message).toMatch(/^"A" \(4 cells\), "B" \(2 cells\) mean nothing/);
});

test("the largest map of solid body is refused", () => {
  const rows = changed(Array(256).fill("o".repeat(256)), 128, `${"o".repeat(128)}<`.padEnd(256, "o"));
  expect(errorIn(lines("map = '''", rows, "'''"))).toMatch(
    /^130:130: the body can be followed in more than one way/,
  );
});
