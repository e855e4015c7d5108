import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { BROWSER, launchBrowser, serve } from "../test/support/browser.js";
import { median, percentile, report, rounded, sleep } from "./figures.js";

const CPU_SLOWDOWN = 4;
/** Lighthouse's "slow 4G": 1.6 Mbit/s, and 150 ms for a round trip. */
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const FIRST_VISITS = 5;
const MEASURED_MS = 10_000;
const MOST_ROUNDS = 30;

/**
 * Notes the script time of each frame: the drawing, and all that the game's timers and keys did since the last frame.
 * The clock stops in a microtask, so that Preact's rendering is counted. After each timer, the person turns right.
 */
const WATCH_AND_STEER = `
  window.noted = [];
  const [request, wait] = [requestAnimationFrame, setTimeout];
  let [turns, scriptMs] = [0, 0];
  const timed = (work, then) => {
    const start = performance.now();
    work();
    queueMicrotask(() => {
      scriptMs += performance.now() - start;
      then?.();
    });
  };
  window.requestAnimationFrame = (draw) => request((time) => timed(() => draw(time), () => {
    if (document.querySelectorAll(".player:not(.out)").length === 4) noted.push([time, scriptMs]);
    scriptMs = 0;
  }));
  window.setTimeout = (wake, ms) => wait(() => timed(() => {
    wake();
    const key = "Arrow" + ["Up", "Right", "Down", "Left"][turns++ % 4];
    if (document.querySelector(".player:not(.out)")) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code: key, bubbles: true }));
  }), ms);`;

/** The page's size, its first visit, and its frames in a match of four at `wild` on a slow machine. */
export async function page(): Promise<void> {
  const sizes = readdirSync("dist/web").map((name) => gzipSync(readFileSync(`dist/web/${name}`)).length);
  report(
    "the page and its site, gzipped",
    `${rounded(sizes.reduce((sum, size) => sum + size) / 1000)} KB`,
    "250",
  );
  if (!BROWSER) return report("script time a frame", "skipped: no Chromium or Chrome");
  const [browser, server] = await Promise.all([launchBrowser(), serve()]);
  try {
    const visits: number[] = [];
    while (visits.length < FIRST_VISITS) visits.push(await msToTitle(browser, server.address));
    report("the title at 1.6 Mbit/s, slow CPU", `${rounded(median(visits) / 1000)} s`, "2.5");
    let measuredMs = 0;
    const scriptTimes: number[] = [];
    for (let round = 0; round < MOST_ROUNDS && measuredMs < MEASURED_MS; round++) {
      const tab = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en-US" });
      await tab.addInitScript(WATCH_AND_STEER);
      await tab.goto(server.address);
      const frames = await framesOfRound(tab);
      measuredMs += (frames.at(-1)?.[0] ?? 0) - (frames[0]?.[0] ?? 0);
      scriptTimes.push(...frames.slice(1).map(([, ms]) => ms));
      await tab.close();
    }
    const mean = scriptTimes.reduce((sum, ms) => sum + ms, 0) / scriptTimes.length;
    report("script time a frame, four snakes", `${rounded(mean)} ms on average`, "8");
    report(
      "  median, and 95th percentile",
      `${rounded(median(scriptTimes))}, ${rounded(percentile(scriptTimes, 0.95))} ms`,
    );
  } finally {
    server.stop();
    await browser.close();
  }
}

/** Times a visit with an empty cache, from the request to the frame after the one that draws the title. */
async function msToTitle(browser: Browser, address: string): Promise<number> {
  const tab = await browser.newPage({ viewport: { width: 375, height: 667 }, locale: "en-US" });
  const session = await tab.context().newCDPSession(tab);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await tab.addInitScript(`
    window.titleAt = new Promise((resolve) => {
      const look = () => requestAnimationFrame(document.querySelector("main") ? () => resolve(performance.now()) : look);
      requestAnimationFrame(look);
    });`);
  await tab.goto(address);
  const ms = await tab.evaluate<number>("titleAt");
  await tab.close();
  return ms;
}

type Frame = readonly [time: number, scriptMs: number];

/** Records the frames of a round against three hard rivals, for as long as all four snakes live. */
async function framesOfRound(tab: Page): Promise<Frame[]> {
  const stepBackTo = async (row: string, value: string): Promise<void> => {
    const line = tab.locator(`[data-id="${row}"]`);
    await line.locator(".choice").focus();
    for (let step = 0; step < 5 && !(await line.innerText()).toLowerCase().includes(value); step++)
      await tab.keyboard.press("ArrowLeft");
    if (!(await line.innerText()).toLowerCase().includes(value)) throw new Error(`${row} has no ${value}`);
  };
  await tab.waitForSelector("main");
  await tab.keyboard.press("v");
  for (const row of ["player2", "player3", "player4"]) await stepBackTo(row, "hard");
  await stepBackTo("speed", "wild");
  const session = await tab.context().newCDPSession(tab);
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await tab.click(".row.primary .choice");
  const isDone = `document.querySelector(".player.out, .result") || noted.at(-1)?.[0] - noted[0]?.[0] > ${MEASURED_MS}`;
  for (let waited = 0; waited < 3 * MEASURED_MS && !(await tab.evaluate(`Boolean(${isDone})`)); waited += 500)
    await sleep(500);
  return tab.evaluate("noted");
}
