import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { DRAWN, lines, mapsIn, separated } from "../../../test/support/maps.js";
import { plainDesign } from "../../engine/stage/design.js";
import { decodeText } from "../encoding.js";
import { StageError } from "./stage-error.js";
import { formatStage, parseDesign, parseStage } from "./stage-file.js";
import { readDesigns, readStages } from "./stage-source.js";

const FIXTURES = readdirSync("test/fixtures/maps").map((name) => `test/fixtures/maps/${name}`);
const RUNS = { numRuns: Number(process.env.FUZZ_RUNS ?? 1000) };

const gridOf = (symbols) =>
  fc.integer({ min: 5, max: 12 }).chain((width) =>
    fc.array(fc.string({ unit: fc.constantFrom(...symbols), minLength: width, maxLength: width }), {
      minLength: 5,
      maxLength: 14,
    }),
  );

test.each(FIXTURES)("%s holds the same map as the others", (path) => {
  expect(mapsIn(decodeText(readFileSync(path)))).toEqual(path.endsWith(".cpp") ? [DRAWN, DRAWN] : [DRAWN]);
});

test.each(["utf8", "utf16-le", "utf16-be", "cp949"])("decodes %s as Windows saves it", (encoding) => {
  const text = lines("똠방 맵", DRAWN);
  expect(decodeText(iconv.encode(text, encoding, { addBOM: true }))).toBe(text);
});

test("with no byte order mark, UTF-8 is read and UTF-16 is refused by name", () => {
  const text = lines("똠방 맵", DRAWN);
  expect(decodeText(Buffer.from(text))).toBe(text);
  for (const encoding of ["utf16-le", "utf16-be"])
    expect(() => decodeText(iconv.encode(text, encoding))).toThrow(/UTF-16 with no byte order mark/);
});

test("the limit of 1 MiB counts bytes", () => {
  const stage = formatStage(plainDesign("a", DRAWN));
  expect(() => parseStage(`${stage}# ${"a".repeat(400_000)}`)).not.toThrow();
  expect(() => parseStage(`${stage}# ${"가".repeat(400_000)}`)).toThrow(/1 MiB/);
});

test("any bytes give text or a StageError", () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      try {
        decodeText(bytes);
      } catch (error) {
        expect(error).toBeInstanceOf(StageError);
      }
    }),
  );
});

test("any damage gives stages that read back the same, or a StageError within the file", () => {
  const samples = [...FIXTURES, "test/fixtures/frozen/stage-1.toml"].map((path) =>
    decodeText(readFileSync(path)),
  );
  const piece = fc.oneof(
    fc.constantFrom(..."0123456789{}[],;\"'\n\r #=\\/*XoG<", "", "'''", "{}", '""', "/*", "\n\n"),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 0, 1, 1, 9, 60), piece), { maxLength: 5 });
  fc.assert(
    fc.property(fc.constantFrom("", ...samples), edits, (sample, changes) => {
      let text = sample;
      for (const [place, cut, put] of changes) {
        const at = place % (text.length + 1);
        text = text.slice(0, at) + put + text.slice(at + cut);
      }
      try {
        for (const { stage } of readStages(text, "map")) {
          expect(parseStage(formatStage(stage.design)).design).toEqual(stage.design);
        }
      } catch (error) {
        if (!(error instanceof StageError)) throw error;
        expect(Math.min(error.line, error.column)).toBeGreaterThan(0);
        expect(error.line).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
      }
    }),
    RUNS,
  );
});

test("any design reads back as it was written, finished or not", () => {
  fc.assert(
    fc.property(gridOf("....##X^>v<o+-G"), fc.string({ unit: "binary" }), (rows, name) => {
      const design = plainDesign(name, rows);
      expect(parseDesign(formatStage(design), "other").design).toEqual(design);
    }),
    RUNS,
  );
});

test("any terrain reads the same in every spelling", () => {
  const spelling = fc.tuple(
    fc.constantFrom("", " ", "\t", ",", "; "),
    fc.constantFrom("\n", "\r\n", "\r", " \n\n"),
  );
  fc.assert(
    fc.property(gridOf("00012"), spelling, (digits, [separator, ending]) => {
      const rows = digits.map((row) => row.replace(/\d/g, (digit) => ".#X".charAt(Number(digit))));
      const code = `int a[][${rows[0]?.length}] = {{${separated(",", digits).join(`},${ending}{`)}}};`;
      for (const text of [
        separated(separator, digits).join(ending),
        separated(separator, rows).join(ending),
        code,
      ]) {
        expect(readDesigns(text, "map").map(({ design }) => design.rows)).toEqual([rows]);
      }
    }),
    RUNS,
  );
});
