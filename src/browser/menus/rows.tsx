import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { MenuView, RowView } from "../../app/view.js";
import { isDirection } from "../../engine/grid.js";
import { browserText } from "../../text/browser.js";
import { menuText } from "../../text/menus.js";
import { type Language, printable } from "../../text/text.js";
import { press } from "../input/commands.js";
import { Cap, keepFocus, type PartProps } from "../parts/controls.js";
import { Glyph, Stars } from "../parts/glyphs.js";
import { SnakeBadge, Thumbnail } from "../parts/pictures.js";

/** The rows that stand out as the thing to do. */
const MAIN_IDS = ["main", "continue", "done"];
const GLYPH_OF: Readonly<Record<string, string>> = {
  main: "play",
  continue: "play",
  edit: "make",
  last: "watch",
  send: "share",
  fresh: "restart",
  stage: "stages",
  delete: "close",
  earlier: "down",
  new: "puzzles",
  puzzle: "puzzles",
  "past-puzzles": "puzzles",
  practice: "moves",
  grade: "settings",
};

/** A row that the pointer is on is in view already, and must not slide from under it. */
let pointedAt: number | undefined;

/** The page's focus follows the app's, so that a screen reader says each row. */
export function useRowFocus({ focus, rows, prompt }: MenuView): RefObject<HTMLElement | null> {
  const page = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const row = page.current?.querySelector(".focused");
    row?.querySelector<HTMLElement>(".choice")?.focus({ preventScroll: true });
    if (pointedAt !== focus) row?.scrollIntoView({ block: "nearest" });
    pointedAt = undefined;
  }, [focus, rows[focus]?.id, !prompt]);
  return page;
}

interface RowsProps extends PartProps {
  readonly view: MenuView;
  /** The rows to show here, which may be only some of the menu's. */
  readonly rows: readonly RowView[];
}

export function Rows({ view, rows, ...common }: RowsProps): VNode {
  return (
    <ul class={`rows ${rows[0]?.group ?? "first"}-rows`}>
      {rows.map((row) => {
        const index = view.rows.indexOf(row);
        // Only the first such row stands out. That is Continue, if there is a game to continue.
        const isMain = row === view.rows.find(({ id }) => MAIN_IDS.includes(id));
        return <Row key={row.id} {...{ row, index, isMain }} focused={index === view.focus} {...common} />;
      })}
    </ul>
  );
}

/** Splits rows into runs of consecutive rows that have the same group. */
export function grouped(rows: readonly RowView[]): RowView[][] {
  const groups: RowView[][] = [];
  for (const row of rows) {
    const last = groups.at(-1);
    if (last && last[0]?.group === row.group) last.push(row);
    else groups.push([row]);
  }
  return groups;
}

interface RowProps extends PartProps {
  readonly row: RowView;
  readonly index: number;
  readonly focused: boolean;
  readonly isMain: boolean;
}

function Row({ row, index, focused, isMain, language, send }: RowProps): VNode {
  const { extra, picture, stars, value, look } = row;
  const isSwitch = value === menuText.on || value === menuText.off;
  const steps = row.adjustable && !isSwitch;
  const focus = (): void => void (focused || send({ type: "focus", row: index }));
  const point = ({ pointerType, movementX, movementY }: PointerEvent): void => {
    if (focused || pointerType !== "mouse" || !(movementX || movementY)) return;
    pointedAt = index;
    focus();
  };
  const aside = (name: string, label: string, act: () => void): VNode => (
    <button
      type="button"
      class={`aside ${name}`}
      tabIndex={-1}
      aria-label={label}
      onMouseDown={keepFocus}
      onClick={act}
    >
      <Glyph name={name} />
    </button>
  );
  const step = (change: number) => () => send({ type: "row", row: index, change });
  const doExtra = (): void => {
    focus();
    send(press(extra?.keys[0] ?? ""));
  };
  const kinds = { focused, steps, primary: isMain, card: picture };
  const classes = Object.entries(kinds).flatMap(([name, holds]) => (holds ? [name] : []));
  return (
    <li class={`row ${classes.join(" ")}`} data-id={row.id} onPointerMove={point}>
      <button
        type="button"
        class="choice"
        aria-pressed={isSwitch ? value === menuText.on : undefined}
        onFocus={focus}
        onMouseDown={keepFocus}
        onClick={() => send({ type: "row", row: index })}
      >
        {picture ? <Thumbnail picture={picture} /> : !isSwitch && <Glyph name={GLYPH_OF[row.id] ?? row.id} />}
        <span class="label">{printable(row.label[language])}</span>{" "}
        {look !== undefined && <SnakeBadge look={look} />}
        {row.group === "today" && (
          <span class="button primary">
            <Glyph name="play" />
            {menuText.play[language]}
          </span>
        )}
        {stars && <Stars stars={stars} language={language} />}
        {isSwitch ? <i class="switch" /> : <Value row={row} language={language} />}
      </button>
      {steps && aside("left", browserText.previous(row.label)[language], step(-1))}
      {steps && aside("right", browserText.next(row.label)[language], step(1))}
      {extra && aside("more", printable(browserText.more(row.label)[language]), doExtra)}
    </li>
  );
}

/** A direction's value is the keys that are bound to it, unless it is asking for one. */
function Value({ row: { id, value }, language }: { row: RowView; language: Language }): VNode | null {
  if (!value) return null;
  const text = printable(value[language]);
  if (!isDirection(id) || value === menuText.pressKey) return <b class="value">{text}</b>;
  return (
    <b class="value caps">
      {[id, ...text.split(" ").filter(Boolean)].map((key) => (
        <Cap key={key} name={key} />
      ))}
    </b>
  );
}
