import { expect, test } from "vitest";
import { SOAK } from "../../../test/support/chance.js";
import { App } from "../../app/app.js";
import { memoryStorage } from "../../app/host.js";
import { newPuzzle } from "../../editor/drawing/puzzles.js";
import { newDesign, resized } from "../../editor/drawing/resize.js";
import { isDrawable } from "../../editor/drawing/shapes.js";
import { rewriteStage } from "../../editor/rewrite.js";
import { TestPlays } from "../../editor/test-plays.js";
import { formatStage } from "../../formats/stage/stage-file.js";
import { readDesigns } from "../../formats/stage/stage-source.js";
import { editorHelp } from "../../text/editing/help.js";
import { LANGUAGES } from "../../text/text.js";
import { Theme } from "../theme.js";
import { Canvas } from "../tty/canvas.js";
import { InputDecoder } from "../tty/input.js";
import { EditorScreen } from "./editor-screen.js";

const SEEDS = 12 * SOAK;
const EVENTS = 400;
const KEYS = [
  ..."01234567789tgdlrbfxmmuyinezpasw?qqqnco 뱀ㅁ#'\"\\\r\r\t\x7f\x03\x13\x15     ",
  ..."AAAABBBBBBCCCCDDDDHFZ".split("").map((final) => `\x1b[${final}`),
  ...["\x1b", "\x1b[3~", "\x1b[5~", "\x1b[6~", "\x1b[200~a\n'''\x07🐍\x1b[201~"],
];

function open(design, language, write = () => {}, recoveries = []) {
  const store = { name: "a.toml", changedElsewhere: () => false, write, writeCopy: write };
  const host = {
    storage: memoryStorage(),
    language,
    randomSeed: () => 1,
    timestamp: () => "2027-01-01T00:00:00Z",
  };
  return new EditorScreen(design, {
    store,
    places: { file: () => store, myStages: () => store },
    testPlays: new TestPlays(new App(host)),
    keepUnsaved: (work) => recoveries.push(work) > 0,
    close: () => {},
    writeRecovery: (work) => recoveries.push(work),
    removeRecovery: () => recoveries.push(null),
  });
}

function screenOf(program, { width = 80, height = 24, colours = 0, ascii = true, language = "en" } = {}) {
  const canvas = new Canvas(width, height);
  program.draw({
    canvas,
    theme: new Theme({ colours, ascii, wideBlocks: false }),
    language,
  });
  return Array.from({ length: height }, (_, y) => canvas.chars.slice(y * width, (y + 1) * width).join(""));
}

function send(program, bytes, now = 0) {
  const decoder = new InputDecoder();
  for (const event of [...decoder.feed(bytes, now), ...decoder.flush()]) program.input(event, now);
}

const mouse = (code, x, y, end = "M") => `\x1b[<${code};${x + 1};${y + 1}${end}`;

test.each(LANGUAGES)("in %s, no label, advice or help is cut short at 80 x 24", (language) => {
  const program = open(newDesign("a"), language);
  for (const keys of [..."89t012345671lrbfdmmmmm\r\r8 e", ...Array(30).fill("\t"), "\r"]) {
    send(program, keys);
    expect(screenOf(program, { language }).filter((row) => /[^.]\.\.(?!\.)/.test(row))).toEqual([]);
  }
  send(program, "?");
  for (const [, does] of editorHelp)
    expect(screenOf(program, { language }).join("\n")).toContain(does[language]);
});

test("the Enter that opened the editor paints nothing while it is held", () => {
  const design = newDesign("a");
  const program = open(design, "en");
  program.input({ type: "key", key: "enter", repeat: true }, 0);
  expect(program.editor.history.design).toBe(design);
});

test("unsaved work is kept once the keys rest, and an idle editor then sleeps", () => {
  const recoveries = [];
  const program = open(newDesign("a"), "en", undefined, recoveries);
  const rest = () => {
    for (let wakes = 0; program.wakeAt() !== null; wakes++) {
      expect(wakes).toBeLessThan(10_000);
      program.advance(program.wakeAt());
    }
    return recoveries.splice(0);
  };
  send(program, " \x1b[C ");
  expect([recoveries, program.wakeAt()]).toEqual([[], 300]);
  expect(rest()).toEqual([program.editor.history.design]);
  send(program, "\x1b[C");
  expect(rest()).toEqual([]);
  send(program, "s");
  expect([recoveries.splice(0), rest()]).toEqual([[null], []]);

  // Half a name is kept without being applied. Half a width is not kept.
  send(program, "eHal");
  expect([rest()[0].name.en, program.editor.history.design.name.en]).toEqual(["Hal", "a"]);
  send(program, "f\rz3");
  expect(rest()).toMatchObject([{ name: { en: "Half" }, rows: program.editor.history.design.rows }]);
});

