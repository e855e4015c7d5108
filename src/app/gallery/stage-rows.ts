import { galleryText } from "../../text/gallery.js";
import { actionText, gameText } from "../../text/game.js";
import { solverText } from "../../text/solver.js";
import { joined, type Text } from "../../text/text.js";
import { designOf, type Level, levelAddress } from "../campaigns/campaign.js";
import { myPlaceOf, whyUnplayable } from "../campaigns/own-campaigns.js";
import { starsOf } from "../campaigns/stars.js";
import { playStyleOf } from "../game/play-style.js";
import { bestTimeText, hintOf, summaryText, withOtherPace } from "../labels.js";
import { StarChase } from "../play/star-chase.js";
import type { MenuRow } from "../screens/menu.js";
import type { Context } from "../screens/screen.js";
import { isKnownImpossible } from "./proving-screen.js";

/** What a gallery does with a stage. */
export interface StageChoices {
  choose(level: Level): void;
  /** Absent where a stage is only being picked. */
  more?(level: Level): void;
}

/** A stage as a picture, with its stars and its best time at any speed. */
export function stageRow(
  context: Context,
  level: Level,
  group: string,
  { choose, more }: StageChoices,
): MenuRow {
  const { records, preferences } = context;
  const design = designOf(level);
  const [best] = records.of(level);
  const detail = (): Text => {
    const record =
      best &&
      gameText.best(withOtherPace(summaryText(best), playStyleOf(best), playStyleOf(preferences.current)));
    const stars = StarChase.of(records, level)?.line(preferences.current.tickMs);
    const standing = isKnownImpossible(level) ? solverText.impossible : (stars ?? record);
    // A puzzle shows no hint here, which leaves room to say how its record was set.
    const about = design.pace === "turns" && stars && record ? record : hintOf(design);
    return joined(
      [about, ...(standing ? [standing] : [])].filter(({ en }) => en !== ""),
      "\n",
    );
  };
  return {
    id: levelAddress(level) ?? String(level.index),
    group,
    label: design.name,
    picture: design,
    stars: isKnownImpossible(level) ? undefined : starsOf(records, level),
    value: isKnownImpossible(level)
      ? galleryText.impossible
      : best &&
        (best.endless ? gameText.length(best.length) : bestTimeText(best, preferences.current.tickMs)),
    detail,
    choose: () => choose(level),
    extra: more && { keys: ["v"], label: actionText.more, act: () => more(level) },
  };
}

/** A stage that cannot be played yet. Choosing it opens the editor. */
export function unfinishedRow(
  { host }: Context,
  level: Level,
  group: string,
  { more }: Pick<Required<StageChoices>, "more">,
): MenuRow {
  const design = designOf(level);
  const place = myPlaceOf(level);
  return {
    id: `unfinished/${place?.id}/${place?.index}`,
    group,
    label: design.name,
    picture: design,
    value: galleryText.unfinished,
    detail: () => whyUnplayable(level),
    choose: () => (host.edit ? host.edit(place ?? { design }) : more(level)),
    extra: { keys: ["v"], label: actionText.more, act: () => more(level) },
  };
}
