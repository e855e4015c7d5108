import { MAX_SEED } from "../engine/random.js";
import { savedGameText } from "../text/saved-games.js";
import { findCampaign, type Level } from "./campaigns/campaign.js";
import { myCampaign, siteCampaign, whyUnplayable } from "./campaigns/own-campaigns.js";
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
import { findSeenReplay } from "./storage/seen-replays.js";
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

/** The parts of an address such as `play/course/3@ID`, after its first word. */
interface Parts {
  readonly rest: string;
  /** What follows the `@`, which names one game. */
  readonly id: string | undefined;
  /** The screen below the one that is being opened. */
  readonly under: Screen | undefined;
}

/**
 * The key is an address's first word. Each function returns undefined if what the address names is not
 * stored.
 */
const OPENERS = new Map(
  Object.entries<(context: Context, parts: Parts) => Screen | undefined>({
    play(context, { rest, id = "" }) {
      const level = playableAt(context, rest);
      return resumeGame(context, id) ?? (level && playLevel(context, level));
    },
    victory: (context, { id }) => victoryAt(context, id),
    stage(context, { rest }) {
      const level = levelAt(context, rest);
      return level && new StageScreen(context, level);
    },
    campaign: (context, { rest }) =>
      /^\w+$/.test(rest) && context.myStages.get(rest) ? new MyCampaignScreen(context, rest) : undefined,
    send: (context, { rest }) => new SendCampaignScreen(context, rest),
    record: (context, { rest }) => (/^record-[\w.-]+$/.test(rest) ? openRecord(context, rest) : undefined),
    challenge: (context, { id }) => challengeAt(context, id),
    watch: (context, { rest, id, under }) =>
      under instanceof ChallengeScreen ? under.watch() : watchAt(context, id, Number(rest)),
    autopilot(context, { rest, id }) {
      const level = playableAt(context, rest);
      return level && watchAutopilot(context, level, parseSeed(id));
    },
    versus: (context, { rest }) => versusAt(context, rest),
    match: (context, { id = "", under }) =>
      resumeGame(context, id) ?? (under instanceof VersusScreen ? under.start() : undefined),
  }),
);

/**
 * Reopens the screen at an address, on top of `under`. If that fails, the player is told. Text that is not a
 * screen's address gets no notice, since it may be a share code.
 */
export function screenAt(context: Context, address: string, under?: Screen): Screen | undefined {
  const Plain = PLAIN_SCREENS.get(address);
  if (Plain) return new Plain(context);
  const [, kind = "", rest = "", id] = /^(\w+)(?:\/([^@]*))?(?:@(\w*))?$/.exec(address) ?? [];
  const open = OPENERS.get(kind);
  const screen = open?.(context, { rest, id, under });
  if (open && !screen) context.tell(savedGameText.notHere);
  return screen;
}

/** The address names the opponents and then the level, as in `human+hard/arena/2`. */
function versusAt(context: Context, address: string): Screen {
  const [opponents = "", ...place] = address.split("/");
  return new VersusScreen(context, opponents.split("+"), playableAt(context, place.join("/")));
}

function playableAt(context: Context, address: string): Level | undefined {
  const level = levelAt(context, address);
  return level && !whyUnplayable(level) ? level : undefined;
}

function levelAt(context: Context, address: string): Level | undefined {
  const [, start = "", number] = /^(.+)\/(\d+)$/.exec(address) ?? [];
  const myId = /^mine-(\w+)$/.exec(start)?.[1];
  const entry = myId ? context.myStages.get(myId) : null;
  const campaign = entry ? myCampaign(entry) : start === "site" ? siteCampaign(context) : findCampaign(start);
  const index = Number(number) - 1;
  return campaign && index >= 0 && index < campaign.size ? { campaign, index } : undefined;
}

function victoryAt(context: Context, id = ""): Screen | undefined {
  const last = context.saves.find(id);
  return last?.kind === "solo" && last.replay.final.status === "cleared"
    ? new VictoryScreen(context, last, (level) => playLevel(context, level))
    : undefined;
}

function challengeAt(context: Context, id = ""): Screen | undefined {
  const { replay } = findSeenReplay(context, id) ?? {};
  return replay && new ChallengeScreen(context, replay);
}

/** `round` counts a series' rounds from 1. */
function watchAt(context: Context, id: string | undefined, round: number): Screen | undefined {
  if (id === undefined) return watchLast(context);
  const { replay, match } = findSeenReplay(context, id) ?? {};
  return replay ? watchReplay(context, replay) : match && watchRound(context, match, round - 1);
}

function parseSeed(text = ""): number | undefined {
  return /^\d+$/.test(text) && Number(text) <= MAX_SEED ? Number(text) : undefined;
}
