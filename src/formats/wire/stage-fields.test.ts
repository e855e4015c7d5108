import fc from "fast-check";
import { expect, test } from "vitest";
import { perKind, plainDesign } from "../../engine/stage/design.js";
import { rulesOf } from "../../engine/stage/stage.js";
import { parseDesign } from "../stage/stage-file.js";
import { parseStoredDesign } from "../stage/stored-stage.js";
import { fingerprint } from "./fingerprint.js";
import { formatStage } from "./stage-text.js";

const plain = (fields) => fc.record(fields, { noNullPrototype: true });
const count = fc.nat(99);
const positive = fc.integer({ min: 1, max: 99 });
const text = plain({ en: fc.string(), ko: fc.string() });

/** Every map has doors and room for gates, without which their settings mean nothing. */
const FIELDS = {
  name: text,
  hint: text,
  rows: fc
    .string({ unit: fc.constantFrom(..."..#X+-ABP"), minLength: 5, maxLength: 5 })
    .map((row) => ["X###X", ".....", "..A..", ".....", row]),
  mission: fc.oneof(
    fc.constant("endless"),
    plain({ length: count, ...perKind(() => count), gates: count, ticks: count }),
  ),
  items: plain({ ...perKind(() => count), life: count, most: fc.integer({ min: 4, max: 50 }) }),
  gates: plain({ after: count, length: count, life: count, exit: fc.constantFrom("clockwise", "axis") }),
  edges: fc.constantFrom("solid", "wrap"),
  limit: count,
  seed: fc.option(count),
  snakes: fc.integer({ min: 1, max: 4 }),
  doors: plain({ period: positive }),
  pace: fc.constantFrom("clock", "turns"),
  par: fc.option(positive),
};
const designs = plain(FIELDS);
const NOT_PLAY = ["name", "hint", "par"];

const nameOf = (design) => fingerprint(rulesOf(design), {});

test("these tests know every field of a design", () => {
  expect(Object.keys(FIELDS).sort()).toEqual(Object.keys(plainDesign("", [])).sort());
});

test("every field survives writing and reading", () => {
  fc.assert(
    fc.property(designs, (design) => {
      expect(parseStoredDesign(formatStage(design))).toEqual(design);
      expect(parseDesign(formatStage(design), "").design).toEqual(design);
    }),
  );
});

test.each(Object.keys(FIELDS))("a change of %s changes the fingerprint just if it changes play", (field) => {
  const isTable = (value) => value?.constructor === Object;
  const check = (design, other) => {
    const own = design[field];
    const changes =
      isTable(own) && isTable(other)
        ? Object.keys(own).map((key) => ({ ...own, [key]: other[key] }))
        : [other];
    for (const change of changes) {
      const isSameGame = NOT_PLAY.includes(field) || JSON.stringify(change) === JSON.stringify(own);
      expect(nameOf({ ...design, [field]: change }) === nameOf(design)).toBe(isSameGame);
    }
  };
  fc.assert(fc.property(designs, FIELDS[field], check), { numRuns: 30 });
});

test("a copy of a default counts as the default, even when it is a table", () => {
  const design = plainDesign("", ["X###X", ".....", ".A.P.", ".....", "....."]);
  const copy = structuredClone(design);
  expect(formatStage(copy)).not.toMatch("[doors]");
  expect(formatStage(copy)).toBe(formatStage(design));
  expect(nameOf(copy)).toBe(nameOf(design));
});

test.each([
  [{}, 1],
  [{ limit: 9 }, 2],
  [{ rows: ["..B.."] }, 2],
  [{ rows: ["..P.."] }, 3],
  [{ pace: "turns" }, 3],
  [{ par: 9 }, 3],
])("a design with %j is written as format %i", (changes, format) => {
  expect(formatStage({ ...plainDesign("", ["....."]), ...changes })).toMatch(`format = ${format}\n`);
});
