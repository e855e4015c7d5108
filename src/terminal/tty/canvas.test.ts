import xterm from "@xterm/headless";
import { expect, test } from "vitest";
import { dice } from "../../../test/support/chance.js";
import { Canvas, Painter } from "./canvas.js";
import { BOLD, DIM, ink, PLAIN, paper, REVERSE } from "./style.js";

test("frame after frame, a real emulator shows what a fresh paint would", async () => {
  const { below, pick } = dice(1);
  const shown = async (escapes) => {
    const emulator = new xterm.Terminal({ cols: 12, rows: 3, allowProposedApi: true });
    await new Promise((resolve) => emulator.write(`\x1b[?7l${escapes}`, resolve));
    return Array.from({ length: 36 }, (_, at) => {
      const cell = emulator.buffer.active.getLine(Math.floor(at / 12)).getCell(at % 12);
      const char = cell.getChars().trim();
      return [
        char,
        cell.getBgColor(),
        !!cell.isInverse(),
        char && [cell.getFgColor(), !!cell.isBold(), !!cell.isDim()],
      ];
    });
  };
  const canvas = new Canvas(12, 3);
  const painter = new Painter(12, 3);
  let escapes = "";
  for (let frame = 0; frame < 150; frame++) {
    const style =
      pick([PLAIN, BOLD, DIM, REVERSE]) |
      pick([PLAIN, ink(3), ink(200)]) |
      pick([PLAIN, paper(12), paper(99)]);
    canvas.write(below(12), below(3), pick(["ab", " ", "한글", "x 뱀"]), style);
    escapes += painter.paint(canvas);
    expect(await shown(escapes)).toEqual(await shown(new Painter(12, 3).paint(canvas)));
  }
  expect(painter.paint(canvas)).toBe("");
});

test("text is made harmless and cut to fit", () => {
  const canvas = new Canvas(10, 1);
  canvas.write(0, 0, "\x1b[2J\x9b한글한글");
  expect(canvas.chars.join("")).toBe("?[2J?한.. ");
});
