import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { App } from "../src/app/app.js";
import {
  builtInLevels,
  campaignOfStages,
  dailyLevel,
  type Level,
  stageOf,
} from "../src/app/campaigns/campaign.js";
import { daysBefore } from "../src/app/campaigns/days.js";
import { memoryStorage } from "../src/app/host.js";
import { newSoloGame } from "../src/app/play/new-games.js";
import { TitleScreen } from "../src/app/screens/title-screen.js";
import { autopilot } from "../src/autopilot/autopilot.js";
import { NO_GOALS } from "../src/engine/stage/design.js";
import { buildStage } from "../src/engine/stage/stage.js";
import { newGame, step } from "../src/engine/step.js";
import { formatMove } from "../src/formats/replay/moves.js";
import { playReplay, type Replay } from "../src/formats/replay/replay.js";
import { SPEEDS } from "../src/formats/replay/speed.js";
import { room } from "./boards.js";
import { median, report, rounded, sleep } from "./figures.js";
import { scratchFolder, snakegame, TimedProgram } from "./timed-program.js";

/** How many records, and the most ms that a screen may take with them. */
const SIZES = [
  [500, "100"],
  [5000, "300"],
] as const;
const SAVES = 20;
const SAVE_TICKS = 100_000;
const DOWN = "\x1b[B";

/** A cold process on a full data folder: from its launch to the title, and from Enter to the gallery and the daily. */
export async function menus(): Promise<void> {
  for (const [records, target] of SIZES) await menusWith(records, target);
}

async function menusWith(records: number, target: string): Promise<void> {
  const app = fullData(records);
  const home = scratchFolder();
  for (const name of app.host.storage.list()) writeFileSync(join(home, name), app.store.textOf(name) ?? "");
  const rows = new TitleScreen(app).view().rows.map(({ id }) => id);
  const times = { title: [] as number[], gallery: [] as number[], daily: [] as number[] };
  for (let run = 0; run < 22; run++) {
    const program = new TimedProgram(snakegame(), 80, 24, home);
    times.title.push((await program.writes()) - program.startedAt);
    const screen = run % 2 ? "gallery" : "daily";
    program.type(DOWN.repeat(screen === "gallery" ? rows.indexOf("stages") - 1 : rows.indexOf("daily")));
    await sleep(300);
    // The title counts the stars when the focus reaches Stages, so that key is timed too.
    const keys = screen === "gallery" ? [DOWN, "\r"] : ["\r"];
    let total = 0;
    for (const key of keys) total += await program.delayAfter(key);
    times[screen].push(total);
    await program.end();
  }
  report(`launch to the title, ${records} records`, `${rounded(median(times.title))} ms`, target);
  report("  then to the gallery", `${rounded(median(times.gallery))} ms`, target);
  report("  or to the daily", `${rounded(median(times.daily))} ms`, target);
}

/** Every built-in stage at every speed, past dailies for the rest, and long saves. */
function fullData(records: number): App {
  const storage = memoryStorage();
  const today = new Date().toISOString();
  const app = new App({ storage, language: "en", randomSeed: () => 1, timestamp: () => today });
  // A player who has cleared stages has settings. Without them, every launch would migrate the days of the streak.
  app.preferences.change({});
  for (const level of builtInLevels().filter((each) => stageOf(each).mission !== "endless")) {
    const replay = autopilotReplay(level);
    for (const tickMs of Object.values(SPEEDS)) app.records.submit(level, { ...replay, tickMs }, today);
  }
  for (let ago = 1; storage.list().length < records; ago++) {
    const level = dailyLevel(daysBefore(today, ago));
    const [replay, date] = [autopilotReplay(level), `${daysBefore(today, ago)}T12:00:00.000Z`];
    // A large folder gets records at several speeds, because the autopilot would take minutes to fill it game by
    // game.
    const speeds = Math.min(records / 500, records - storage.list().length);
    app.store.withOneListing(() => {
      for (let more = 0; more < speeds; more++)
        app.records.submit(level, { ...replay, tickMs: replay.tickMs + more }, date);
    });
  }
  const stage = buildStage(
    room(30, 15, { mission: { ...NO_GOALS, growth: 1 }, items: { growth: 0, poison: 0, life: 0 } }),
  );
  for (let seed = 0; seed < SAVES; seed++) {
    const opening = { stage, seed, moves: ".".repeat(SAVE_TICKS), tickMs: 90, forgiving: false };
    const game = newSoloGame(app, { campaign: campaignOfStages([stage]), index: 0 });
    app.saves.keep({ ...game, replay: { ...opening, final: playReplay(opening) }, steps: SAVE_TICKS });
  }
  return app;
}

function autopilotReplay(level: Level): Replay {
  const stage = stageOf(level);
  const seed = level.campaign.seed ?? stage.seed ?? 1;
  let [final, moves] = [newGame(stage, seed), ""];
  while (final.status === "playing" && final.tick < 2000) {
    final = step(final, autopilot(final));
    moves += formatMove(final.move);
  }
  return { stage, seed, moves, final, tickMs: SPEEDS.classic, forgiving: false };
}
