import type { VNode } from "preact";
import type { GameView, PanelLine, StarGoal, Thing } from "../../app/view.js";
import { perKind } from "../../engine/stage/design.js";
import { browserText } from "../../text/browser.js";
import { gameText } from "../../text/game.js";
import type { Language } from "../../text/text.js";
import { Glyph, Stars } from "../parts/glyphs.js";
import { Icon } from "../parts/pictures.js";

const THING_OF: Partial<Record<PanelLine["measure"], Thing>> = {
  length: "snake",
  ...perKind((kind) => kind),
  gates: "gate",
};

export function Panels({ view, language }: { view: GameView; language: Language }): VNode {
  const { score, mission, starGoal } = view;
  const look = view.board.snakes[0]?.look;
  if (view.match)
    return (
      <section class="panel score">
        <Lines lines={[...score, ...mission]} language={language} />
      </section>
    );
  return (
    <>
      <section class="panel mission">
        <h2>{gameText.mission[language]}</h2>
        <Lines lines={mission.map(counted)} look={look} language={language} />
      </section>
      <section class="panel score">
        <h2>{gameText.score[language]}</h2>
        <Lines lines={score} look={look} language={language} />
        {starGoal && <Goal goal={starGoal} language={language} />}
      </section>
    </>
  );
}

/** `2/5` says at a glance what a bare 5 leaves to be worked out from the score. */
function counted(line: PanelLine): PanelLine {
  if (line.progress === undefined) return line;
  const wanted = Number(line.value.en);
  const count = `${Math.round(line.progress * wanted)}/${wanted}`;
  return wanted ? { ...line, value: { en: count, ko: count } } : line;
}

interface LinesProps {
  readonly lines: readonly PanelLine[];
  /** The look of the snake that the lines are about. */
  readonly look?: number;
  readonly language: Language;
}

export function Lines({ lines, look, language }: LinesProps): VNode {
  return (
    <ul class="lines">
      {lines.map(({ measure, label, value, progress, urgent }) => {
        const thing = THING_OF[measure];
        const state = progress === 1 ? "goal met" : progress !== undefined ? "goal" : urgent ? "urgent" : "";
        return (
          <li key={measure} class={state} style={{ "--progress": progress }}>
            {thing ? <Icon thing={thing} look={look} /> : <Glyph name={measure} />}
            <span>{label[language]}</span> <b>{value[language]}</b>
            {progress === 1 && (
              <i role="img" aria-label={browserText.met[language]}>
                <Glyph name="met" />
              </i>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Goal({ goal, language }: { goal: StarGoal; language: Language }): VNode {
  const { earned, most, next, time, missed } = goal;
  return (
    <p class={`star-goal${missed ? " missed" : ""}`}>
      <Stars stars={{ earned: next, most }} language={language} />
      <span>{(earned === most ? browserText.best : browserText.within)[language]}</span>{" "}
      <b>{time[language]}</b>
    </p>
  );
}
