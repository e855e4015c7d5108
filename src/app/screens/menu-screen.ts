import { actionText } from "../../text/game.js";
import type { Text } from "../../text/text.js";
import type { Action, MenuView } from "../view.js";
import { MAIN_ROW, Menu, type MenuRow, MOVE_FOCUS } from "./menu.js";
import type { Command, Context, Screen } from "./screen.js";

/** The parts of a menu's view that do not depend on its rows. */
export type MenuHead = Omit<MenuView, "rows" | "focus" | "detail" | "actions" | "prompt">;

/** A screen of rows. The rows are cached while the focus moves, and rebuilt after any other command. */
export abstract class MenuScreen implements Screen {
  protected readonly context: Context;
  protected readonly menu = new Menu();
  private built: { readonly head: MenuHead; readonly rows: readonly MenuRow[] } | undefined;
  private prompt: { readonly label: Text; readonly text: string; answer(text: string): void } | undefined;

  constructor(context: Context) {
    this.context = context;
  }

  protected abstract head(): MenuHead;
  protected abstract rows(): MenuRow[];

  get takesAnyKey(): boolean {
    return this.prompt !== undefined;
  }

  shown(): void {
    // A question that was left by the browser's Back is not asked again after Forward.
    this.prompt = undefined;
    this.built = undefined;
  }

  handle(command: Command): void {
    const { prompt, menu } = this;
    if (prompt && command.type !== "text") return;
    this.prompt = undefined;
    if (command.type === "text" && command.text?.trim()) prompt?.answer(command.text.trim());
    const { rows } = this.current();
    const focus = menu.focusIn(rows);
    menu.handle(command, rows, this.context.preferences.current.keys, () => this.leave(command));
    const onlyMoved = command.type === "focus" || (command.type === "key" && menu.focusIn(rows) !== focus);
    if (!onlyMoved) this.built = undefined;
  }

  view(): MenuView {
    const { head, rows } = this.current();
    const prompt = this.prompt && { label: this.prompt.label, text: this.prompt.text };
    const actions = prompt
      ? PROMPT_ACTIONS
      : [...rowActions(rows, rows[this.menu.focusIn(rows)]), ...this.lastActions()];
    return { ...head, ...this.menu.view(rows), prompt, actions };
  }

  protected leave(_command: Command): void {
    this.context.close();
  }

  protected lastActions(): Action[] {
    return [{ keys: ["q"], label: actionText.back }];
  }

  protected ask(label: Text, text: string, answer: (text: string) => void): void {
    this.prompt = { label, text, answer };
  }

  /** A row that opens another screen. */
  protected opens(
    id: string,
    label: Text,
    screen: () => Screen | undefined,
    more: Partial<MenuRow> = {},
  ): MenuRow {
    const choose = (): void => {
      const opened = screen();
      if (opened) this.context.open(opened);
    };
    return { id, label, choose, ...more };
  }

  private current(): NonNullable<MenuScreen["built"]> {
    this.built ??= { rows: this.rows(), head: this.head() };
    return this.built;
  }
}

const PROMPT_ACTIONS: readonly Action[] = [
  { keys: ["enter"], label: actionText.confirm, hintOnly: true },
  { keys: ["escape"], label: actionText.cancel, hintOnly: true },
];

function rowActions(rows: readonly MenuRow[], row: MenuRow | undefined): Action[] {
  const starts = !row?.choose && rows.some(({ id }) => id === MAIN_ROW);
  const enter = starts ? actionText.playStage : actionText.choose;
  return [
    MOVE_FOCUS,
    ...(row?.change ? [{ keys: ["left", "right"], label: actionText.change, hintOnly: true }] : []),
    ...(starts || row?.choose ? [{ keys: ["enter"], label: enter, hintOnly: true }] : []),
    ...(row?.extra ? [{ keys: row.extra.keys, label: row.extra.label, hintOnly: true }] : []),
  ];
}