test("a puzzle that is kept at a hang-up has the par of its last stroke", () => {
  const kept = [];
  const rows = ["XXXXXXXXXX", "X........X", "XXXXXXXXXX", "Xoo>..+XXX", "XXXXXXXXXX"];
  const program = open({ ...newPuzzle("a"), rows, par: 3 }, "en", undefined, kept);
  program.editor.sketch.moveTo([7, 3]);
  send(program, "5 ");
  expect(program.editor.history.design.par).toBe(null);
  program.abandon();
  expect(kept).toMatchObject([{ par: 4 }]);
});

test("the mouse paints the cell under it on a scrolled map, and works the panel", () => {
  const design = newDesign("a");
  const program = open({ ...design, rows: resized(design.rows, { width: 256, height: 256 }) }, "en");
  send(program, `${"\x1b[F\x1b[6~".repeat(6)}\x1b[A\x1b[D`);
  const screen = screenOf(program);
  const y = screen.findIndex((row) => row.includes("@"));
  const x = screen[y].indexOf("@");
  const toolRow = screen.findIndex((row) => row.includes("l line"));
  send(program, mouse(0, screen[toolRow].indexOf("l line"), toolRow));
  send(program, mouse(0, x, y) + mouse(32, x - 2, y - 3) + mouse(0, x - 6, y, "m"));
  const painted = () => program.editor.history.design.rows.slice(63, 66).map((row) => row.slice(60, 66));
  expect(painted()).toEqual(["......", ".####.", "......"]);
  send(program, mouse(2, x - 2, y) + mouse(2, x - 2, y, "m"));
  expect(painted()).toEqual(["......", ".##.#.", "......"]);
});

test("mashed keys, mice and resizes leave a stage that saves, reads back and undoes", { timeout: 0 }, () => {
  let saves = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    let state = seed;
    const below = (bound) => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return Math.floor((state / 2 ** 32) * bound);
    };
    const first = newDesign("soak");
    let file = `# kept\n${formatStage(first)}`;
    const write = (design) => {
      saves++;
      file = rewriteStage(file, design);
      // A period is kept only while there are doors, so that a stage without any stays in format 1.
      const { doors } = /[AB]/.test(design.rows.join("")) ? design : first;
      expect(readDesigns(file, "a.toml")[0].design, `seed ${seed}`).toEqual({ ...design, doors });
      expect(file).toMatch(/^# kept\n/);
    };
    const language = LANGUAGES[seed % 2];
    const program = open(first, language, write);
    const { history, saveFlow } = program.editor;
    const window = {
      width: 80,
      height: 24,
      colours: [0, 16, 256][seed % 3],
      ascii: seed % 4 === 0,
      language,
    };

    for (let now = 0; now < EVENTS * 200; now += 200) {
      const kind = below(100);
      const [x, y] = [below(window.width + 2), below(window.height + 2)];
      if (kind < 65) send(program, KEYS[below(KEYS.length)], now);
      else if (kind < 97)
        send(program, mouse([0, 0, 1, 2, 32, 32, 34, 64, 65][below(9)], x, y, "MMm"[below(3)]), now);
      else {
        window.width = program.minSize.width + below(80);
        window.height = program.minSize.height + below(30);
        program.handle({ type: "interrupt" }, now);
      }
      saveFlow.done = false;
      if ((program.wakeAt() ?? Number.POSITIVE_INFINITY) <= now) program.advance(now);
      expect(screenOf(program, window).join(""), `seed ${seed}`).not.toMatch(/undefined|NaN|\p{Cc}/u);
      expect(isDrawable(history.design.rows), `seed ${seed}`).toBe(true);
    }
    write(history.design);
    while (history.undo());
    expect(history.design).toBe(first);
  }
  expect(saves).toBeGreaterThan(SEEDS);
});
