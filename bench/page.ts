import { BROWSER, launchBrowser, serve } from "../test/support/browser.js";
import { sizesOf } from "../test/support/site.js";
import { percentile, report, rounded, sleep } from "./figures.js";

const NOTE_FRAMES = `
  window.frameTimes = [];
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) => request((time) => { frameTimes.push(time); draw(time); });`;

/** The page's size, and its frames while the autopilot plays classic/4. */
export async function page(): Promise<void> {
  const { first, all } = sizesOf("dist/web");
  report("the first load, gzipped", `${rounded(first / 1000)} KB`, "100");
  report("all of the page, gzipped", `${rounded(all / 1000)} KB`, "150");
  if (!BROWSER) return report("frames a second", "skipped: no Chromium or Chrome");
  const [browser, server] = await Promise.all([launchBrowser(), serve()]);
  try {
    const tab = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en-US" });
    await tab.addInitScript(NOTE_FRAMES);
    await tab.goto(server.address);
    await tab.click('[aria-label="Stage: previous"]');
    await tab.click("text=Watch the autopilot");
    await sleep(1000);
    await tab.evaluate("frameTimes.length = 0");
    await sleep(10_000);
    const times: number[] = await tab.evaluate("frameTimes");
    const gaps = times.slice(1).map((time, index) => time - (times[index] as number));
    const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
    report(
      "frames a second, 30 x 30",
      `${rounded(rate)}, longest gap ${rounded(percentile(gaps, 1))} ms`,
      "60",
    );
  } finally {
    server.stop();
    await browser.close();
  }
}
