import type { VNode } from "preact";
import type { Stars as StarCount } from "../../app/view.js";
import { starText } from "../../text/stars.js";
import type { Language } from "../../text/text.js";

/** The icons are SVG strokes on a 24 x 24 grid. */
export const GLYPHS = {
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  pad: "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z",
  play: "M7 4v16l13-8z",
  pause: "M8 5v14M16 5v14",
  hurry: "M4 6v12l8-6zM13 6v12l8-6z",
  restart: "M4 4v5h5M4.5 9a8 8 0 1 1 0 6",
  undo: "M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "M15 14l5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
  hint: "M9 17v-2a6.5 6.5 0 1 1 6 0v2zM10 21h4",
  moves: "M3 19h6v-6h6V7h6M18 4l3 3-3 3",
  puzzles: "M4 8h4.5a3 3 0 1 1 4 0H17v4a3 3 0 1 1 0 4v4H4v-4a2.5 2.5 0 1 0 0-4z",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M18.5 5.5a9 9 0 0 1 0 13",
  muted: "M3 9v6h4l5 4V5L7 9zM16 9l6 6m0-6l-6 6",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  watch: "M3 5h18v14H3zM10 9v6l5-3z",
  race: "M5 21V11a7 7 0 0 1 14 0v10l-3.5-3-3.5 3-3.5-3zM9.5 10v2m5-2v2",
  more: "M4 12h1m6.5 0h1m6.5 0h1",
  close: "M6 6l12 12M18 6L6 18",
  met: "M5 13l5 5 9-11",
  ticks: "M12 7v5l3 2M12 3a9 9 0 1 0 .01 0",
  limit: "M6 3h12M6 21h12M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18",
  stages: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  daily: "M4 5h16v15H4zM4 10h16M8 3v4m8-4v4M8 15h2",
  versus: "M4 4l15 15M20 4L5 19M13 19l6-6M5 13l6 6",
  make: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  open: "M3 5h6l2 3h10v11H3z",
  paste: "M9 3h6v4H9zM9 5H5v16h14V5h-4",
  records: "M7 4h10v5a5 5 0 0 1-10 0zM12 14v6m-4 0h8M7 6H3q0 5 5 5M17 6h4q0 5-5 5",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
};

export function Glyph({ name = "" }: { name?: string }): VNode | null {
  return Object.hasOwn(GLYPHS, name) ? (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[name as keyof typeof GLYPHS]} />
    </svg>
  ) : null;
}

function Star({ state }: { state: string }): VNode {
  return (
    <svg class={`star ${state}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 3l2.8 5.8 6.4.9-4.6 4.5 1.1 6.3-5.7-3-5.7 3 1.1-6.3-4.6-4.5 6.4-.9z" />
    </svg>
  );
}

/** Shows a stage's three stars, or a campaign's as a number. Those beyond `before` are marked as new. */
export function Stars({
  stars,
  language,
}: {
  stars: StarCount & { before?: number };
  language: Language;
}): VNode {
  const { earned, most, before = most } = stars;
  const stateOf = (index: number): string =>
    index >= earned ? "" : index < before ? "earned" : "earned new";
  return (
    <span class="stars" role="img" aria-label={starText.count(earned, most)[language]}>
      {most > 3 ? (
        <>
          <Star state="earned" />
          {`${earned}/${most}`}
        </>
      ) : (
        Array.from({ length: most }, (_, index) => <Star key={index} state={stateOf(index)} />)
      )}
    </span>
  );
}

/** The name, in strokes as round as the snake. No font is needed, so it is the same everywhere. */
export function Wordmark(): VNode {
  const a = "h7a7 7 0 0 1 7 7v17h-10a6 6 0 0 1 0-12h10";
  const e = "h-6a8 8 0 0 1-8-8V8a8 8 0 0 1 16 0v5h-16";
  return (
    <svg class="wordmark" viewBox="-4 -14 247 52" aria-hidden="true">
      <path
        d={`M15 0H6a6 6 0 0 0 0 12h4a6 6 0 0 1 0 12H1M27 24V0h8a8 8 0 0 1 8 8v16M55 0${a}M81-10v34M81 12h7a8 8 0 0 1 8 8v4M85 12L95 0M120 24${e}`}
      />
      <path
        d={`M148 22h-8a8 8 0 0 1-8-8V8a8 8 0 0 1 8-8h8v26a8 8 0 0 1-8 8h-5M161 0${a}M186 24V0h18a8 8 0 0 1 8 8v16M199 0v24M237 24${e}`}
      />
    </svg>
  );
}
