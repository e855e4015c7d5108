import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import iconv from "iconv-lite";
import sirv from "sirv";
import { describe, expect, test } from "vitest";
import { parseReplay } from "../../src/formats/replay/replay.js";
import { formatShareCode } from "../../src/formats/share/share-code.js";
import { BROWSER } from "../support/browser.js";
import { run, scratch, scratchFile } from "../support/command.js";
import { frozenReplays } from "../support/frozen.js";
import { CORNER, choose, drop, fingersOn, linkTo, PHONE, sees, servedPage, steer } from "../support/page.js";
import { EASY, LOOP, stageText } from "../support/stages.js";

if (!BROWSER) {
  if (process.env.REQUIRE_BROWSER)
    throw new Error("No Chromium or Chrome was found, and REQUIRE_BROWSER is set.");
  process.stderr.write(
    "\nSKIPPED the browser tests: no Chromium or Chrome was found. CHROME_PATH can name one.\n",
  );
}

describe.skipIf(!BROWSER)("in a browser", () => {
  const { visit, address } = servedPage();

  test("a classic stage is won by keys, announced, recorded, and shared as a link", async () => {
    const { json } = frozenReplays.find(({ name }) => name === "classic-1.json");
    const page = await visit("#play/classic/1", {
      permissions: ["clipboard-read", "clipboard-write"],
      seed: json.seed,
    });
    await sees(page, "Ready");
    await steer(page, "Space");
    for (const move of json.moves) {
      await steer(page, { U: "KeyW", R: "ArrowRight", D: "KeyJ", L: "ArrowLeft", ".": "Space" }[move]);
      await page.clock.runFor(500);
    }
    await page.clock.runFor(500);
    await sees(
      page,
      new RegExp(`Stage cleared You: ${json.final.tick} ticks.*stars.*New record!.* \\d of 3 stars`),
      "[role=status]",
    );
    await page.click("text=share");
    await page.click("text=Copy the link");
    await sees(page, "The link is copied");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(run(["replay", link, "--verify"]).stdout).toContain("Stage cleared");
    await page.goto(address());
    await choose(page, "stages", "records");
    await sees(page, `${json.final.tick} ticks`);
  });

  test("keys go by position under a Korean input method", async () => {
    const page = await visit(linkTo(...CORNER), { locale: "ko-KR" });
    await sees(page, "준비");
    for (const code of ["KeyW", "KeyD"])
      await page.evaluate((init) => dispatchEvent(new KeyboardEvent("keydown", init)), {
        key: "Process",
        code,
      });
    await page.clock.runFor(1000);
    await sees(page, "스테이지 클리어");
    expect(await page.getAttribute("html", "lang")).toBe("ko");
  });

  test("one bent swipe makes two turns before the finger lifts", async () => {
    const page = await visit(linkTo(...CORNER), PHONE);
    await sees(page, "swipe");
    const touch = await fingersOn(page);
    await touch("Start", [150, 350]);
    await touch("Move", [150, 310]);
    await page.waitForSelector("[aria-label=pause]");
    await touch("Move", [190, 310]);
    await page.clock.runFor(1000);
    await sees(page, "Stage cleared");
    expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);
  });

  test("on a phone the pad steers, and the board has the screen's own pixels", async () => {
    const page = await visit(linkTo(...CORNER), PHONE);
    await sees(page, "swipe");
    for (const direction of ["up", "right"]) await page.tap(`.pad > .${direction}`);
    await page.clock.runFor(1500);
    await sees(page, /Stage cleared[\s\S]*Autopilot: \d+ ticks[\s\S]*play again/i);
    expect(
      await page.$eval(".board canvas", (canvas) => canvas.width / canvas.getBoundingClientRect().width),
    ).toBeCloseTo(2);
  });

  test("a reload in mid-game offers to go on, and hiding the tab pauses", async () => {
    const page = await visit(linkTo(...LOOP));
    await sees(page, "Ready");
    await page.reload();
    await sees(page, "Ready");
    await steer(page, "Space");
    await page.clock.runFor(2500);
    await page.reload();
    await sees(page, "Paused");
    await page.goBack();
    await sees(page, /Continue\s+Trial/);
    await steer(page, "Enter");
    await sees(page, /gates\s+1\s+time\s+2\.5 s[\s\S]*Paused/);
    await steer(page, "Space");
    await sees(page, /^$/, "[role=status]");
    await page.evaluate(() =>
      Object.defineProperty(document, "hidden", { value: true }).dispatchEvent(new Event("visibilitychange")),
    );
    await sees(page, "Paused", "[role=status]");
  });

  test("every frozen replay ends as in Node, through the page and through the library", async () => {
    const page = await visit();
    // The library below plays them all. The page, which is slow to drive, leaves out most of a campaign.
    for (const { text, json } of frozenReplays.filter(({ name }) => !/^adventure-(?!12)/.test(name))) {
      const replay = parseReplay(text);
      await page.goto(`${address()}#${formatShareCode({ stage: replay.stage, replay })}`);
      await sees(page, `Challenge: ${replay.stage.design.name.en}`);
      await choose(page, "watch");
      await sees(page, new RegExp(`Tick \\d+ of ${json.final.tick}`));
      await steer(page, "Space", "Home");
      await sees(page, `Tick 0 of ${json.final.tick}`);
      await steer(page, "End");
      const { length, bestLength, growth, poison, gates } = json.final.score;
      expect(await page.locator(".score b").allInnerTexts()).toEqual([
        `${length} / ${bestLength}`,
        `${growth}`,
        `${poison}`,
        `${gates}`,
        `${json.final.tick / 2} s`,
      ]);
    }
    await page.goto("about:blank");
    const library = `data:text/javascript,${encodeURIComponent(readFileSync("dist/library.js", "utf8"))}`;
    const finals =
      await page.evaluate(`import(${JSON.stringify(library)}).then(({ parseStage, newGame, step }) =>
      ${JSON.stringify(frozenReplays.map(({ json }) => json))}.map(({ stage, seed, moves }) => {
        const directions = [...moves].map((move) => ({ U: "up", R: "right", D: "down", L: "left" })[move]);
        return { ...directions.reduce((game, direction) => step(game, direction), newGame(parseStage(stage.join("\\n")), seed)), stage: null };
      }))`);
    expect(finals).toMatchObject(frozenReplays.map(({ json }) => json.final));
  });

  test.each([
    ["no-preference", true],
    ["reduce", false],
  ])("with reduced motion at %s, gliding is %s; waiting draws nothing", async (reducedMotion, glides) => {
    const before =
      "const { drawImage } = CanvasRenderingContext2D.prototype; window.drawn = 0; CanvasRenderingContext2D.prototype.drawImage = function (...args) { drawn++; drawImage.apply(this, args); };";
    const page = await visit(linkTo(...LOOP), { reducedMotion, before });
    const framesIn = async (ms) => {
      await page.evaluate("drawn = 0");
      await page.clock.runFor(ms);
      return page.evaluate("drawn");
    };
    await sees(page, "Ready");
    await steer(page, "Space");
    expect((await framesIn(2000)) > 60).toBe(glides);
    await steer(page, "p");
    await framesIn(100);
    expect(await framesIn(5000)).toBe(0);
  });

  test("files open with the command's own messages, and names stay text", async () => {
    const page = await visit();
    const bad = scratchFile("bad.txt", "111111\n100001\n10001\n100001\n111111\n");
    await drop(page, "bad.txt", readFileSync(bad, "utf8"));
    const { stderr } = run(["sim", "bad.txt", "--autopilot"], { cwd: dirname(bad) });
    await sees(page, stderr.trim().replace("bad.txt:3:6:", "bad.txt, line 3, column 6:"));

    await choose(page, "stages");
    const name = "<img src=x onerror=alert(1)>똠";
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("text=Open a file")]);
    await chooser.setFiles(scratchFile("stage.toml", iconv.encode(stageText(...EASY, name), "cp949")));
    await sees(page, name, "h1");
    expect(await page.locator("img").count()).toBe(0);
  });

  test.each([
    [
      "blocked",
      'Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })',
      /blocks storage/,
    ],
    [
      "full",
      'Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }',
      /storage is full/,
    ],
    ["damaged", 'if (location.host) localStorage["snakegame/last.json"] ??= "{oops"', /damaged file/],
  ])("with storage %s it plays, and says so", async (state, before, notice) => {
    const page = await visit(linkTo(...EASY), { before });
    await sees(page, "Ready");
    await page.click("[data-key=space]");
    await page.clock.runFor(1500);
    await sees(page, "Stage cleared");
    if (state === "damaged") expect(await page.evaluate('localStorage["snakegame/last.json"]')).toBe("{oops");
    await sees(page, notice, "[role=alert]");
  });

  test("two tabs keep each other's records and settings", async () => {
    const first = await visit(linkTo(...EASY));
    const second = await first.context().newPage();
    await second.goto(address() + linkTo(...CORNER));
    for (const [page, keys] of [
      [first, ["KeyM", "Space"]],
      [second, ["ArrowUp", "ArrowRight"]],
    ]) {
      await sees(page, "Ready");
      await steer(page, ...keys);
      await page.clock.runFor(2000);
      await sees(page, "New record!");
    }
    await steer(second, "KeyQ");
    await choose(second, "settings", "forgiving");
    const stored = await first.evaluate(() => ({ ...localStorage }));
    expect(Object.keys(stored).filter((key) => key.includes("record-"))).toHaveLength(2);
    expect(JSON.parse(stored["snakegame/settings.json"])).toMatchObject({ muted: true, forgiving: true });
  });

  test("the static files work from a sub-folder, and offline after one visit", async () => {
    const site = scratch();
    run(["web", "--out", join(site, "games/snake")]);
    const host = createServer(sirv(site));
    await new Promise((resolve) => host.listen(0, "127.0.0.1", resolve));
    const page = await visit("", {
      address: `http://127.0.0.1:${host.address().port}/games/snake/`,
      serviceWorkers: "allow",
    });
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    host.close().closeAllConnections();
    await page.reload();
    await choose(page, "daily", "1970-01-01");
    await sees(page, /Daily 1970-01-01[\s\S]*Ready/);
  });
});
