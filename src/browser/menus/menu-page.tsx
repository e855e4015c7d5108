import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { MenuView, RowView } from "../../app/view.js";
import { actionText } from "../../text/game.js";
import { joined, printable } from "../../text/text.js";
import { hasTouch } from "../input/touches.js";
import { Hints, KeyButton, type PartProps } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { Glyph, Stars } from "../parts/glyphs.js";
import { Thumbnail } from "../parts/pictures.js";
import { grouped, Rows, useRowFocus } from "./rows.js";

/** How far each screen was scrolled, for when the player comes back to it. */
const scrolled = new WeakMap<object, number>();

/** A gallery, a list, or the end of a campaign. */
export function MenuPage({ view, screen, ...common }: PartProps & { view: MenuView; screen: object }): VNode {
  const { language, send } = common;
  const { picture, stars, prompt, lines } = view;
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => body.current?.scrollTo(0, scrolled.get(screen) ?? 0), []);
  const page = useRowFocus(view);
  const isVictory = view.kind === "victory";
  const back = view.actions.find(({ hintOnly }) => !hintOnly);
  const row = view.rows[view.focus];
  // A touch screen shows no focus, so the detail is shown only for an adjustable row, and names that row.
  const detail = !hasTouch
    ? view.detail
    : view.detail && row?.adjustable
      ? joined([row.label, view.detail], ": ")
      : undefined;
  const heading = <h1>{printable(view.heading[language])}</h1>;
  const total = stars && <Stars stars={stars} language={language} />;
  const section = (rows: readonly RowView[]): VNode => {
    const about = view.sections?.find(({ group }) => group === rows[0]?.group);
    return (
      <section key={rows[0]?.group}>
        {about && (
          <header>
            <h2>{printable(about.heading[language])}</h2>
            {about.stars && <Stars stars={about.stars} language={language} />}
            {about.note && <p>{about.note[language]}</p>}
          </header>
        )}
        <Rows view={view} rows={rows} {...common} />
      </section>
    );
  };
  return (
    <main ref={page} class={`menu ${view.kind}${picture || isVictory ? " pictured" : ""}`}>
      {!isVictory && (
        <header>
          <KeyButton
            name={back?.keys[0] ?? "q"}
            label={back?.label ?? actionText.back}
            glyph="left"
            kind="back"
            {...common}
          />
          {heading}
          {total}
        </header>
      )}
      <div
        ref={body}
        class="body"
        onScroll={({ currentTarget }) => scrolled.set(screen, currentTarget.scrollTop)}
      >
        {(picture || lines.length > 0) && (
          <div class="about">
            {picture && <Thumbnail picture={picture} />}
            {isVictory && <Glyph name="records" />}
            <div>
              {isVictory && heading}
              {lines.map((line) => (
                <p key={line.en}>{printable(line[language])}</p>
              ))}
              {isVictory && total}
            </div>
          </div>
        )}
        <div class="sections">{grouped(view.rows).map(section)}</div>
      </div>
      <footer>
        <p class="detail" aria-live="polite">
          {detail?.[language].split("\n").map(printable).join(" ")}
        </p>
        <Hints actions={view.actions.filter(({ hintOnly }) => hintOnly)} language={language} />
      </footer>
      {prompt && (
        <Dialog
          heading={prompt.label[language]}
          language={language}
          submit={(form) => send({ type: "text", text: form.querySelector("input")?.value ?? null })}
          cancel={() => send({ type: "text", text: null })}
        >
          <input
            aria-label={prompt.label[language]}
            defaultValue={prompt.text}
            enterKeyHint="done"
            autofocus
          />
          <button type="submit" class="button primary">
            <span>{actionText.confirm[language]}</span>
          </button>
        </Dialog>
      )}
    </main>
  );
}
