import { expect, test } from "vitest";
import { DRAWN, errorIn, lines, notesOn } from "../../../test/support/maps.js";
import { readStages } from "./stage-source.js";

const FILE = ['name = "Yard"', "map = '''", ...DRAWN, "'''", "[mission]", "growth = 2"];
const designIn = (text, name = "pasted") => readStages(text, name)[0].stage.design;

test.each(
  Object.entries({
    "a fence": lines("```", FILE, "```"),
    "a fence that names its language": lines("```toml", FILE, "```"),
    "a fence of tildes": lines("~~~", FILE, "~~~"),
    "only the closing fence": lines(FILE, "```"),
    "words around its fence": lines("Here's my stage:", "", "```toml", FILE, "```", "", "Have fun!"),
    "no-break spaces": lines(FILE).replaceAll(" ", "\u00a0"),
    "an indent of no-break spaces": lines(FILE.map((line) => `\u00a0\u00a0${line}`)),
    "a Korean keyboard's wide spaces": lines(FILE).replaceAll(" ", "\u3000"),
  }),
)("a stage file opens with %s", (_, text) => {
  for (const name of ["pasted", "yard.toml"]) expect(designIn(text, name)).toEqual(designIn(lines(FILE)));
});

test("a name and a hint keep their own spaces and fences", () => {
  const { name, hint } = designIn(
    lines('name\u00a0= "A\u00a0B"', FILE.slice(1, -2), 'hint = """', "```", '"""'),
  );
  expect([name.en, hint.en.trim()]).toEqual(["A\u00a0B", "```"]);
});

test("a fence moves no message, and hides no setting", () => {
  expect(errorIn(lines("```", FILE, "poison = -1", "```"))).toMatch(/^13:1: /);
  expect(errorIn(lines(FILE, "```", "poison = 1"))).toMatch(/^12:1: /);
  expect(notesOn(lines("```", FILE, "```", "Have fun!"))).toMatch(/^14:1: note: .*Have fun!/);
});
