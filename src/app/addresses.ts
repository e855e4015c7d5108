import { MAX_SEED } from "../engine/random.js";
import { findCampaign, type Level } from "./campaigns/campaign.js";
import { faultOf, myCampaign, siteCampaign } from "./campaigns/own-campaigns.js";
import { ChallengeScreen, openRecord } from "./gallery/challenge-screen.js";
import { DailyScreen } from "./gallery/daily-screen.js";
import { GalleryScreen } from "./gallery/gallery-screen.js";
import { DeletedScreen, MyCampaignScreen } from "./gallery/my-stages-screens.js";
import { RecordsScreen } from "./gallery/records-screen.js";
import { SendCampaignScreen } from "./gallery/send-campaign-screen.js";
import { StageScreen } from "./gallery/stage-screen.js";
import { playLevel } from "./play/open-game.js";
import { VictoryScreen } from "./play/victory-screen.js";
import { PastPuzzlesScreen } from "./puzzles/past-puzzles-screen.js";
import { PuzzlesScreen } from "./puzzles/puzzles-screen.js";
import { resumeGame } from "./resume.js";
import { KeysScreen } from "./screens/keys-screen.js";
import type { Context, Screen } from "./screens/screen.js";
import { SettingsScreen } from "./screens/settings-screen.js";
import type { GameSummary } from "./storage/saved-game.js";
import { findSeen } from "./storage/seen-replays.js";
import { VersusScreen } from "./versus/versus-screen.js";
import { watchAutopilot, watchLast, watchReplay, watchRound } from "./watch/watch-screen.js";

const PLAIN_SCREENS = new Map<string, new (context: Context) => Screen>([
  ["stages", GalleryScreen],
  ["puzzles", PuzzlesScreen],
  ["daily", DailyScreen],
  ["past-puzzles", PastPuzzlesScreen],
  ["versus", VersusScreen],
  ["settings", SettingsScreen],
  ["keys", KeysScreen],
  ["records", RecordsScreen],
  ["send", SendCampaignScreen],
  ["deleted", DeletedScreen],
]);

/** The screen that had this address over that one, or undefined if it cannot be had again. */
export function screenAt(context: Context, address: string, under?: Screen): Screen | undefined {
  const Plain = PLAIN_SCREENS.get(address);
  if (Plain) return new Plain(context);
  // Such as `play/course/3@ID`: what follows the `@` names one game.
  const [, kind, rest = "", id] = /^(\w+)(?:\/([^@]*))?(?:@(\w*))?$/.exec(address) ?? [];
  const level = levelAt(context, rest);
  const playable = level && !faultOf(level) ? level : undefined;
  switch (kind) {
    case "play":
      return (
        resumeGame(context, id ?? newestSaveAt(context, rest)) ?? (playable && playLevel(context, playable))
      );
    case "victory":
      return victoryAt(context, id);
    case "stage":
      return level && new StageScreen(context, level);
    case "campaign":
      return /^\w+$/.test(rest) && context.myStages.get(rest)
        ? new MyCampaignScreen(context, rest)
        : undefined;
    case "send":
      return new SendCampaignScreen(context, rest);
    case "record":
      return /^record-[\w.-]+$/.test(rest) ? openRecord(context, rest) : undefined;
    case "challenge":
      return challengeAt(context, id);
    case "watch":
      return under instanceof ChallengeScreen ? under.watch() : watchAt(context, id, Number(rest));
    case "autopilot":
      return playable && watchAutopilot(context, playable, parseSeed(id));
    case "versus":
      return versusAt(context, rest);
    case "match":
      return resumeGame(context, id ?? "") ?? (under instanceof VersusScreen ? under.start() : undefined);
    default:
      return undefined;
  }
}

/** Such as `human+hard/arena/2`. */
function versusAt(context: Context, address: string): Screen {
  const [opponents = "", ...place] = address.split("/");
  const level = levelAt(context, place.join("/"));
  return new VersusScreen(context, opponents.split("+"), level && !faultOf(level) ? level : undefined);
}

function levelAt(context: Context, address: string): Level | undefined {
  const [, start = "", number] = /^(.+)\/(\d+)$/.exec(address) ?? [];
  const myId = /^mine-(\w+)$/.exec(start)?.[1];
  const entry = myId ? context.myStages.get(myId) : null;
  const campaign = entry ? myCampaign(entry) : start === "site" ? siteCampaign(context) : findCampaign(start);
  const index = Number(number) - 1;
  return campaign && index >= 0 && index < campaign.size ? { campaign, index } : undefined;
}

/** An address that was typed, or written by an earlier release, names only a level. */
function newestSaveAt({ saves }: Context, place: string): string {
  const isAt = (save: GameSummary): boolean =>
    save.kind === "solo" &&
    !save.isPractice &&
    save.resume !== undefined &&
    `${save.id}/${save.resume.index + 1}` === place;
  return saves.summaries().find(isAt)?.gameId ?? "";
}

function victoryAt(context: Context, id = ""): Screen | undefined {
  const last = context.saves.find(id);
  return last?.kind === "solo" && last.replay.final.status === "cleared"
    ? new VictoryScreen(context, last)
    : undefined;
}

function challengeAt(context: Context, id = ""): Screen | undefined {
  const { replay } = findSeen(context, id) ?? {};
  return replay && new ChallengeScreen(context, replay);
}

/** `round` counts a series' rounds from 1. */
function watchAt(context: Context, id: string | undefined, round: number): Screen | undefined {
  if (id === undefined) return watchLast(context);
  const { replay, match } = findSeen(context, id) ?? {};
  return replay ? watchReplay(context, replay) : match && watchRound(context, match, round - 1);
}

function parseSeed(text = ""): number | undefined {
  return /^\d+$/.test(text) && Number(text) <= MAX_SEED ? Number(text) : undefined;
}
