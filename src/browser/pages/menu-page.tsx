import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Guide, type MenuView, type RowView, THINGS } from "../../app/view.js";
import { browserText } from "../../text/browser.js";
import { guideText, meaningText, thingText } from "../../text/menus.js";
import { type Language, printable } from "../../text/text.js";
import { Actions, Arrow, keepFocus, press, type Wiring } from "./controls.js";
import { Icon, Mascot } from "./pictures.js";

export function MenuPage({ view, ...wiring }: Wiring & { view: MenuView }): VNode {
  const { language } = wiring;
  const list = useRef<HTMLUListElement>(null);
  // The page's focus follows the app's, so that a screen reader says each row.
  useLayoutEffect(
    () => list.current?.querySelector<HTMLElement>(".focused .choice")?.focus(),
    [view.focus, view.heading.en],
  );
  return (
    <main class={`menu ${view.kind}`}>
      <header>
        {view.kind !== "list" && <Mascot />}
        <h1>{view.heading[language]}</h1>
        {view.lines.map((line) => (
          <p key={line.en}>{line[language]}</p>
        ))}
        {view.guide && (
          <b class="warning" aria-hidden="true">
            {view.guide.warning[language]}
          </b>
        )}
      </header>
      <ul ref={list} class="rows">
        {view.rows.map((row, index) => (
          <Row key={row.id} row={row} index={index} focused={index === view.focus} {...wiring} />
        ))}
      </ul>
      <p class="detail" aria-live="polite">
        {printable(view.detail?.[language] ?? "")}
      </p>
      {view.guide && <HowToPlay guide={view.guide} language={language} />}
      <Actions actions={view.actions} {...wiring} />
    </main>
  );
}

function Row({
  row,
  index,
  focused,
  language,
  send,
}: Wiring & { row: RowView; index: number; focused: boolean }): VNode {
  const { extra } = row;
  const focus = (): void => void (focused || send({ type: "focus", row: index }));
  const stepper = (change: number): VNode => (
    <button
      type="button"
      class={change < 0 ? "previous" : "next"}
      tabIndex={-1}
      aria-label={(change < 0 ? browserText.previous : browserText.next)(row.label)[language]}
      onMouseDown={keepFocus}
      onClick={() => send({ type: "row", row: index, change })}
    >
      <Arrow direction={change < 0 ? "left" : "right"} />
    </button>
  );
  const doExtra = (): void => {
    focus();
    send(press(extra?.keys[0] ?? ""));
  };
  return (
    <li class={`${row.group ?? "first"}${focused ? " focused" : ""}${row.adjustable ? " adjustable" : ""}`}>
      <button type="button" class="choice" onFocus={focus} onClick={() => send({ type: "row", row: index })}>
        <span>{printable(row.label[language])}</span> {row.value && <b>{printable(row.value[language])}</b>}
      </button>
      {row.adjustable && [stepper(-1), stepper(1)]}
      {extra && (
        <button type="button" class="extra" onClick={doExtra}>
          {extra.label[language]}
        </button>
      )}
    </li>
  );
}

function HowToPlay({ guide, language }: { guide: Guide; language: Language }): VNode {
  return (
    <section class="guide">
      <h2>{guideText.heading[language]}</h2>
      <ul>
        {THINGS.map((thing) => (
          <li key={thing}>
            <Icon thing={thing} />
            <b>{thingText[thing][language]}</b> <span>{meaningText[thing][language]}</span>
          </li>
        ))}
      </ul>
      {guide.lines.map((line) => (
        <p key={line.en}>{line[language]}</p>
      ))}
      <p class="warning">{guide.warning[language]}</p>
    </section>
  );
}
