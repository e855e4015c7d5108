// The page in each engine, by keys and words alone, and on the real clock.
import { expect, onTestFinished, test } from "vitest";
import { formatShareCode } from "../../src/formats/share/share-code.js";
import { parseStage } from "../../src/formats/stage/stage-file.js";
import { BROWSER, serve } from "../support/browser.js";
import { FIREFOX, HAS_WEBKIT, openChromium, openFirefox, openWebKit } from "../support/other-browsers.js";
import { canRun } from "../support/skipping.js";
import { stageText } from "../support/stages.js";

/** The snake goes round through the gates until it is steered up, and then wins wherever it was. */
const STAGE = stageText("X###X #+++# G<ooG #...# X###X", "growth = 1", "Smoke");

for (const [name, installed, open, required] of [
  ["Chromium", BROWSER, openChromium, "REQUIRE_BROWSER"],
  ["Firefox", FIREFOX, openFirefox, "REQUIRE_FIREFOX"],
  ["WebKit", HAS_WEBKIT, openWebKit],
]) {
  test.runIf(canRun(installed, `the page in ${name}`, "it is not installed", required))(
    `in ${name} the page starts, opens a link, saves, reloads and steers`,
    async () => {
      const { address, stop } = await serve();
      onTestFinished(stop);
      const tab = await open();
      const sees = (wanted) => expect.poll(() => tab.evaluate("document.body.innerText")).toMatch(wanted);
      const painted = `[...document.querySelectorAll(".board canvas")].some((canvas) => canvas.width > 0 &&
        new Set(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data).size > 50)`;

      await tab.visit(address);
      await sees(/classic/i);
      await tab.visit(`${address}#${formatShareCode({ stage: parseStage(STAGE) })}`);
      await sees(/Smoke/);
      await sees(/Ready/i);
      await expect.poll(() => tab.evaluate(painted)).toBe(true);

      await tab.press("ArrowLeft");
      await sees(/(^|\s)(0\.5|[1-9][\d.]*) s/);
      await tab.press("p");
      await sees(/Paused/i);
      await tab.reload();
      await sees(/Smoke/);
      if (!/Paused/i.test(await tab.evaluate("document.body.innerText"))) await tab.press("Enter");
      await sees(/Paused/i);

      await tab.press("ArrowUp");
      await sees(/Stage cleared/i);
    },
  );
}
