import { nextSpeed } from "../../formats/replay/speed.js";
import { menuText } from "../../text/menus.js";
import { LANGUAGES, type Text } from "../../text/text.js";
import { speedLabel } from "../labels.js";
import { cycled, type MenuRow } from "./menu.js";
import type { Context } from "./screen.js";

const onOrOff = (on: boolean): Text => (on ? menuText.on : menuText.off);

/** The title screen's rows that change a setting. */
export function settingRows({ host, preferences }: Context): MenuRow[] {
  const { tickMs, forgiving, language, muted } = preferences.current;
  const sound: MenuRow = {
    id: "sound",
    label: menuText.sound,
    value: onOrOff(!muted),
    detail: () => menuText.soundMeans,
    change: () => preferences.change({ muted: !muted }),
  };
  return [
    {
      id: "speed",
      label: menuText.speed,
      value: speedLabel(tickMs),
      detail: () => menuText.tickLength(tickMs),
      change: (by) => preferences.change({ tickMs: nextSpeed(tickMs, by) }),
    },
    {
      id: "language",
      label: menuText.language,
      value: menuText.languageName,
      change: (by) =>
        preferences.change({ language: cycled(LANGUAGES, LANGUAGES.indexOf(language ?? host.language), by) }),
    },
    {
      id: "forgiving",
      label: menuText.forgiving,
      value: onOrOff(forgiving),
      detail: () => menuText.forgivingMeans,
      change: () => preferences.change({ forgiving: !forgiving }),
    },
    ...(host.hasSound ? [sound] : []),
  ];
}
