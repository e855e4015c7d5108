import type { Stage } from "../../engine/stage/stage.js";
import type { Language } from "../../text/text.js";
import type { Replay } from "./replay-1.js";

/** An entry of `list --json`. */
export function listedStageJson(id: string, { design, width, height }: Stage, language: Language): object {
  return { id, name: design.name[language], width, height };
}

/** An entry of `scores --json`. */
export function scoreJson(replay: Replay, path: string, language: Language): object {
  const { stage, record, final } = replay;
  return {
    id: record?.id ?? null,
    name: stage.design.name[language],
    speed: replay.tickMs,
    forgiving: replay.forgiving,
    endless: stage.mission === "endless",
    ticks: final.tick,
    hints: replay.hints,
    length: final.score.bestLength,
    seed: replay.seed,
    date: record?.date ?? null,
    replay: path,
  };
}
