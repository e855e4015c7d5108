import { countNeeds, itemsNeeded, needsOf } from "../../autopilot/needs.js";
import type { Game } from "../../engine/game.js";
import { sameCell } from "../../engine/grid.js";
import { countOf } from "../../engine/items.js";
import { DOORS } from "../../engine/stage/design.js";
import type { Text } from "../../text/text.js";
import { refusalText, shortageText, turnText } from "../../text/turns.js";
import type { RoundSetup } from "../game/round.js";
import type { Banner } from "../view.js";
import type { Adviser } from "./adviser.js";
import type { TurnHistory } from "./turn-history.js";

/** The banner to show between two moves, which is usually null. */
export function turnBanner(
  { context, notes }: RoundSetup,
  history: TurnHistory,
  { advice, title, lines }: Adviser,
): Banner | null {
  const { turn, game } = history;
  if (advice) return { tone: "calm", title, lines };
  const reason = turn.kind === "bump" ? [refusal(turn.crash)] : [];
  if (history.isStuck)
    return { tone: "bad", title: turnText.stuck, lines: [...reason, turnText.undoOrRestart] };
  if (turn.kind === "bump") return { tone: "bad", title: turnText.blocked, lines: reason };
  const shortage = shortageIn(game);
  if (shortage)
    return {
      tone: "bad",
      title: turnText.lost,
      lines: game.tick > 0 ? [shortage, turnText.undoOrRestart] : [shortage],
    };
  if (turn.kind === "restart")
    return { tone: "calm", title: turnText.restarted, lines: [turnText.undoRestart] };
  if (turn.kind !== "start") return null;
  const how = context.host.hasTouch ? turnText.byTouch : turnText.byKeys;
  return { tone: "calm", title: turnText.yourMove, lines: [how, ...notes] };
}

function refusal({ stage, cause, fatalCell }: Game): Text {
  if (cause === "reversed" || cause === "poisoned" || cause === "timeout" || cause === "body")
    return refusalText[cause];
  const isDoor = DOORS.some((kind) =>
    stage.doors?.[kind].some((door) => fatalCell && sameCell(door, fatalCell)),
  );
  return isDoor ? refusalText.door : refusalText.wall;
}

/** Why the mission can no longer be met, if counting items and moves is enough to show it. It never looks at the map. */
function shortageIn(game: Game): Text | undefined {
  const { stage, items, tick, status } = game;
  if (status !== "playing") return undefined;
  const needs = needsOf(stage, game);
  const { moves, lacking } = countNeeds(game, needs);
  if (lacking) return shortageText[lacking](itemsNeeded(needs)[lacking], countOf(items, lacking));
  const movesLeft = stage.limit - tick;
  return stage.limit > 0 && movesLeft < moves ? shortageText.moves(moves, movesLeft) : undefined;
}
