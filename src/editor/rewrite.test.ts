import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_GATES, DEFAULT_ITEMS, DEFAULT_MISSION } from "../engine/stage/design.js";
import { parseDesign } from "../formats/stage/stage-file.js";
import { verbatim } from "../text/text.js";
import { rewriteStage } from "./rewrite.js";

const MAP = "X###X\n#...#\n#...#\n#...#\nX###X";
const TIDY = `# note 1
name   = 'Room # 1' # note 2

# note 3
map = '''
${MAP}
''' # note 4

[gates] # note 5
# note 6
life = 1_0 # note 7
`;
const SPELLINGS = [
  TIDY,
  TIDY.replaceAll("\n", "\r\n"),
  `My room {note 1\nname.en = "a" # note 2\nname.ko = "b"\nmission = "endless" # note 3\nmap = """\n${MAP}"""`,
  `\`\`\`toml\n${TIDY.replaceAll(" = ", "\u00a0= ")}\`\`\`\nnote 8`,
  `gates = { life = 3 } # note 1\n"map" = '''\nnote 2\n${MAP}\n'''\n[name] # note 3\nen = "x"\n[mission]\nticks = 4`,
  `"n\\u0061me" = "x" # note 1\ngates = "none"\nitems.life = 2 # note 2\nmap = '''\n${MAP}\n'''\n# note 3`,
];
const designOf = (text) => parseDesign(text, "").design;

test("an unchanged design leaves the file as it was", () => {
  for (const text of SPELLINGS.slice(0, 2)) expect(rewriteStage(text, designOf(text))).toBe(text);
});

test("only what changed is written, in its place", () => {
  const old = designOf(TIDY);
  const design = {
    ...old,
    hint: verbatim("Go"),
    rows: old.rows.with(1, "#.+.#"),
    gates: { ...old.gates, life: 7, after: 0 },
  };
  expect(rewriteStage(TIDY, design)).toBe(
    TIDY.replace("#...#", "#.+.#")
      .replace("# note 4", '# note 4\nhint = "Go"')
      .replace("1_0 # note 7", "7 # note 7\nafter = 0"),
  );
});

test("a head that is no TOML, and thousands of comments, are kept", () => {
  const source = `\u3000# note 0\n${TIDY}${"# more\n".repeat(5000)}`;
  const design = { ...designOf(source), name: verbatim("b") };
  const written = rewriteStage(source, design);
  expect([designOf(written), written.match(/note|more/g).length]).toEqual([design, 5008]);
});

test("any change to any spelling reads back, with every comment", () => {
  const text = fc.record({ en: fc.string(), ko: fc.string({ unit: "grapheme" }) });
  const changes = fc.record(
    {
      name: text,
      hint: text,
      rows: fc.constant(MAP.replace(".", "+").split("\n")),
      mission: fc.constantFrom(null, "endless", DEFAULT_MISSION),
      items: fc.constantFrom(DEFAULT_ITEMS, { growth: 1, poison: 0, life: 0 }),
      edges: fc.constantFrom("solid", "wrap"),
      seed: fc.constantFrom(null, 0, 7),
      limit: fc.constantFrom(0, 90),
      gates: fc.constantFrom("none", DEFAULT_GATES, { ...DEFAULT_GATES, exit: "axis" }),
    },
    { requiredKeys: [] },
  );
  const notesIn = (file) => file.match(/note \d/g).sort();
  fc.assert(
    fc.property(fc.constantFrom(...SPELLINGS), changes, (source, change) => {
      const design = { ...designOf(source), ...change };
      const written = rewriteStage(source, design);
      expect(designOf(written)).toEqual(design);
      expect(notesIn(written)).toEqual(notesIn(source));
    }),
    { numRuns: 300 },
  );
});
