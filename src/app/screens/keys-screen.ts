import type { Direction } from "../../engine/grid.js";
import { actionText } from "../../text/game.js";
import { directionText, menuText } from "../../text/menus.js";
import { verbatim } from "../../text/text.js";
import { bind, canBind, KEY_ORDER, keysFor } from "../keys.js";
import type { MenuView } from "../view.js";
import { Menu, type MenuRow, MOVE_FOCUS } from "./menu.js";
import type { Command, Context, Screen } from "./screen.js";

/** Rebinds the steering keys. */
export class KeysScreen implements Screen {
  readonly address = "keys";
  private readonly context: Context;
  private readonly menu = new Menu();
  /** The direction that waits for its key. */
  private asking: Direction | null = null;
  private refused = false;

  constructor(context: Context) {
    this.context = context;
  }

  get takesAnyKey(): boolean {
    return this.asking !== null;
  }

  handle(command: Command): void {
    const { preferences } = this.context;
    const { asking } = this;
    this.refused = false;
    if (!asking || command.type !== "key") {
      this.asking = null;
      this.menu.handle(command, this.rows(), preferences.current.keys, () => this.context.close());
    } else if (canBind(command.key)) {
      preferences.update(({ keys }) => ({ keys: bind(keys, asking, command.key) }));
      this.asking = null;
    } else if (command.key === "escape") this.asking = null;
    else this.refused = true;
  }

  view(): MenuView {
    return {
      kind: "list",
      heading: menuText.keys,
      lines: [menuText.keysMean],
      ...this.menu.view(this.rows()),
      detail: this.refused ? menuText.keyTaken : undefined,
      actions: this.asking
        ? [{ keys: ["escape"], label: actionText.cancel }]
        : [
            MOVE_FOCUS,
            { keys: ["enter"], label: actionText.change, hintOnly: true },
            { keys: ["q"], label: actionText.back },
          ],
    };
  }

  private rows(): MenuRow[] {
    const { preferences } = this.context;
    const rows = KEY_ORDER.map((direction) => ({
      id: direction,
      label: directionText[direction],
      value:
        direction === this.asking
          ? menuText.pressKey
          : verbatim(keysFor(direction, preferences.current.keys).join("  ")),
      choose: (): void => {
        this.asking = direction;
      },
    }));
    return [
      ...rows,
      {
        id: "reset",
        label: menuText.resetKeys,
        group: "reset",
        choose: () => preferences.change({ keys: {} }),
      },
    ];
  }
}
