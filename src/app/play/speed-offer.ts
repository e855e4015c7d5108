import type { Replay } from "../../formats/replay/replay.js";
import { nextSpeed } from "../../formats/replay/speed.js";
import { DEFAULT_SETTINGS } from "../../formats/settings.js";
import { speedOfferText } from "../../text/lessons.js";
import type { Text } from "../../text/text.js";
import { speedLabel } from "../labels.js";
import type { Context } from "../screens/screen.js";
import type { Action } from "../view.js";

const FASTER_MS = nextSpeed(DEFAULT_SETTINGS.tickMs, 1);

export interface SpeedOffer {
  readonly line: Text;
  readonly action: Action;
  accept(): void;
}

/**
 * The default speed is that of the original game, which is slow. The first clear at that speed offers the
 * next faster one.
 */
export function offerSpeed(
  { preferences, given }: Context,
  { final, tickMs }: Replay,
): SpeedOffer | undefined {
  const { current } = preferences;
  const isDefault =
    tickMs === DEFAULT_SETTINGS.tickMs && current.tickMs === tickMs && given.tickMs === undefined;
  if (final.status !== "cleared" || !isDefault || current.learned?.includes("speed")) return undefined;
  preferences.learn(["speed"]);
  return {
    line: speedOfferText.line(speedLabel(FASTER_MS)),
    action: { keys: ["f"], label: speedOfferText.action },
    accept: () => preferences.change({ tickMs: FASTER_MS }),
  };
}
