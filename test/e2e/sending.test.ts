// A game that is sent as a file, a code or a link, from the sender's keys to the friend's.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { parseShareCode } from "../../src/formats/share/share-code.js";
import { BROWSER } from "../support/browser.js";
import { run, scratch, scratchFile } from "../support/command.js";
import { FROZEN } from "../support/frozen.js";
import { choose, linkTo, sees, servedPage } from "../support/page.js";
import { canRun } from "../support/skipping.js";
import { EASY, stageText } from "../support/stages.js";
import { launch } from "../support/terminal.js";

/** The item lies in a dead end, and there is another to eat after it. */
const TRAP = `name = "Trap"
gates = "none"
map = '''
XXXXXXXXX
XXXXXXXXX
X+.<oo.+X
XXXXXXXXX
XXXXXXXXX
'''
mission = { growth = 2 }
items = { growth = 0, poison = 0, life = 0 }
`;

test("share writes a page that the commands read again, over an earlier one and no other file", () => {
  const file = join(scratch(), "gift.HTML");
  const replay = `${FROZEN}/replays-1/classic-1.json`;
  for (const target of ["course/2", replay]) {
    expect(run(["share", target, "--out", file])).toMatchObject({ status: 0, stderr: "" });
    expect(run(["share", file]).stdout).toBe(run(["share", target]).stdout);
  }
  expect(run(["replay", file, "--verify"]).status).toBe(0);
  const own = scratchFile("mine.html", "<!doctype html><p>Mine");
  expect([run(["share", "course/2", "--out", own]).status, readFileSync(own, "utf8").length]).toEqual([
    1, 22,
  ]);
});

test("the first page that was sent still opens", () => {
  expect(run(["share", `${FROZEN}/sent-page-1.html`]).stdout).toBe(run(["share", "course/2"]).stdout);
});

test("share warns of a stage that cannot be cleared, alone or in a campaign, and still gives its code", () => {
  const folder = scratch();
  writeFileSync(join(folder, "1.toml"), stageText(...EASY));
  writeFileSync(join(folder, "2.toml"), TRAP);
  for (const target of [join(folder, "2.toml"), folder])
    expect(run(["share", target])).toEqual({
      status: 0,
      stdout: expect.stringMatching(/^snake1[sc]-\S+\n$/),
      stderr: '"Trap" cannot be cleared, however you play.\n',
    });
});

test("the terminal copies such a stage only when it is asked again", async () => {
  const terminal = launch(["play", scratchFile("trap.toml", TRAP), "--speed", "20"]);
  await terminal.sees("Ready");
  await terminal.press(" ", "c code");
  await terminal.press("c", /"Trap" cannot be cleared.*Copy again/);
  expect(terminal.output).not.toContain("\x1b]52");
  await terminal.press("c", "Copied");
});

describe.runIf(canRun(BROWSER, "the tests of sending", "no Chromium or Chrome was found", "REQUIRE_BROWSER"))(
  "the page",
  () => {
    const { visit } = servedPage();
    const permissions = ["clipboard-read", "clipboard-write"];
    const waysOn = async (page) =>
      (await page.locator(".ways button").allInnerTexts()).map((text) => text.split("\n")[0]);
    const fromDisk = (file, fragment = "") => visit(fragment, { address: pathToFileURL(file).href });

    async function downloadFrom(page) {
      const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
      const file = join(scratch(), download.suggestedFilename());
      await download.saveAs(file);
      return file;
    }

    test("on loopback offers a file first, which plays from a disk and can be sent on from there", async () => {
      const sender = await visit(linkTo(...EASY, "Unsent name"));
      await sender.goto(sender.url().replace(/#.*/, "#stage/course/2"));
      await choose(sender, "share");
      expect(await waysOn(sender)).toEqual(["Download as a file", "Copy the code", "Copy the link"]);
      await sees(sender, "only on this computer", "dialog");
      const name = run(["convert", "course/2"]).stdout.match(/en = "(.*?)"/)[1];
      const file = await downloadFrom(sender);
      expect(readFileSync(file, "utf8")).not.toMatch(/Unsent name|127\.0\.0\.1:|<link rel="manifest"/);

      const friend = await fromDisk(file);
      await sees(friend, new RegExp(`${name}[\\s\\S]*Ready`));
      await friend.goto(`${pathToFileURL(file)}#stage/course/3`);
      await choose(friend, "share");
      expect(await waysOn(friend)).toEqual(["Download as a file", "Copy the code"]);
      await sees(friend, "only on this device", "dialog");
      expect(run(["share", await downloadFrom(friend)]).stdout).toBe(run(["share", "course/3"]).stdout);
    });

    test("that the command wrote opens its challenge, again after a reload", async () => {
      const file = join(scratch(), "beat.html");
      run(["share", `${FROZEN}/replays-1/classic-1.json`, "--out", file]);
      const friend = await fromDisk(file);
      await sees(friend, "71 ticks");
      await friend.reload();
      await sees(friend, "71 ticks");
    });

    test("opens a pasted link, and warns before that stage is sent on", async () => {
      const code = run(["share", scratchFile("trap.toml", TRAP)]).stdout.trim();
      const page = await visit("#stages", { permissions });
      await choose(page, "paste");
      for (const [pasted, answer] of [
        ["hello", /no code in this/],
        [code.slice(0, -5), /damaged/],
        [`Try it!\nhttps://example.org/#${code.replace(/.{50}/g, "$&\n")}`, /Trap[\s\S]*Ready/],
      ]) {
        await page.fill("dialog textarea", pasted);
        await page.keyboard.press("Enter");
        await sees(page, answer);
      }
      await page.keyboard.press("Space");
      await page.clock.runFor(5000);
      await page.keyboard.press("c");
      await sees(page, '"Trap" cannot be cleared', "dialog");
      await page.keyboard.press("ArrowDown");
      await page.keyboard.press("Enter");
      await sees(page, "The code is copied");
      const copied = await page.evaluate(() => navigator.clipboard.readText());
      expect(parseShareCode(copied).stage.design.name.en).toBe("Trap");

      await page.keyboard.press("q");
      await page.waitForSelector('[data-id="stages"]');
      await page.keyboard.press("ControlOrMeta+v");
      await sees(page, "Challenge: Trap");

      await page.goto(page.url().replace(/#.*/, "#stages"));
      await choose(page, "paste");
      await page.fill("dialog textarea", copied);
      await page.keyboard.press("Enter");
      await sees(page, "Challenge: Trap");
    });

    test("installed from Safari, with no data, says how to bring that over", async () => {
      await sees(await visit("", { before: "navigator.standalone = true" }), /Safari's data.*Export my data/);
    });
  },
);
