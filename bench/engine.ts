import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { App } from "../src/app/app.js";
import { campaignOfStages } from "../src/app/campaigns/campaign.js";
import { memoryStorage } from "../src/app/host.js";
import { playLevel } from "../src/app/play/open-game.js";
import { autopilot } from "../src/autopilot/autopilot.js";
import type { Game } from "../src/engine/game.js";
import type { Direction } from "../src/engine/grid.js";
import { DEFAULT_GATES, NO_GOALS } from "../src/engine/stage/design.js";
import { buildStage, type Stage } from "../src/engine/stage/stage.js";
import { newGame, step } from "../src/engine/step.js";
import { formatReplay, MAX_REPLAY_TICKS, parseReplay, playReplay } from "../src/formats/replay/replay.js";
import { formatStage } from "../src/formats/stage/stage-file.js";
import type * as library from "../src/library.js";
import { GameProgram } from "../src/terminal/game/game-program.js";
import { Theme } from "../src/terminal/theme.js";
import { Canvas, Painter } from "../src/terminal/tty/canvas.js";
import { room } from "./boards.js";
import { median, report, rounded, timed } from "./figures.js";
import { releaseBuild } from "./release.js";

type Library = Pick<typeof library, "parseStage" | "newGame" | "step">;

const FRESH_RUNS = 21;
const GAMES = 2000;
const TICKS_A_GAME = 200;

/**
 * Times the built library's `step` beside the release's. The snake goes round a 20 x 2 track on an endless 30 x 30 board,
 * while items and gates come and go. Each run is a new process, so the time includes the code's warming up.
 */
export function stepping(): void {
  const release = releaseBuild();
  const text = formatStage(room(30, 15, { mission: "endless", gates: { ...DEFAULT_GATES, after: 0 } }));
  const lap: Direction[] = ["down", ...Array(20).fill("right"), "up", ...Array(20).fill("left")];
  const msInFreshProcess = (folder: string): number => {
    const program = `
      import * as built from ${JSON.stringify(pathToFileURL(resolve(folder, "library.js")))};
      console.log((${timeLaps})(built, ...${JSON.stringify([text, lap, GAMES, TICKS_A_GAME])}));`;
    return Number(execFileSync(process.execPath, ["--input-type=module"], { input: program }));
  };
  const folders = release ? ["dist", release] : ["dist"];
  const runs = Array.from({ length: FRESH_RUNS }, () => folders.map(msInFreshProcess));
  const rate = (which: number): number =>
    (GAMES * TICKS_A_GAME) / 1000 / median(runs.map((run) => run[which] as number));
  report("step, millions a second", rounded(rate(0)));
  if (release)
    report("  as a part of 1469351's", `${rounded(rate(0) / rate(1))} (${rounded(rate(1))} M)`, "0.8");
}

/** A game that ends early, or whose snake changes its length, gives way to a new one. */
function timeLaps(built: Library, text: string, lap: Direction[], games: number, ticks: number): number {
  const { parseStage, newGame, step } = built;
  const stage = parseStage(text);
  const start = performance.now();
  let seed = 0;
  let game = newGame(stage, seed++);
  for (let count = 0; count < games * ticks; count++) {
    game = step(game, lap[game.tick % lap.length]);
    if (game.status !== "playing" || game.snake.length !== 15 || game.tick === ticks)
      game = newGame(stage, seed++);
  }
  return performance.now() - start;
}

const SIZES = [
  [30, 15],
  [95, 150],
  [256, 150],
  [256, 30_000],
] as const;

export function growth(): void {
  const stages = SIZES.map(([side, length]) => buildStage(room(side, length)));
  const row = (what: string, figures: number[]): void =>
    report(what, figures.map((figure) => rounded(figure).padEnd(14)).join(""));
  report("side, length", SIZES.map((size) => size.join(", ").padEnd(14)).join(""));
  const games = stages.map(autopilotGame);
  const each = (all: Game[], work: (game: Game, index: number) => unknown): number =>
    timed(() => all.forEach(work), 3) / all.length;
  row(
    "a tick, microseconds",
    games.map((all) => 1000 * each(all, (game, index) => step(game, all[index + 1]?.move))),
  );
  row(
    "an autopilot move, ms",
    games.map((all) => each(all, autopilot)),
  );
  row("a frame at 80 x 24, ms", stages.map(frameMs));
  const replays = [
    [30, 15, 500],
    [95, 80, 5000],
    [256, 150, MAX_REPLAY_TICKS],
  ] as const;
  for (const [side, length, ticks] of replays) {
    const stage = buildStage(
      room(side, length, { mission: { ...NO_GOALS, ticks }, items: { growth: 0, poison: 0, life: 0 } }),
    );
    const opening = { stage, seed: 1, moves: ".".repeat(ticks), tickMs: 500, forgiving: false };
    const text = formatReplay({ ...opening, final: playReplay(opening) });
    report(`opening ${ticks} ticks (${side}, ${length}), ms`, rounded(timed(() => parseReplay(text), 3)));
  }
}

function autopilotGame(stage: Stage): Game[] {
  const games = [newGame(stage, 1)];
  for (
    let game = games[0] as Game;
    game.tick < (stage.start.snake.length > 1000 ? 100 : 300);
    games.push(game)
  ) {
    game = step(game, autopilot(game));
    if (game.status !== "playing") break;
  }
  return games;
}

function frameMs(stage: Stage): number {
  const app = new App({ storage: memoryStorage(), language: "en", randomSeed: () => 1, timestamp: () => "" });
  app.show(playLevel(app, { campaign: campaignOfStages([stage]), index: 0 }), 0);
  const program = new GameProgram(app);
  const [canvas, painter] = [new Canvas(80, 24), new Painter(80, 24)];
  const theme = new Theme({ colours: 256, ascii: false, wideBlocks: false });
  const frames = 100;
  const draw = (): void => {
    for (let frame = 0; frame < frames; frame++) {
      canvas.clear();
      program.draw({ canvas, theme, language: "en" });
      painter.paint(canvas);
    }
  };
  return timed(draw) / frames;
}
