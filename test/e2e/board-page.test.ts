import { describe, expect, test } from "vitest";
import { formatShareCode } from "../../src/formats/share/share-code.js";
import { parseStage } from "../../src/formats/stage/stage-file.js";
import { BROWSER } from "../support/browser.js";
import { choose, linkTo, servedPage, steer } from "../support/page.js";
import { stageText } from "../support/stages.js";

const COUNT_FRAMES = `{
  window.frameCount = 0;
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) => request((time) => { frameCount++; draw(time); });
}`;

/** Counts the pixels that are `drawn`, drawn on the `rim`, or in the colour of the `sign` for growth. */
const pixelsWhere = (canvas, kind) =>
  canvas.evaluate((element, wanted) => {
    const { width, height } = element;
    const { data } = element.getContext("2d").getImageData(0, 0, width, height);
    const page = Number.parseInt(getComputedStyle(element).getPropertyValue("--page").slice(1), 16);
    let count = 0;
    for (let at = 0; at < width * height; at++) {
      const [red, green, blue, alpha] = data.subarray(at * 4, at * 4 + 4);
      const [x, y] = [at % width, Math.floor(at / width)];
      const onRim = x === 0 || y === 0 || x === width - 1 || y === height - 1;
      const colour = (red << 16) | (green << 8) | blue;
      const kinds = { drawn: true, rim: onRim, sign: colour === 0x2c7d12 };
      if (alpha > 0 && colour !== page && kinds[wanted]) count++;
    }
    return count;
  }, kind);

describe.skipIf(!BROWSER)("the page's pictures", () => {
  const { visit } = servedPage();
  const framesIn = async (page, ms) => {
    await page.evaluate("frameCount = 0");
    await page.clock.runFor(ms);
    return page.evaluate("frameCount");
  };

  test.each([
    ["no-preference", true],
    ["reduce", false],
  ])(
    "with reduced motion at %s, the mascot's moving is %s; hidden, it rests",
    async (reducedMotion, moves) => {
      const page = await visit("", { reducedMotion });
      await page.evaluate(COUNT_FRAMES);
      const mascot = page.locator(".mascot");
      await expect.poll(() => pixelsWhere(mascot, "drawn")).toBeGreaterThan(0);
      expect((await framesIn(page, 200)) > 5).toBe(moves);
      await mascot.evaluate((canvas) => canvas.style.setProperty("display", "none"));
      await expect.poll(() => framesIn(page, 100)).toBe(0);
    },
  );

  test("a thumbnail is drawn once it comes into view", async () => {
    const page = await visit("", { viewport: { width: 360, height: 640 } });
    await choose(page, "stages");
    const thumbnails = page.locator(".thumbnail");
    await expect.poll(() => pixelsWhere(thumbnails.first(), "drawn")).toBeGreaterThan(0);
    expect(await pixelsWhere(thumbnails.last(), "drawn")).toBe(0);
    await thumbnails.last().evaluate((canvas) => canvas.scrollIntoView());
    await expect.poll(() => pixelsWhere(thumbnails.last(), "drawn")).toBeGreaterThan(0);
  });

  test("gates on the border, with their last ticks showing, are not clipped", async () => {
    const text = stageText("XXXGXXX X.....X X.oo>.G X.....X XXXXXXX").replace(/life = 0\n$/, "life = 6");
    const page = await visit(`#${formatShareCode({ stage: parseStage(text) })}`, {
      reducedMotion: "no-preference",
    });
    const board = page.locator(".board canvas");
    await expect.poll(() => pixelsWhere(board, "drawn")).toBeGreaterThan(0);
    expect(await pixelsWhere(board, "rim")).toBe(0);
  });

  test.each(["no-preference", "reduce"])(
    "with reduced motion at %s, eating gets a sign that goes away",
    async (reducedMotion) => {
      const page = await visit(
        linkTo("XXXXXXXXXXX X.........X Xoo>+.....X X.........X XXXXXXXXXXX", "length = 9"),
        { reducedMotion },
      );
      const board = page.locator(".board canvas");
      await board.waitFor();
      await steer(page, "ArrowRight");
      await page.clock.runFor(700);
      expect(await pixelsWhere(board, "sign")).toBeGreaterThan(0);
      await page.clock.runFor(1000);
      expect(await pixelsWhere(board, "sign")).toBe(0);
    },
  );
});
