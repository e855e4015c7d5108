import { expect, test } from "vitest";
import { verbatim } from "../../text/text.js";
import { formatCsv, formatTable } from "./table.js";

const rows = [
  { name: "이서연", passed: true, score: -1.5, reasons: [] },
  { name: '=1+1,"x"', passed: false, score: null, reasons: ["@a\nb", "\x1b[2J"] },
];

test("CSV has Excel's mark, and keeps users' text as text", () => {
  expect(formatCsv(rows)).toBe(
    '\ufeffname,passed,score,reasons\r\n이서연,true,-1.5,\r\n"\'=1+1,""x""",false,,"\'@a b; ?[2J"\r\n',
  );
});

test("the text shows the columns that have headings, lined up", () => {
  const headings = { name: verbatim("Name"), passed: verbatim("Passed"), score: verbatim("Score") };
  expect(formatTable(rows, headings, "en").split("\n")).toEqual([
    "Name      Passed  Score",
    "이서연    yes     -1.5",
    '=1+1,"x"  no      -',
  ]);
});
