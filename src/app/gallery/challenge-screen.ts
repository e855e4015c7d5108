import type { Replay } from "../../formats/replay/replay.js";
import { galleryText } from "../../text/gallery.js";
import { puzzleText } from "../../text/puzzles.js";
import { raceText } from "../../text/stars.js";
import { joined } from "../../text/text.js";
import type { Level } from "../campaigns/campaign.js";
import { recognise } from "../campaigns/recognise.js";
import { playStyleOf } from "../game/play-style.js";
import { paceText, targetText } from "../labels.js";
import { playLevel } from "../play/open-game.js";
import { shareResult } from "../play/share-result.js";
import { MAIN_ROW, type MenuRow } from "../screens/menu.js";
import { type MenuHead, MenuScreen } from "../screens/menu-screen.js";
import type { Context, Screen } from "../screens/screen.js";
import { storeSeenReplay } from "../storage/seen-replays.js";
import { playbackOfReplay } from "../watch/playback.js";
import { WatchScreen } from "../watch/watch-screen.js";

export function openRecord(context: Context, file: string): Screen | undefined {
  const replay = context.records.open({ file });
  return replay ? new ChallengeScreen(context, replay, file) : undefined;
}

/** Opens a replay in the viewer, which offers to race it. */
export function watchToBeat(context: Context, replay: Replay, tickMs?: number): Screen {
  const beat = (): Screen => playLevel(context, recognise(replay.stage, replay.seed), { ghost: replay });
  return new WatchScreen(context, { ...playbackOfReplay(replay), beat }, tickMs);
}

/** Shows a game that was sent, or one of the player's records, and offers to watch it or race it. */
export class ChallengeScreen extends MenuScreen {
  readonly address: string;
  private readonly replay: Replay;
  private readonly level: Level;
  private readonly isOwn: boolean;

  /** `record` is the file of a record of the player's own. */
  constructor(context: Context, replay: Replay, record?: string) {
    super(context);
    this.replay = replay;
    this.level = recognise(replay.stage, replay.seed);
    this.address = record ? `record/${record}` : `challenge@${storeSeenReplay(context, { replay })}`;
    this.isOwn = record !== undefined;
  }

  private race(): Screen {
    return playLevel(this.context, this.level, { ghost: this.replay });
  }

  watch(): Screen {
    return watchToBeat(this.context, this.replay);
  }

  protected head(): MenuHead {
    const { replay, isOwn } = this;
    const { stage } = replay;
    return {
      kind: "list",
      heading: isOwn ? stage.design.name : raceText.challenge(stage.design.name),
      lines: [
        (isOwn ? raceText.yourRecord : raceText.toBeat)(
          joined([targetText(replay), paceText(playStyleOf(replay))], ", "),
        ),
      ],
      picture: stage.design,
    };
  }

  protected rows(): MenuRow[] {
    const { context, level, replay, isOwn } = this;
    const showsGhost = replay.stage.pace === "clock";
    const alone = (): Screen => playLevel(context, level, { ghost: replay, hidesGhost: true });
    const afresh = this.opens("fresh", raceText.playAfresh, alone, { group: "more" });
    return [
      this.opens(MAIN_ROW, isOwn ? raceText.raceIt : raceText.beatIt, () => this.race(), {
        detail: showsGhost ? () => raceText.raceMeans : undefined,
      }),
      this.opens("watch", showsGhost ? raceText.watch : puzzleText.watchSolution, () => this.watch()),
      ...(showsGhost ? [afresh] : []),
      ...(isOwn && context.host.share ? this.shareRows() : []),
    ];
  }

  private shareRows(): MenuRow[] {
    const { context, level, replay } = this;
    const { host } = context;
    const share = { id: "share", group: "more", choose: (): void => shareResult(context, level, replay) };
    if (replay.stage.pace === "clock")
      return [
        { ...share, label: host.sharesLinks ? galleryText.shareChallenge : galleryText.copyChallengeCode },
      ];
    return [
      { ...share, label: puzzleText.shareResult, detail: () => puzzleText.shareResultMeans },
      {
        id: "send",
        group: "more",
        label: puzzleText.shareSolution,
        detail: () => puzzleText.shareSolutionMeans,
        choose: () => host.share?.({ replay }),
      },
    ];
  }
}
