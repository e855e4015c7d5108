import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { formatShareCode } from "../../src/formats/share/share-code.js";
import { parseStage } from "../../src/formats/stage/stage-file.js";
import { launchBrowser, serve } from "./browser.js";
import { stageText } from "./stages.js";

export const PHONE = {
  viewport: { width: 375, height: 667 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};
/** Won by turning up, then right. */
export const CORNER = ["XXXXXXX X.....X X..+..X X.<oo.X XXXXXXX", "growth = 1"];

export const linkTo = (...stage) => `#${formatShareCode({ stage: parseStage(stageText(...stage)) })}`;

export const sees = (page, wanted, selector = "body") =>
  expect.poll(() => page.locator(selector).innerText()).toMatch(wanted);

export async function steer(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Clicks menu rows by their ids, too slowly for a double click. */
export async function choose(page, ...ids) {
  for (const id of ids) {
    await page.click(`[data-id="${id}"] .choice`, { position: { x: 20, y: 20 } });
    await page.clock.runFor(450);
  }
}

export const drop = (page, name, text) =>
  page.evaluate(
    ([fileName, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], fileName));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [name, text],
  );

export async function middleOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return [x + width / 2, y + height / 2];
}

/**
 * Gives `touch(type, ...[x, y, id])`, which waits until the page has had the event. "Start" and "Move" take every finger
 * that is down, and "End" takes those that lift, or none for all. A finger's id is its place unless it is given.
 */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  return async (type, ...points) => {
    const touchPoints = points.map(([x, y, id], place) => ({ x, y, id: id ?? place }));
    await session.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
    // Moves are handed over with the next frame.
    if (type === "Move") await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
  };
}

/** One browser and one server for the tests around the call. */
export function servedPage() {
  let browser = null;
  let server = null;
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchBrowser(), serve()]);
  });
  afterAll(async () => {
    server?.stop();
    await browser?.close();
  });

  /**
   * Opens the page. Without `realTime` its clock is made up, and stands still until `page.clock.runFor`. Every seed that it
   * draws is `seed`, since on a random one poison or a gate now and then lies in a test's way; `seed: null` leaves it to
   * chance. No error or foreign request may occur.
   */
  async function visit(
    fragment = "",
    { before, realTime, seed = 1, address = server.address, ...options } = {},
  ) {
    // Drawing every frame of made-up time, and keeping the page for offline play, are slow. Their tests ask for them.
    const quick = { reducedMotion: "reduce", serviceWorkers: "block" };
    const context = await browser.newContext({ locale: "en-US", ...quick, ...options });
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    if (!realTime) {
      await context.clock.install({ time: 0 });
      await context.clock.pauseAt(3_600_000);
    }
    if (seed !== null)
      await context.addInitScript(`crypto.getRandomValues = (numbers) => numbers.fill(${seed})`);
    if (before) await context.addInitScript(before);
    const page = await context.newPage();
    await page.goto(address + fragment);
    await page.waitForSelector("main");
    return page;
  }
  return { visit, address: () => server.address };
}
