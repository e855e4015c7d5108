import { describe, expect, test, vi } from "vitest";
import { player } from "../../test/support/player.js";
import { hasRandomness } from "../engine/stage/randomness.js";
import { DialogEditor } from "./dialogs/dialog-editor.js";
import { newPuzzle } from "./drawing/puzzles.js";
import { Form } from "./form.js";
import { TestPlays } from "./test-plays.js";

/** The cursor starts at 2, 1. */
const CORRIDOR = ["XXXXXXXXXX", "X........X", "XXXXXXXXXX", "Xoo>..+XXX", "XXXXXXXXXX"];

function editing(changes = {}) {
  const design = { ...newPuzzle("test"), rows: CORRIDOR, par: 3, ...changes };
  const written = [];
  const store = { name: "test.toml", changedElsewhere: () => false, write: (saved) => written.push(saved) };
  const editor = new DialogEditor(design, store, new TestPlays(player().app));
  let now = 0;
  const self = {
    editor,
    written,
    press(keys) {
      for (const key of keys.split(" ")) editor.key(key, now);
      return editor.history.design;
    },
    /** Until the editor wants no more waking. */
    rest() {
      for (let at = editor.wakeAt(); at !== null; at = editor.wakeAt()) {
        now = Math.max(now, at);
        editor.advance(now);
      }
      return editor.view();
    },
    paint(brush, cell) {
      editor.sketch.moveTo(cell);
      return self.press(`${brush} space`);
    },
  };
  return self;
}

describe("the verdict", () => {
  test("is the solver's where there is no chance, and follows the drawing", () => {
    const { editor, paint, rest } = editing();
    expect(editor.view().verdict.brief.text.en).toMatch(/Looking/);
    expect(rest().verdict.lines.map(({ en }) => en)).toEqual([
      "Solvable in 3 moves",
      "Grade 1 of 5, with a depth of 0.00",
    ]);
    paint(9, [5, 3]);
    paint("t", [1, 1]);
    expect(rest().verdict.brief.text.en).toBe("Cannot be cleared");
    paint("t", [4, 3]);
    expect(rest().verdict.brief.text.en).toBe("Solvable in 3 moves, grade 1");
  });

  test("comes with the solution, to be played even before a pause", () => {
    const { editor, press, rest } = editing();
    press("a");
    rest();
    expect(editor.testPlay.view().screen).toMatchObject({
      playback: { lastTick: 3 },
      banner: { tone: "good" },
    });
  });
});

