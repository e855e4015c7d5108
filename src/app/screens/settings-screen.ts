import { nextSpeed } from "../../formats/replay/speed.js";
import { THEMES } from "../../formats/settings.js";
import { appearanceText, lookText, themeText } from "../../text/appearance.js";
import { menuText } from "../../text/menus.js";
import { LANGUAGES, type Text } from "../../text/text.js";
import { speedLabel } from "../labels.js";
import { KeysScreen } from "./keys-screen.js";
import { cycled, type MenuRow } from "./menu.js";
import { type MenuHead, MenuScreen } from "./menu-screen.js";
import type { Context } from "./screen.js";

export function speedRow({ preferences }: Context): MenuRow {
  const { tickMs } = preferences.current;
  return {
    id: "speed",
    group: "settings",
    label: menuText.speed,
    value: speedLabel(tickMs),
    detail: () => menuText.tickLength(tickMs),
    change: (by) => preferences.change({ tickMs: nextSpeed(tickMs, by) }),
  };
}

function toggleRow(id: string, label: Text, on: boolean, change: () => void, detail?: Text): MenuRow {
  return { id, label, value: on ? menuText.on : menuText.off, detail: () => detail, change, choose: change };
}

function appearanceRows({ host, preferences }: Context): MenuRow[] {
  const { look = 0, theme = "system" } = preferences.current;
  const snakeRow: MenuRow = {
    id: "snake",
    label: appearanceText.snake,
    value: lookText[look],
    // `withChosenLook` replaces look 0 with the player's chosen look.
    look: 0,
    change: (by) => preferences.change({ look: cycled([...lookText.keys()], look, by) }),
  };
  const themeRow: MenuRow = {
    id: "theme",
    label: appearanceText.theme,
    value: themeText[theme],
    change: (by) => preferences.change({ theme: cycled(THEMES, THEMES.indexOf(theme), by) }),
  };
  return host.hasThemes ? [snakeRow, themeRow] : [snakeRow];
}

export class SettingsScreen extends MenuScreen {
  readonly address = "settings";

  protected head(): MenuHead {
    return { kind: "list", heading: menuText.settings, lines: [] };
  }

  protected rows(): MenuRow[] {
    const { context } = this;
    const { host, preferences, language } = context;
    const { forgiving, muted, hidesPad } = preferences.current;
    const changeLanguage = (by = 1): void =>
      preferences.change({ language: cycled(LANGUAGES, LANGUAGES.indexOf(language), by) });
    const sound = toggleRow(
      "sound",
      menuText.sound,
      !muted,
      () => preferences.change({ muted: !muted }),
      host.hasTouch ? undefined : menuText.soundMeans,
    );
    const keys = this.opens("keys", menuText.keys, () => new KeysScreen(context), {
      detail: () => menuText.keysMean,
    });
    const pad = toggleRow(
      "pad",
      appearanceText.pad,
      !hidesPad,
      () => preferences.change({ hidesPad: !hidesPad }),
      appearanceText.padMeans,
    );
    const settings: MenuRow[] = [
      speedRow(context),
      toggleRow(
        "forgiving",
        menuText.forgiving,
        forgiving,
        () => preferences.change({ forgiving: !forgiving }),
        menuText.forgivingMeans,
      ),
      {
        id: "language",
        label: menuText.language,
        value: menuText.languageName,
        change: changeLanguage,
        choose: () => changeLanguage(),
      },
      ...appearanceRows(context),
      ...(host.hasSound ? [sound] : []),
      host.hasTouch ? pad : keys,
    ];
    const { exportData, openFile } = host;
    const data: MenuRow[] = [
      { id: "export", label: menuText.exportData, detail: () => menuText.exportMeans, choose: exportData },
      { id: "import", label: menuText.importData, detail: () => menuText.importMeans, choose: openFile },
    ];
    return [
      ...settings.map((row) => ({ ...row, group: "settings" })),
      ...data.filter(({ choose }) => choose).map((row) => ({ ...row, group: "data" })),
    ];
  }
}
