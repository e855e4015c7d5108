import type { Bindings } from "../../formats/settings.js";
import { actionText } from "../../text/game.js";
import type { Text } from "../../text/text.js";
import { directionOf } from "../keys.js";
import type { Action, MenuView, RowView } from "../view.js";
import type { Command } from "./screen.js";

export interface MenuRow extends Omit<RowView, "adjustable" | "extra"> {
  readonly extra?: Action & { act(): void };
  /** Worked out only for the row in focus, since it may read a stage or a record. */
  detail?(): Text | undefined;
  choose?(): void;
  /** Changes the row's value. `by` is -1 or 1. */
  change?(by: number): void;
}

export const MOVE_FOCUS: Action = { keys: ["up", "down"], label: actionText.move, hintOnly: true };

/** The id of the row that Enter chooses while the focus is on one that only has a value. */
export const MAIN_ROW = "main";

/** The focus among some rows, and the commands that move it and act on them. */
export class Menu {
  /** Focus follows the id, since rows come and go. */
  focusId: string | undefined;

  focusIn(rows: readonly MenuRow[]): number {
    return Math.max(
      0,
      rows.findIndex(({ id }) => id === this.focusId),
    );
  }

  handle(command: Command, rows: readonly MenuRow[], keys: Bindings, back: () => void): void {
    if (command.type === "row" || command.type === "focus") this.focusId = rows[command.row]?.id;
    const focus = this.focusIn(rows);
    const row = rows[focus];
    if (command.type === "row") {
      if (command.change || !row?.choose) row?.change?.(command.change ?? 1);
      else row.choose();
    }
    if (command.type !== "key") return;
    const key = directionOf(command.key, keys) ?? command.key;
    if (key === "up" || key === "down")
      this.focusId = cycled<MenuRow | undefined>(rows, focus, key === "up" ? -1 : 1)?.id;
    else if (key === "home" || key === "end") this.focusId = rows.at(key === "home" ? 0 : -1)?.id;
    else if (key === "left" || key === "right") this.sideways(rows, focus, key === "left" ? -1 : 1);
    else if (key === "space" && row?.change) row.change(1);
    else if (key === "enter" || key === "space")
      (row?.choose ?? rows.find(({ id }) => id === MAIN_ROW)?.choose)?.();
    else if (key === row?.extra?.keys[0]) row.extra.act();
    else if (key === "q" || key === "escape") back();
  }

  view(rows: readonly MenuRow[]): Pick<MenuView, "rows" | "focus" | "detail"> {
    const focus = this.focusIn(rows);
    return {
      rows: rows.map(({ detail: _detail, choose: _choose, change, ...shown }) => ({
        ...shown,
        adjustable: !!change,
      })),
      focus,
      detail: rows[focus]?.detail?.(),
    };
  }

  /**
   * Handles Left and Right. They change the row's value if it has one. In a gallery they move to the nearest
   * start of a group in that direction.
   */
  private sideways(rows: readonly MenuRow[], focus: number, by: number): void {
    const row = rows[focus];
    if (row?.change) row.change(by);
    else if (rows.some(({ picture }) => picture)) {
      const starts = rows.filter(({ group }, index) => group !== rows[index - 1]?.group);
      const beyond = starts.filter((start) => (rows.indexOf(start) - focus) * by > 0);
      this.focusId = (beyond.at(by > 0 ? 0 : -1) ?? row)?.id;
    }
  }
}

/** The choice that is `by` places after `index`, wrapping round at the ends. */
export function cycled<T>(choices: readonly T[], index: number, by: number): T {
  return choices[(index + by + choices.length) % choices.length] as T;
}
