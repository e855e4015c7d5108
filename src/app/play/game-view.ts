import type { Game } from "../../engine/game.js";
import { progress } from "../../engine/mission.js";
import { GOALS } from "../../engine/stage/design.js";
import { causeText, gameText, goalText } from "../../text/game.js";
import { type Text, verbatim } from "../../text/text.js";
import type { Level } from "../campaigns/campaign.js";
import { secondsText } from "../labels.js";
import type { Banner, GameView, PanelLine } from "../view.js";

const SYMBOLS = { length: "B", growth: "+", poison: "-", gates: "G", ticks: "T" } as const;

type Panels = Pick<GameView, "kind" | "name" | "hint" | "over" | "score" | "mission">;

/** What stands beside the board, whoever steers. */
export function panelsView(game: Game, tickMs: number, running: boolean): Panels {
  return {
    kind: "game",
    name: game.stage.design.name,
    hint: game.stage.design.hint,
    over: game.status !== "playing",
    score: scoreLines(game, tickMs, running),
    mission: missionLines(game, tickMs),
  };
}

export function placeFacts({ campaign, index }: Level): Text[] {
  return campaign.size > 1 ? [gameText.place(campaign.name, index + 1, campaign.size)] : [];
}

/** How a finished game ended, with more lines to follow. */
export function endBanner({ cause }: Game, lines: readonly Text[]): Banner {
  return cause
    ? { tone: "bad", title: gameText.gameOver, lines: [causeText[cause], ...lines] }
    : { tone: "good", title: gameText.cleared, lines };
}

/** Running time is in whole seconds: a flickering fraction would pull the eye from the board. */
export function scoreLines({ score, tick }: Game, tickMs: number, running: boolean): PanelLine[] {
  const time = running
    ? gameText.seconds(String(Math.floor((tick * tickMs) / 1000)))
    : secondsText(tick, tickMs);
  return [
    {
      symbol: SYMBOLS.length,
      label: gameText.lengthAndBest,
      value: verbatim(`${score.length} / ${score.bestLength}`),
    },
    { symbol: SYMBOLS.growth, label: goalText.growth, value: verbatim(String(score.growth)) },
    { symbol: SYMBOLS.poison, label: goalText.poison, value: verbatim(String(score.poison)) },
    { symbol: SYMBOLS.gates, label: goalText.gates, value: verbatim(String(score.gates)) },
    { symbol: SYMBOLS.ticks, label: gameText.time, value: time },
  ];
}

function missionLines({ stage, score, tick }: Game, tickMs: number): PanelLine[] {
  const { mission } = stage;
  if (mission === "endless") {
    const cells = stage.floor.indexes.length;
    const value = verbatim(String(cells));
    return [{ symbol: SYMBOLS.length, label: gameText.fillTheFloor, value, progress: score.length / cells }];
  }
  return GOALS.filter((goal) => mission[goal] > 0).map((goal) => ({
    symbol: SYMBOLS[goal],
    label: goalText[goal],
    value: goal === "ticks" ? secondsText(mission.ticks, tickMs) : verbatim(String(mission[goal])),
    progress: Math.min(1, progress(goal, score, tick) / mission[goal]),
  }));
}
