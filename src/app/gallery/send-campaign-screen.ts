import { galleryText } from "../../text/gallery.js";
import { joined, printable, type Text, verbatim } from "../../text/text.js";
import { designOf, type Level, stageOf } from "../campaigns/campaign.js";
import { myLevels, whyUnplayable } from "../campaigns/own-campaigns.js";
import { clamp } from "../clamp.js";
import type { MenuRow } from "../screens/menu.js";
import { type MenuHead, MenuScreen } from "../screens/menu-screen.js";
import type { Context } from "../screens/screen.js";

/** In the screen's address, the campaign's name follows this. */
const NAMED = "?name=";

/** Puts some of My stages into one code or link, in the order in which they are chosen. */
export class SendCampaignScreen extends MenuScreen {
  private name: Text = galleryText.myCampaign;
  /** The row ids of the chosen stages, in playing order. */
  private chosen: string[];

  /** `choices` is what follows `send/` in its address. */
  constructor(context: Context, choices = "") {
    super(context);
    const [chosen = "", name] = choices.split(NAMED);
    this.chosen = [...new Set(chosen.match(/[^+]+/g))];
    try {
      if (name) this.name = verbatim(printable(decodeURIComponent(name)));
    } catch {
      // An address that was cut short still opens, with the default name.
    }
  }

  get address(): string {
    const { name } = this;
    // Half of a surrogate pair cannot be encoded.
    const named =
      name === galleryText.myCampaign ? "" : NAMED + encodeURIComponent(name.en.replace(/\p{Cs}/gu, ""));
    const choices = this.chosen.join("+") + named;
    return choices ? `send/${choices}` : "send";
  }

  protected head(): MenuHead {
    return { kind: "list", heading: galleryText.send, lines: [galleryText.chooseInOrder] };
  }

  protected rows(): MenuRow[] {
    const { context, name } = this;
    const offered = this.offered();
    // Another window may have deleted a chosen stage, or made it unplayable.
    this.chosen = this.chosen.filter((id) => offered.has(id) && !whyUnplayable(offered.get(id) as Level));
    const stages = this.chosen.map((id) => stageOf(offered.get(id) as Level));
    const names = stages.map(({ design }) => design.name);
    const send: MenuRow = {
      id: "send",
      label: galleryText.sendThis,
      value: galleryText.stageCount(stages.length),
      detail: () => joined(names, ", "),
      choose: () =>
        stages.length > 0
          ? context.host.share?.({ campaign: { name, stages } })
          : context.tell(galleryText.noneChosen),
    };
    const rename = (): void =>
      this.ask(galleryText.name, name[context.language], (text) => {
        this.name = verbatim(text);
      });
    return [
      send,
      { id: "name", label: galleryText.name, value: name, choose: rename },
      ...[...offered].map(([id, level]) => this.stageRow(id, level)),
    ];
  }

  /**
   * The stages on offer, by row id. They are listed oldest first, because a campaign usually begins with the
   * oldest.
   */
  private offered(): Map<string, Level> {
    const entries = this.context.myStages.list().toReversed();
    return new Map(
      entries.flatMap((entry) =>
        myLevels(entry).map((level, index) => [`${entry.id}/${index}`, level] as const),
      ),
    );
  }

  /** A row stays where it is as its number changes, so that nothing moves from under a finger. */
  private stageRow(id: string, level: Level): MenuRow {
    const { context, chosen } = this;
    const row = { id, group: "stages", label: designOf(level).name };
    const at = chosen.indexOf(id);
    if (at < 0) {
      const add = (): void => {
        const fault = whyUnplayable(level);
        if (fault) context.tell(fault);
        else chosen.push(id);
      };
      return {
        ...row,
        value: whyUnplayable(level, true) ? galleryText.unfinished : galleryText.add,
        choose: add,
      };
    }
    const move = (by: number): void => {
      this.chosen = chosen.toSpliced(at, 1).toSpliced(clamp(at + by, 0, chosen.length - 1), 0, id);
    };
    return {
      ...row,
      value: galleryText.placeInCampaign(at + 1, chosen.length),
      detail: () => galleryText.chosenMeans,
      choose: () => chosen.splice(at, 1),
      change: chosen.length > 1 ? move : undefined,
    };
  }
}
