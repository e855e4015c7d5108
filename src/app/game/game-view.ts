import type { Game } from "../../engine/game.js";
import { progress } from "../../engine/mission.js";
import { GOALS, type Goal, ITEMS, itemKindsOf } from "../../engine/stage/design.js";
import { hasRandomness } from "../../engine/stage/randomness.js";
import type { Stage } from "../../engine/stage/stage.js";
import type { Surroundings } from "../../engine/world.js";
import { causeText, gameText, goalText } from "../../text/game.js";
import { type Text, verbatim } from "../../text/text.js";
import { turnText } from "../../text/turns.js";
import type { Level } from "../campaigns/campaign.js";
import { hintOf, secondsText } from "../labels.js";
import type { Banner, GameView, PanelLine } from "../view.js";
import { ruleLine } from "./puzzle-rule.js";

const SYMBOLS = {
  length: "B",
  ...ITEMS,
  gates: "G",
  ticks: "T",
  limit: "!",
  moves: "M",
} as const;
/** The time limit is highlighted when this many ticks are left. */
const URGENT_TICKS = 20;
const URGENT_MOVES = 3;

type Panels = Pick<GameView, "kind" | "name" | "hint" | "over" | "score" | "mission" | "stepwise">;

/** The panels beside the board, which are the same for a person, a bot and a replay. */
export function panelsView(game: Game, tickMs: number, running: boolean): Panels {
  if (game.stage.pace === "turns") return turnPanelsView(game);
  return {
    kind: "game",
    name: game.stage.design.name,
    hint: hintOf(game.stage.design),
    over: game.status !== "playing",
    score: scoreLines(game, tickMs, running),
    mission: [...missionLines(game, tickMs), ...limitLines(game, tickMs)],
  };
}

/**
 * The panels of a game by turns count moves. Each goal shows its own count, since the player has time to read
 * it.
 */
export function turnPanelsView(game: Game): Panels {
  const { stage, score, tick } = game;
  const { pace, par, limit, design } = stage;
  const moves = pace === "turns" && par !== null ? turnText.againstPar(tick, par) : tick;
  const limitLine = line("limit", turnText.movesLeft, limit - tick, { urgent: limit - tick <= URGENT_MOVES });
  return {
    kind: "game",
    name: design.name,
    hint: pace === "turns" ? ruleLine(stage) : hintOf(design),
    over: game.status !== "playing",
    stepwise: true,
    score: [line("moves", turnText.movesLabel, moves), line("length", goalText.length, score.length)],
    mission: [...missionLines(game, null, true), ...(limit > 0 ? [limitLine] : [])],
  };
}

export function placeFacts({ campaign, index }: Level): Text[] {
  return campaign.size > 1 ? [gameText.place(campaign.name, index + 1, campaign.size)] : [];
}

/** A puzzle with no randomness is the same with every seed, so its seed is not shown. */
export function seedFacts({ stage, seed }: { readonly stage: Stage; readonly seed: number }): Text[] {
  return stage.pace === "turns" && !hasRandomness(stage) ? [] : [gameText.seed(seed)];
}

/** How a finished game ended, with more lines to follow. */
export function endBanner({ cause, stage }: Game, lines: readonly Text[]): Banner {
  return cause
    ? { tone: "bad", title: gameText.gameOver, lines: [causeText[cause], ...lines] }
    : { tone: "good", title: stage.pace === "turns" ? turnText.solved : gameText.cleared, lines };
}

// Every line is built by this one object literal. On Node 20, adding a key after a spread leaves garbage in
// the old generation of the heap at every frame.
function line(
  measure: PanelLine["measure"],
  label: Text,
  value: Text | number | string,
  { progress, urgent }: Pick<PanelLine, "progress" | "urgent"> = {},
): PanelLine {
  return {
    measure,
    symbol: SYMBOLS[measure],
    label,
    value: typeof value === "object" ? value : verbatim(String(value)),
    progress,
    urgent,
  };
}

/** Running time is in whole seconds: a flickering fraction would pull the eye from the board. */
export function timeLine(tick: number, tickMs: number, running: boolean): PanelLine {
  const whole = gameText.seconds(String(Math.floor((tick * tickMs) / 1000)));
  return line("ticks", gameText.time, running ? whole : secondsText(tick, tickMs));
}

export function scoreLines({ stage, score, tick }: Game, tickMs: number, running: boolean): PanelLine[] {
  return [
    line("length", gameText.lengthAndBest, `${score.length} / ${score.bestLength}`),
    ...itemKindsOf(stage.design).map((kind) => line(kind, goalText[kind], score[kind])),
    line("gates", goalText.gates, score.gates),
    stage.pace === "turns" ? line("moves", turnText.movesLabel, tick) : timeLine(tick, tickMs, running),
  ];
}

/**
 * With `counted`, each value also shows the progress, for layouts with no score board. `tickMs` is null in a
 * game by turns.
 */
export function missionLines(
  { stage, score, tick }: Game,
  tickMs: number | null,
  counted = false,
): PanelLine[] {
  const { mission } = stage;
  const goalLine = (goal: Goal, label: Text, reached: number, wanted: number): PanelLine => {
    const count = counted ? `${Math.min(reached, wanted)}/${wanted}` : wanted;
    const value = goal === "ticks" && tickMs !== null ? secondsText(wanted, tickMs) : count;
    return line(goal, label, value, { progress: Math.min(1, reached / wanted) });
  };
  if (mission === "endless")
    return [goalLine("length", gameText.fillTheFloor, score.length, stage.floor.indexes.length)];
  return GOALS.filter((goal) => mission[goal] > 0).map((goal) =>
    goalLine(goal, goalText[goal], progress(goal, score, tick), mission[goal]),
  );
}

export function limitLines({ stage: { limit }, tick }: Surroundings, tickMs: number): PanelLine[] {
  const left = gameText.seconds(String(Math.ceil(((limit - tick) * tickMs) / 1000)));
  return limit > 0 ? [line("limit", gameText.timeLeft, left, { urgent: limit - tick <= URGENT_TICKS })] : [];
}
