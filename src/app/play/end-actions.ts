import { actionText } from "../../text/game.js";
import { puzzleText } from "../../text/puzzles.js";
import { turnText } from "../../text/turns.js";
import { levelAfter } from "../campaigns/campaign.js";
import { LEAVE, shareActions } from "../game/actions.js";
import type { Context } from "../screens/screen.js";
import type { SoloGame } from "../storage/saved-game.js";
import { keyFor } from "../turns/turn-keys.js";
import type { Action } from "../view.js";
import { isByTurns, levelAfterClear } from "./new-games.js";
import { RESTART } from "./play-prompts.js";

/** Whether something follows a game that has ended: the next stage, a victory or a new puzzle. */
export function leadsOn({ level, replay, isPractice }: SoloGame): boolean {
  const { grade, size } = level.campaign;
  const hasSequel = isPractice ? levelAfter(level) !== null : size > 1 || grade !== undefined;
  return replay.final.status === "cleared" && hasSequel;
}

/** What can be done at a result. `offers` are the optional ones: a faster speed, a race, practice. */
export function endActions(context: Context, game: SoloGame, offers: readonly Action[]): Action[] {
  const undo = { keys: [keyFor("undo", context.preferences.current.keys)], label: turnText.undo };
  return [
    ...onwardActions(context, game),
    ...offers,
    ...(isByTurns(game) ? [undo] : []),
    { keys: ["v"], label: actionText.replay },
    ...(game.isPractice ? [] : shareActions(context)),
    LEAVE,
  ];
}

function onwardActions(context: Context, game: SoloGame): Action[] {
  if (!leadsOn(game)) return [{ keys: ["enter"], label: actionText.again }];
  const inCampaign = levelAfterClear(context, game) ? actionText.next : actionText.finish;
  return [
    { keys: ["enter"], label: game.level.campaign.grade ? puzzleText.next : inCampaign },
    { ...RESTART, label: actionText.retry },
  ];
}
