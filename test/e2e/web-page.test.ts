// What a browser makes of a served or written site: its worker, its stages, and plain HTTP.
import { readdirSync, readFileSync, renameSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { formatShareCode } from "../../src/formats/share/share-code.js";
import { parseStage } from "../../src/formats/stage/stage-file.js";
import { BROWSER, launchBrowser } from "../support/browser.js";
import { run, scratch, scratchFile } from "../support/command.js";
import { staticHost } from "../support/site.js";
import { canRun } from "../support/skipping.js";
import { EASY, stageText } from "../support/stages.js";

const controlled = (page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
const stageNames = async (page) =>
  JSON.parse(await page.textContent("#site-stages")).map((text) => parseStage(text).design.name.en);
/** The names of those that come. */
const fetchable = (page, names) =>
  page
    .evaluate(
      (all) =>
        Promise.all(
          all.map((name) =>
            fetch(name).then(
              ({ ok }) => (ok ? [name] : []),
              () => [],
            ),
          ),
        ),
      names,
    )
    .then((found) => found.flat());

function write(folder, ...names) {
  const files = names.map((name) => scratchFile("stage.toml", stageText(...EASY, name)));
  expect(run(["web", ...files, "--out", folder]).status).toBe(0);
}

describe.runIf(canRun(BROWSER, "the site's tests", "no Chromium or Chrome was found", "REQUIRE_BROWSER"))(
  "a site",
  () => {
    let browser = null;
    beforeAll(async () => {
      browser = await launchBrowser();
    });
    afterAll(() => browser?.close());

    async function visit(folder) {
      const host = await staticHost(folder);
      const context = await browser.newContext({ locale: "en-US" });
      onTestFinished(() => context.close().finally(host.stop));
      const page = await context.newPage();
      await page.goto(host.address);
      await page.waitForSelector("main");
      return { page, host };
    }

    test("shows changed stages at once, keeps them as text, and is whole offline", async () => {
      const folder = scratch();
      const name = "</script><img src=x><!-- $& 뱀";
      write(folder, "First");
      const { page, host } = await visit(folder);
      await controlled(page);
      write(folder, name, "Second");
      for (const cut of [() => {}, host.stop]) {
        cut();
        await page.reload();
        await page.waitForSelector("main");
        expect(await stageNames(page)).toEqual([name, "Second"]);
        expect(await page.locator("img[src=x]").count()).toBe(0);
      }
      const files = readdirSync(folder).filter((file) => !["offline.js", "licenses.txt"].includes(file));
      expect(await fetchable(page, files)).toEqual(files);
    });

    test("copies a link over plain HTTP", async () => {
      const context = await browser.newContext({ locale: "en-US" });
      onTestFinished(() => context.close());
      // A name that is not loopback's, answered from the files and never from a network.
      await context.route("**", (route) =>
        route.fulfill({
          path: join("dist/web", new URL(route.request().url()).pathname.replace(/\/$/, "index.html")),
        }),
      );
      const page = await context.newPage();
      await page.goto(`http://snake.test/#${formatShareCode({ stage: parseStage(stageText(...EASY)) })}`);
      expect(await page.evaluate(() => typeof navigator.clipboard)).toBe("undefined");
      await page.getByText("Ready").first().waitFor();
      await page.keyboard.press("Space");
      await expect
        .poll(() => page.keyboard.press("c").then(() => page.innerText("body")), { interval: 200 })
        .toMatch(/copied/i);

      const other = await context.newPage();
      await other.setContent("<textarea></textarea>");
      await other.press("textarea", "ControlOrMeta+v");
      expect(await other.inputValue("textarea")).toMatch(/^http:\/\/snake\.test\/#snake\dr-/);
    });

    test("takes a new release only when it is whole, and an open tab keeps its own files", async () => {
      const folder = scratch();
      write(folder);
      const { page, host } = await visit(folder);
      await controlled(page);
      const read = (file) => readFileSync(join(folder, file), "utf8");
      const version = /name="version" content="(\w+)"/.exec(read("index.html"))[1];
      const sheet = /style-\w+\.css/.exec(read("index.html"))[0];
      const styles = read(sheet);
      const update = () =>
        page.evaluate(async () => {
          const registration = await navigator.serviceWorker.ready;
          await registration.update();
          const worker = registration.installing ?? registration.active;
          while (!["redundant", "activated"].includes(worker.state))
            await new Promise((resolve) => worker.addEventListener("statechange", resolve));
          return worker.state;
        });

      renameSync(join(folder, sheet), join(folder, "style-NEXT.css"));
      for (const file of ["index.html", "offline.js"])
        writeFileSync(
          join(folder, file),
          read(file).replaceAll(version, "next-version").replace(sheet, "style-NEXT.css"),
        );
      truncateSync(join(folder, "style-NEXT.css"), 100);
      await update();
      expect((await page.evaluate(() => caches.keys())).join()).not.toContain("next-version");

      writeFileSync(join(folder, "style-NEXT.css"), styles);
      expect(await update()).toBe("activated");
      host.stop();
      expect(await fetchable(page, [sheet])).toEqual([sheet]);
      await page.reload();
      await page.waitForSelector("main");
      expect(await page.getAttribute("[name=version]", "content")).toBe("next-version");
    });
  },
);
