import type { VNode } from "preact";
import { type Guide, type MenuView, THINGS } from "../../app/view.js";
import { guideText, meaningText, thingText } from "../../text/menus.js";
import { type Language, printable } from "../../text/text.js";
import type { PartProps } from "../parts/controls.js";
import { Wordmark } from "../parts/glyphs.js";
import { Icon, Mascot } from "../parts/pictures.js";
import { grouped, Rows, useRowFocus } from "./rows.js";

export function TitlePage({ view, ...common }: PartProps & { view: MenuView }): VNode {
  const { language } = common;
  return (
    <main ref={useRowFocus(view)} class="title">
      <header>
        <Mascot />
        <h1>
          <Wordmark />
          <span class="spoken">{view.heading[language]}</span>
        </h1>
        <p>{view.lines[0]?.[language]}</p>
      </header>
      <nav>
        {grouped(view.rows).map((rows) => (
          <Rows key={rows[0]?.group} view={view} rows={rows} {...common} />
        ))}
        <p class="detail" aria-live="polite">
          {printable(view.detail?.[language] ?? "")}
        </p>
      </nav>
      {view.guide && <HowToPlay guide={view.guide} language={language} />}
    </main>
  );
}

function HowToPlay({ guide, language }: { guide: Guide; language: Language }): VNode {
  return (
    <section class="guide panel">
      <h2>{guideText.heading[language]}</h2>
      <ul>
        {THINGS.map((thing) => (
          <li key={thing}>
            <Icon thing={thing} look={guide.look} />
            <b>{thingText[thing][language]}</b> <span>{meaningText[thing][language]}</span>
          </li>
        ))}
      </ul>
      <p>
        {guide.lines.map((line) => line[language]).join(" ")} <b>{guide.warning[language]}</b>
      </p>
    </section>
  );
}
