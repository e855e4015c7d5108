import type { Design } from "../../engine/stage/design.js";
import { galleryText } from "../../text/gallery.js";
import { menuText } from "../../text/menus.js";
import { solverText } from "../../text/solver.js";
import { raceText } from "../../text/stars.js";
import { turnText } from "../../text/turns.js";
import { designOf, type Level, levelAddress, stageOf } from "../campaigns/campaign.js";
import { localDay } from "../campaigns/days.js";
import { type MyPlace, myLevels, myPlaceOf, whyUnplayable } from "../campaigns/own-campaigns.js";
import { starsOf } from "../campaigns/stars.js";
import { playStyleOf } from "../game/play-style.js";
import { hintOf, paceText, summaryText, withOtherPace } from "../labels.js";
import { playLevel } from "../play/open-game.js";
import { StarChase } from "../play/star-chase.js";
import { MAIN_ROW, type MenuRow } from "../screens/menu.js";
import { type MenuHead, MenuScreen } from "../screens/menu-screen.js";
import type { Context, Screen } from "../screens/screen.js";
import { watchAutopilot } from "../watch/watch-screen.js";
import { openRecord } from "./challenge-screen.js";
import { entryRows } from "./entry-rows.js";
import { isKnownImpossible } from "./proving-screen.js";
import type { StageChoices } from "./stage-rows.js";

/** One stage: its records at every speed, and all that can be done with it. */
export class StageScreen extends MenuScreen {
  readonly address: string;
  private readonly opened: Level;
  private readonly place: MyPlace | undefined;

  constructor(context: Context, level: Level) {
    super(context);
    this.opened = level;
    this.place = myPlaceOf(level);
    this.address = `stage/${levelAddress(level)}`;
  }

  /**
   * The level is looked up again, because the player may have edited the stage since this screen was opened.
   */
  private get level(): Level {
    const { place } = this;
    const entry = place && this.context.myStages.get(place.id);
    return (entry && myLevels(entry)[place.index]) ?? this.opened;
  }

  private raceBest(): Screen | undefined {
    const { context, level } = this;
    const [best] = context.records.of(level);
    const replay = best && context.records.open(best);
    return replay ? playLevel(context, level, { ghost: replay }) : undefined;
  }

  protected head(): MenuHead {
    const { records, preferences } = this.context;
    const { level, design } = this;
    const fault = isKnownImpossible(level) ? solverText.impossible : whyUnplayable(level);
    const goal = fault ?? StarChase.of(records, level)?.line(preferences.current.tickMs);
    return {
      kind: "list",
      heading: design.name,
      lines: [hintOf(design), ...(goal ? [goal] : [])].filter(({ en }) => en !== ""),
      picture: design,
      stars: starsOf(records, level),
      sections: [{ group: "records", heading: galleryText.recordsHere }],
    };
  }

  protected rows(): MenuRow[] {
    const { context, level, place, design } = this;
    const { host } = context;
    const isWholeEntry = place && context.myStages.get(place.id)?.designs.length === 1;
    const edit: MenuRow = {
      id: "edit",
      group: "more",
      label: place ? galleryText.edit : galleryText.editCopy,
      choose: () => host.edit?.(place ?? { design }),
    };
    return [
      ...(whyUnplayable(level) ? [] : this.playRows(level)),
      ...(host.edit ? [edit] : []),
      ...(place && isWholeEntry ? entryRows(context, place.id, (...question) => this.ask(...question)) : []),
    ];
  }

  private get design(): Design {
    return designOf(this.level);
  }

  /** Only stages on a clock get these rows. A puzzle needs no practice, and the autopilot cannot solve it. */
  private clockRows(level: Level): MenuRow[] {
    const { context } = this;
    return [
      this.opens("practice", turnText.practise, () => playLevel(context, level, { isPractice: true }), {
        group: "more",
        detail: () => turnText.practiseMeans,
      }),
      this.opens("watch", menuText.watch, () => watchAutopilot(context, level), { group: "more" }),
    ];
  }

  private playRows(level: Level): MenuRow[] {
    const { context } = this;
    const { host } = context;
    const records = context.records.of(level);
    // A puzzle shows no ghost to race.
    const raced = this.design.pace === "clock" ? records.slice(0, 1) : [];
    const share: MenuRow = {
      id: "share",
      group: "more",
      label: host.sharesLinks ? galleryText.shareStage : galleryText.copyStageCode,
      choose: () => host.share?.({ stage: stageOf(level) }),
    };
    return [
      this.opens(MAIN_ROW, menuText.play, () => playLevel(context, level)),
      ...raced.map((best) =>
        this.opens("race", raceText.raceBest, () => this.raceBest(), {
          value: withOtherPace(
            summaryText(best),
            playStyleOf(best),
            playStyleOf(context.preferences.current),
          ),
          detail: () => raceText.raceMeans,
        }),
      ),
      ...records.map((record) =>
        this.opens(record.file, paceText(playStyleOf(record)), () => openRecord(context, record.file), {
          group: "records",
          value: summaryText(record),
          detail: () => galleryText.setOn(localDay(record.date)),
        }),
      ),
      ...(this.design.pace === "clock" ? this.clockRows(level) : []),
      ...(host.share ? [share] : []),
    ];
  }
}

/** What a gallery does with a stage, unless one is only being picked. */
export function playOrLook(context: Context): Required<StageChoices> {
  return {
    choose: (level) => context.open(playLevel(context, level)),
    more: (level) => context.open(new StageScreen(context, level)),
  };
}
