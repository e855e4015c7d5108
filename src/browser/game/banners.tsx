import type { VNode } from "preact";
import { type Banner, type GameView, isQuestion } from "../../app/view.js";
import { type Language, printable } from "../../text/text.js";
import { KeyButton, type PartProps } from "../parts/controls.js";
import { Stars } from "../parts/glyphs.js";
import { SnakeBadge } from "../parts/pictures.js";

const GLYPH_OF: Readonly<Record<string, string>> = {
  space: "play",
  p: "pause",
  f: "hurry",
  r: "restart",
  g: "race",
  b: "race",
  v: "watch",
  c: "share",
  t: "moves",
  z: "undo",
  u: "undo",
};

interface ButtonsProps extends PartProps {
  readonly view: GameView;
  /** Each gets a button if it does something just now. */
  readonly keys: readonly string[];
  readonly main?: string;
}

export function ActionButtons({ view, keys, main, ...common }: ButtonsProps): VNode {
  const button = (key: string): VNode | undefined => {
    const action = view.actions.find((each) => each.keys[0] === key);
    const kind = key === main ? "primary" : key === "f" && view.hurrying ? "on" : "";
    const glyph = GLYPH_OF[key === "space" && view.dueAt !== null ? "p" : key];
    return action && <KeyButton key={key} name={key} label={action.label} {...{ glyph, kind }} {...common} />;
  };
  return <>{keys.map(button)}</>;
}

/** Shows a banner beside the board and not over it, since a waiting player is planning a route. */
export function Status({ banner, language }: { banner: Banner | null; language: Language }): VNode {
  return (
    <div class={`banner ${banner?.tone ?? ""}`}>
      {banner && <Words banner={banner} language={language} />}
    </div>
  );
}

export function ResultCard({
  view,
  banner,
  ...common
}: PartProps & { view: GameView; banner: Banner }): VNode {
  const { language } = common;
  const answers = isQuestion(banner) ? banner.answers.flatMap(({ keys }) => keys) : ["enter"];
  return (
    <section class={`result banner ${banner.tone}`}>
      {banner.stars && <Stars stars={banner.stars} language={language} />}
      <Words banner={banner} language={language} />
      <div class="answers">
        <ActionButtons view={view} keys={answers} main={answers[0]} {...common} />
        <ActionButtons view={view} keys={["r", "z", "u", "t", "f", "g", "v", "c"]} {...common} />
      </div>
    </section>
  );
}

function Words({ banner, language }: { banner: Banner; language: Language }): VNode {
  return (
    <>
      <h2>
        {banner.look !== undefined && <SnakeBadge look={banner.look} />}
        {printable(banner.title[language])}
      </h2>{" "}
      {banner.lines.map((line) => (
        <p key={line.en} class={line === banner.highlight ? "highlight" : ""}>
          {printable(line[language])}{" "}
        </p>
      ))}
    </>
  );
}
