import { describe, expect, test } from "vitest";
import { player } from "../../../test/support/player.js";
import { canvasOf, linesOf, textOf, themeOf } from "../../../test/support/screen.js";
import { plainDesign } from "../../engine/stage/design.js";
import { GameProgram } from "../game/game-program.js";
import { InputDecoder } from "../tty/input.js";
import { ink, paper, paperOf } from "../tty/style.js";

function atTerminal(designs = []) {
  const me = player({ host: { share() {} } });
  for (const design of designs) me.app.myStages.keepOpened([design]);
  me.program = new GameProgram(me.app);
  me.type = (bytes) => {
    const decoder = new InputDecoder();
    for (const event of [...decoder.feed(bytes, 0), ...decoder.flush()]) me.program.input(event, 0);
  };
  me.click = (words, code = 0) => {
    const lines = linesOf(me);
    const y = lines.findIndex((line) => line.includes(words));
    me.type(`\x1b[<${code};${lines[y].indexOf(words) + 1};${y + 1}M`);
  };
  return me;
}

function withOwnStage(side = 5) {
  const rows = Array.from({ length: side }, (_, y) =>
    (y === 2 ? "<oo" : y === side - 1 ? "#".repeat(side) : "").padEnd(side, "."),
  );
  const me = atTerminal([plainDesign("Mine", rows)]);
  me.go("stages");
  me.send({ type: "focus", row: me.screen.rows.findIndex(({ label }) => label.en === "Mine") });
  return me;
}

describe("a name", () => {
  function renaming() {
    const me = withOwnStage();
    me.press("v");
    me.go("rename");
    return me;
  }

  test.each([
    ["q wasd\r", "Mineq wasd"],
    ["\x15뱀의 길\r", "뱀의 길"],
    ["\x7f\x1b[D\x1b[Da\x1b[3~\x1b[H1\x1b[F2\r", "1Man2"],
    ["\x15\x1b[200~ a\nb\x1b[2J\n\x1b[201~\r", "a b?[2J"],
    [`\x15\x1b[200~${"한".normalize("NFD").repeat(200)}\x1b[201~\r`, "한".repeat(80)],
    ["xyz\x1b", "Mine"],
    ["\x15\r", "Mine"],
  ])("typed as %j is %j", (bytes, name) => {
    const me = renaming();
    me.type(bytes);
    expect([me.screen.heading.en, me.screen.prompt, me.app.notices]).toEqual([name, undefined, []]);
  });

  test("that is longer than the line scrolls to the cursor", () => {
    const me = renaming();
    me.type(`\x1b[200~${"한".repeat(60)}끝\x1b[201~`);
    expect(textOf(me, {}, 42, 18)).toMatch(/Name {2}한+끝/);
  });
});

test("a click chooses a row or changes its value, and the wheel moves the focus", () => {
  const me = atTerminal();
  me.click("▸  ");
  expect(me.row("speed").value.en).toBe("brisk");
  me.click("◂");
  expect(me.row("speed").value.en).toBe("classic");
  me.click("Stages");
  me.click("Windmill", 65);
  expect(me.screen.focus).toBe(1);
  me.click("Windmill");
  expect(me.screen.focus).toBe(2);
  me.click("Windmill");
  expect(me.screen.name.en).toBe("Windmill");
});

test("the gallery shows the stage in focus, in half blocks or in text", () => {
  const me = atTerminal();
  me.go("stages");
  for (const abilities of [{}, { colours: 0 }, { ascii: true }]) {
    const pictures = [0, 1, 2, 3].map((row) => {
      me.send({ type: "focus", row });
      return linesOf(me, abilities)
        .slice(2, 17)
        .map((line) => line.slice(49))
        .join("\n");
    });
    expect(new Set(pictures).size).toBe(4);
  }
});

test("the largest map is shrunk to fit, and keeps a thin wall", () => {
  const picture = linesOf(withOwnStage(256), { ascii: true }).map((line) => line.slice(49));
  expect(picture.filter((line) => /["m]{29}/.test(line))).toHaveLength(1);
});

test("the picture of an arena shows each snake in its own colour", () => {
  const me = atTerminal();
  me.go("versus");
  const { styles, width } = canvasOf(me);
  const inPicture = [...styles].filter((_, at) => at % width >= 49);
  const shows = (look) => {
    const { body } = themeOf().coloursOf(look);
    return inPicture.some((style) => paperOf(style) === body || style % paper(0) === ink(body));
  };
  expect([0, 1, 2].map(shows)).toEqual([true, true, false]);
});

test("at 80 columns, Continue shows a saved match's arena and its speed whole", () => {
  const me = atTerminal();
  me.go("versus", "main");
  me.wait(4000);
  me.press("p", "q", "q");
  me.choose("speed", 1);
  expect(textOf(me)).toMatch(/Continue +Town Square, classic {2}/);
});