describe("par", () => {
  test("of a puzzle goes when the puzzle changes, and the solver's takes its place in the same step", () => {
    const { editor, paint, press, rest } = editing();
    expect(paint(5, [7, 3]).par).toBe(null);
    rest();
    expect(editor.history.design.par).toBe(4);
    expect(press("u")).toMatchObject({ rows: CORRIDOR, par: 3 });
    expect(press("y").par).toBe(4);
  });

  test("that the author gave stays, with a warning if it is out of reach, and one key fixes it", () => {
    const { editor, press, rest } = editing();
    new Form(editor, "par").set("par", 2);
    expect(rest().findings.map(({ code }) => code)).toContain("par");
    expect(editor.history.design.par).toBe(2);
    expect(press("g").par).toBe(3);
    expect(rest().findings.map(({ code }) => code)).not.toContain("par");
  });

  test("comes back after undoing a change that was made before the solver had answered", () => {
    const { editor, paint, press, rest } = editing();
    paint(5, [7, 3]);
    new Form(editor, "name").set("name", "other");
    rest();
    press("u");
    rest();
    expect(editor.history.design).toMatchObject({ name: { en: "test" }, par: 4 });
  });

  test("stays away if the author sets it to 0", () => {
    const { editor, rest } = editing();
    new Form(editor, "par").set("par", 0);
    rest();
    expect(editor.history.design.par).toBe(null);
  });

  test.for(["s", "q y"])("is saved by %s straight after a stroke", (keys) => {
    const { paint, press, written } = editing();
    paint(5, [7, 3]);
    press(keys);
    expect(written.map(({ par }) => par)).toEqual([4]);
  });

  test("is in a test play straight after a stroke", () => {
    const { editor, paint, press } = editing();
    paint(5, [7, 3]);
    press("p right right right right");
    expect(editor.testPlay.view().screen.banner.stars).toMatchObject({ earned: 3 });
  });

  test("is given to recovered work that had none yet", () => {
    const { editor, press, rest } = editing();
    editor.saveFlow.offer({ name: "copy", design: { ...newPuzzle("lost"), par: null } });
    press("r");
    rest();
    expect(editor.history.design.par).toBe(2);
  });

  describe("of a hard puzzle", () => {
    /** Its par is gone, and the solver gets nowhere until the editor has a rest. */
    function justChanged() {
      const self = editing();
      self.paint(5, [7, 3]);
      const work = vi.spyOn(self.editor.verdict, "work").mockReturnValue(false);
      const rest = () => {
        work.mockRestore();
        self.rest();
      };
      return { ...self, rest };
    }

    test("is waited for before the editor quits, with the drawing saved first", () => {
      const { editor, press, rest, written } = justChanged();
      press("q y");
      expect([editor.saveFlow.done, editor.message.text.en]).toEqual([
        false,
        expect.stringMatching(/moment/),
      ]);
      rest();
      expect([editor.saveFlow.done, ...written.map(({ par }) => par)]).toEqual([true, null, 4]);
    });

    test("is not waited for once another key is pressed", () => {
      const { editor, press, rest } = justChanged();
      press("p left");
      rest();
      expect([editor.testPlay, editor.history.design.par]).toEqual([null, 4]);
    });
  });

  test("is not written into a stage that was only opened", () => {
    const { rest } = editing({ par: null });
    expect(rest()).toMatchObject({
      unsaved: false,
      verdict: { parOffer: { en: "set par to 3, as solved" } },
    });
  });

  test("on a stage with chance is offered from the best test play, which a slower one does not beat", () => {
    const room = ["XXXXXXXXXX", "X........X", "X........X", "Xoo>+....X", "XXXXXXXXXX"];
    const items = { growth: 1, poison: 0, life: 0 };
    const { editor, press } = editing({ rows: room, items, par: null, pace: "clock" });
    const play = (keys) => {
      press("p");
      for (const key of keys.split(" ")) {
        press(key);
        if (editor.testPlay.view().screen.dueAt !== null) editor.advance(editor.wakeAt());
      }
      const { banner } = editor.testPlay.view().screen;
      press("ctrl+c");
      return [banner.title, ...banner.lines].map(({ en }) => en).join(" ");
    };
    expect(press("g").par).toBe(null);
    expect(play("right")).toMatch(/New record/);
    expect(play("up right down")).toMatch(/cleared(?!.*New record)/i);
    expect(editor.view().verdict.parOffer.en).toBe("set par to 1, your best");
    expect(press("g").par).toBe(1);
  });
});

test("a new puzzle is solved in its par, and its settings follow what is drawn without bringing in chance", () => {
  const { editor, paint, press, rest } = editing();
  expect(press("o p")).toEqual(newPuzzle("test"));
  expect(rest()).toMatchObject({
    findings: [],
    verdict: { brief: { text: { en: "Solvable in 2 moves, grade 1" } }, parOffer: undefined },
  });
  for (const x of [2, 3, 4, 5]) paint(5, [x, 1]);
  paint(7, [0, 4]);
  expect(paint(7, [8, 4])).toMatchObject({ mission: { growth: 5 }, gates: { life: 0 } });
  expect(hasRandomness(editor.review.stage)).toBe(false);
  paint(2, [0, 4]);
  expect(paint(2, [8, 4]).gates).toBe("none");
});

test("a generated puzzle opens under the stage's name, with the par that the solver proves, unless a key calls it off", () => {
  const { editor, press, rest } = editing();
  press("o 1 escape");
  expect(rest().map.rows).toEqual(CORRIDOR);
  press("o 1");
  const { verdict, heading, map } = rest();
  expect(map.rows).not.toEqual(CORRIDOR);
  expect([heading.en, verdict.brief.text.en]).toEqual([
    "test",
    `Solvable in ${editor.history.design.par} moves, grade 1`,
  ]);
  expect(press("u").rows).toEqual(CORRIDOR);
});

test("a puzzle's test play goes by turns", () => {
  const { editor, press } = editing();
  press("p right right");
  editor.advance(60_000);
  expect([editor.wakeAt(), editor.testPlay.view().screen.board.tick]).toEqual([null, 2]);
  press("right");
  expect(editor.testPlay.view().screen.banner.stars).toMatchObject({ earned: 3 });
});
