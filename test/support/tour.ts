import { formatShareCode } from "../../src/formats/share/share-code.js";
import { parseStage } from "../../src/formats/stage/stage-file.js";
import { lines } from "./maps.js";
import { choose, drop, steer } from "./page.js";
import { LOOP, stageText } from "./stages.js";

export const LONG_NAME = "A stage whose name goes on and on and on";
const LONG_HINT = `Go straight on, and eat. ${"This hint is much longer than any that is built in. ".repeat(2)}`;
/** Won by going straight on. */
const STRAIGHT = `XXXXXXXXX ${"X.......X ".repeat(3)}X..+<oo.X ${"X.......X ".repeat(3)}XXXXXXXXX`;
const UNKNOWN_SYMBOLS = lines(
  "A 8 8 8 8 8 A",
  "8 9 9 9 9 9 8",
  "8 9 9 Q 9 9 8",
  "8 9 9 9 9 9 8",
  "A 8 8 8 8 8 A",
);

/** The tour begins here, in a campaign that was sent: a stage on the clock, with stars to earn, and a puzzle. */
export const TOUR_START = `#${formatShareCode({
  campaign: {
    name: { en: "Sent", ko: "Sent" },
    stages: ["clock", "turns"].map((pace) =>
      parseStage(`format = 3\npace = "${pace}"\npar = 1\n${stageText(STRAIGHT, "growth = 1", LONG_NAME)}`),
    ),
  },
})}`;

/** Opens every screen and dialog of the page without a reload, and awaits `look(name)` at each. */
export async function tour(page, look) {
  page.setDefaultTimeout(10_000);
  const at = async (name, selector) => {
    await page.waitForSelector(selector);
    await look(name);
  };
  const open = (address) => page.evaluate((hash) => location.assign(`#${hash}`), address);
  const go = async (address, selector) => {
    await open(address);
    await at(address || "title", selector);
  };
  const play = async (ms, ...keys) => {
    await steer(page, ...keys);
    await page.clock.runFor(ms);
  };
  const dialog = async (name) => {
    await at(name, "dialog[open]");
    await steer(page, "Escape");
    await page.waitForSelector("dialog", { state: "detached" });
  };

  await page.waitForSelector(".steered");
  await play(1500, "Space");
  await at("a clear", ".cleared [data-key=c]");
  await play(0, "c");
  await dialog("sharing");
  await play(1000, "v");
  await at("a replay", ".watched");
  await play(0, "q", "Enter");
  await play(2000, "ArrowLeft");
  await at("a solved puzzle", ".cleared [data-key=c]");
  await play(0, "Enter");
  await at("a victory", ".victory");
  await drop(page, "hinted.toml", `hint = "${LONG_HINT}"\n${stageText(STRAIGHT)}`);
  await at("a long hint", ".steered");
  await drop(page, "loop.toml", stageText(LOOP[0], "length = 99", "Loop"));
  await page.waitForSelector("h1:text('Loop')");
  await play(30_000, "Space");
  await play(0, "r");
  await at("the question before a restart", ".result");
  await drop(page, "yard.txt", UNKNOWN_SYMBOLS);
  await dialog("unknown symbols");

  await go("play/classic/1", ".steered");
  await play(12_000, "Space");
  await at("a death", ".fatal [data-key=c]");
  await drop(page, "notes.txt", "There is no map in this file.");
  await at("a notice over a result", ".notices button");
  await page.click(".notices button");
  await go("play/adventure/12", ".steered");
  await play(500, "Space");
  await play(0, "p");
  await at("a pause", "[data-key=r]");

  await go("puzzles", ".gallery");
  await go("play/puzzles/1", ".by-turns");
  await play(0, "ArrowDown");
  await at("a refused move", ".status .bad");

  await open("puzzles");
  await page.click("[data-id=new] .choice");
  await page.clock.runFor(5000);
  await page.waitForSelector(".by-turns");
  await play(2000, "i");
  await look("a new puzzle's hint");

  await go("daily", ".today-rows");
  await go("past-puzzles", "[data-id=earlier]");
  await open("daily");
  await page.click(".today-rows .choice");
  await page.waitForSelector(".steered");
  await play(60_000, "Space");
  await open("play/course/11");
  await page.waitForSelector(".steered");
  await play(500, "Space");
  await go("", "[data-id=daily] .value");
  await go("stages", ".classic-rows");
  await choose(page, "paste");
  await dialog("pasting");
  await page.click(".mine-rows .more");
  await page.clock.runFor(450);
  await at("one of My stages", "[data-id=rename]");
  await choose(page, "rename");
  await dialog("its name");
  await choose(page, "delete");
  await at("a notice over a menu", ".news");
  await page.clock.runFor(10_000);
  await go("deleted", ".menu .row");
  await go("send", "[data-id=send]");
  await go("records", "[data-id^=record]");
  await page.click("[data-id^=record] .choice");
  await at("a challenge", "[data-id=watch]");
  await go("stage/course/11", "[data-id=watch]");
  await choose(page, "watch");
  await at("the autopilot", ".watched");
  await go("settings", "[data-id=sound]");
  await go("keys", "[data-id=up]");

  await go("versus", "[data-id=arena]");
  await steer(page, "s", "a", "s", "d", "s", "d");
  await at("four players", "[data-id=player4] canvas");
  await steer(page, "Enter", "p");
  await at("a match", ".for-two");
  await play(200_000, "Space");
  await at("a round's end", ".carded [data-key=c]");

  await go("edit", ".editor");
  for (const panel of ["check", "settings", "share", "start"]) {
    await page.click(`.ed-tabs [data-icon=${panel}]`);
    await at(`the editor's ${panel}`, ".ed-panel");
  }
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await steer(page, "Space");
  await page.click(".ed-head [data-icon=back]");
  await dialog("leaving unsaved work");
}
