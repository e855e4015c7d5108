// The page as an app: its history, its pointers, its notices and its links.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseReplay } from "../../src/formats/replay/replay.js";
import { findShareCode } from "../../src/formats/share/find-share-code.js";
import { formatShareCode, parseShareCode } from "../../src/formats/share/share-code.js";
import { BROWSER } from "../support/browser.js";
import { frozenReplays } from "../support/frozen.js";
import { CORNER, choose, linkTo, PHONE, sees, servedPage, steer } from "../support/page.js";
import { EASY, LOOP } from "../support/stages.js";

const replay = parseReplay(frozenReplays.find(({ name }) => name === "classic-1.json").text);
const CHALLENGE = `#${formatShareCode({ replay })}`;
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const isAt = (page, hash) =>
  expect.poll(() => page.evaluate(() => location.hash.replace(/@\w{16}$/, "@ID"))).toBe(hash);

describe.skipIf(!BROWSER)("the page", () => {
  const { visit, address } = servedPage();

  test("Back, Forward and a reload move among screens, and Back saves a game", async () => {
    const page = await visit();
    await choose(page, "stages", "course/2");
    await isAt(page, "#play/course/2@ID");
    await steer(page, "Space");
    await page.clock.runFor(1000);
    await page.goBack();
    await sees(page, "Stages", "h1");
    await page.goForward();
    await sees(page, /1 s[\s\S]*Paused/);
    await page.reload();
    await sees(page, /Pillars[\s\S]*1 s[\s\S]*Paused/);
    await steer(page, "q");
    await isAt(page, "#stages");
    await page.goBack();
    await sees(page, /Continue\s+Pillars/);
    await isAt(page, "");
    await page.goForward();
    await sees(page, "Stages", "h1");
  });

  test("two tabs each reload their own game, and one that was left behind follows the other", async () => {
    const first = await visit();
    await first.goto(`${address()}#play/course/2`);
    await sees(first, /seed 1\b/);
    const second = await first.context().newPage();
    const pauseAfter = async (page, ms) => {
      await sees(page, /Ready|Paused/);
      await steer(page, "Space");
      await page.clock.runFor(ms);
      await steer(page, "p");
    };
    await pauseAfter(first, 1000);
    await second.goto(`${address()}#play/course/3`);
    await pauseAfter(second, 500);
    await first.reload();
    await sees(first, /Course 2\/14[\s\S]*\s1 s[\s\S]*Paused/);
    await second.goto(first.url());
    await sees(second, "Course 2/14");
    await pauseAfter(second, 1000);
    await sees(first, /Course 2\/14[\s\S]*\s2 s[\s\S]*Paused/);
  });

  test("a stage's link stays in the address bar, and a reload keeps its seed", async () => {
    const link = linkTo(...CORNER);
    const page = await visit(link);
    await sees(page, /seed \d+/);
    const [seed] = /seed \d+/.exec(await page.innerText("header"));
    await page.reload();
    await sees(page, seed);
    await isAt(page, link);
  });

  test("a challenge's link outlasts a reload and a race, and an unknown address is the title", async () => {
    const page = await visit(CHALLENGE);
    await choose(page, "main");
    await page.reload();
    await sees(page, /Ready[\s\S]*Ghost: 71 ticks/);
    await page.goBack();
    await sees(page, "Challenge: Open field");
    await isAt(page, CHALLENGE);
    await page.goto(`${address()}#stage/course/99`);
    await sees(page, /How to play/i);
    await isAt(page, "");
  });

  test("Forward finds a match as Back left it, and a reload keeps its players and arena", async () => {
    const page = await visit("#versus");
    await choose(page, "player3", "arena", "main");
    await page.clock.runFor(2100);
    const arena = await page.innerText("h1");
    expect(arena).not.toBe("Town Square");
    await page.goBack();
    await sees(page, "Versus", "h1");
    await page.goForward();
    await sees(page, /0\.5 s[\s\S]*Paused/);
    await page.reload();
    await sees(page, new RegExp(`${arena}[^]*You[^]*Easy 1[^]*Easy 2`));
  });

  test("arrows move about the gallery as it is laid out, and a held one stays on its screen", async () => {
    const page = await visit("#stages", { viewport: { width: 500, height: 700 } });
    const focus = () => page.getAttribute(".focused", "data-id");
    const visited = [];
    for (const key of ["Right", "Down", "Down", "Right", "Down", "Up", "Left"]) {
      await steer(page, `Arrow${key}`);
      visited.push(await focus());
    }
    expect(visited.join(" ")).toBe("classic/2 classic/4 course/1 course/2 course/5 course/2 course/1");
    await page.keyboard.down("ArrowRight");
    await page.goBack();
    await page.waitForSelector(".title");
    await page.keyboard.down("ArrowRight");
    expect(await focus()).toBe("main");
    await sees(page, /Speed\s+classic/);
  });

  test("a double click stays on its screen, and counts twice on a stepper", async () => {
    const page = await visit("", { viewport: { width: 400, height: 700 } });
    await page.dblclick("[data-id=speed] .right");
    await sees(page, /Speed\s+fast/);
    await page.dblclick("[data-id=stages]");
    await sees(page, "Stages", "h1");
  });

  test("the slider keeps a drag through the replay's end, and play goes on from there", async () => {
    const page = await visit(CHALLENGE);
    await choose(page, "watch");
    const { x, y, width, height } = await page.locator("[type=range]").boundingBox();
    await page.mouse.move(x + 8, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width + 20, y);
    await sees(page, "Stage cleared");
    await page.mouse.move(x + width / 2, y);
    await page.clock.runFor(1000);
    await sees(page, /Tick 3[56] of 71/);
    await page.mouse.up();
    await page.clock.runFor(1100);
    await sees(page, /Tick 3[78] of 71/);
  });

  test("good news goes away, and trouble stays", async () => {
    const page = await visit("#stage/course/1", CLIPBOARD);
    await choose(page, "share");
    await page.click("text=Copy the link");
    await sees(page, "The link is copied.", "[role=alert]");
    await page.clock.fastForward(4000);
    await sees(page, /^$/, "[role=alert]");
    await page.goto(`${address()}#snake1s-oops`);
    await sees(page, "damaged", "[role=alert]");
    await page.clock.fastForward(60_000);
    await sees(page, "damaged", "[role=alert]");
    await page.click("text=Dismiss");
    await sees(page, /^$/, "[role=alert]");
  });

  test("a phone shares the daily's lines through its share sheet, and is silent if that is cancelled", async () => {
    const before = `navigator.share = async (data) => {
      window.shared = data.text;
      throw new DOMException("", "AbortError");
    }`;
    const page = await visit("#play/daily/1970-01-01/1", { ...PHONE, before });
    await page.tap("[data-key=space]");
    await page.clock.runFor(20_000);
    await page.tap("[data-key=c]");
    await page.clock.runFor(450);
    await page.tap("text=Send the link");
    await expect
      .poll(() => page.evaluate("window.shared"))
      .toMatch(/1970-01-01\n[\s\S]*\nhttp\S+#snake1r-\S+$/);
    await sees(page, /^$/, "[role=alert]");
  });

  test("a link too long for a chat says so, and its file opens the same stage", async () => {
    const cellAt = (x, y) =>
      x % 149 && y % 149 && (y < 3 || Math.sin(x * x * 7 + y * y * y) < 0.5) ? "." : "X";
    const rows = Array.from({ length: 150 }, (_, y) =>
      Array.from({ length: 150 }, (_, x) => cellAt(x, y)).join(""),
    );
    const page = await visit(linkTo(rows.with(1, `X...<oo${".".repeat(142)}X`).join(" "), "growth = 1"));
    await sees(page, "Ready");
    await steer(page, "q");
    await choose(page, "stages");
    await page.click(".mine-rows .more");
    await page.clock.runFor(450);
    await choose(page, "share");
    await sees(page, /this has \d{4} characters/, "dialog");
    const [file] = await Promise.all([page.waitForEvent("download"), page.click("text=Download as a file")]);
    expect(parseShareCode(findShareCode(readFileSync(await file.path(), "utf8"))).stage.width).toBe(150);
    expect(await page.locator("dialog").count()).toBe(0);
  });

  test("a stage is renamed in a dialog whose keys are its own", async () => {
    const page = await visit(linkTo(...EASY));
    await sees(page, "Ready");
    await steer(page, "q");
    await choose(page, "stages");
    await page.click(".mine-rows .more");
    await page.clock.runFor(450);
    await choose(page, "rename");
    await page.keyboard.type("q m <b>\n");
    await sees(page, "q m <b>", "h1");
    await steer(page, "Enter");
    await page.keyboard.type("other");
    await steer(page, "Escape");
    await page.waitForSelector("dialog", { state: "detached" });
    await sees(page, "q m <b>", "h1");
  });

  test("a tick changes only the figures that it moves", async () => {
    const page = await visit(linkTo(...LOOP), { reducedMotion: "no-preference" });
    await sees(page, "Ready");
    await steer(page, "Space");
    await page.clock.runFor(600);
    await page.evaluate(() => {
      window.changes = [];
      new MutationObserver((records) => changes.push(...records.map(({ type }) => type))).observe(document, {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      });
    });
    await page.clock.runFor(2000);
    expect(new Set(await page.evaluate("changes"))).toEqual(new Set(["characterData"]));
  });
});
