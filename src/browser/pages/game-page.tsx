import type { VNode } from "preact";
import type { GameView, PanelLine, Thing } from "../../app/view.js";
import { browserText } from "../../text/browser.js";
import { actionText, gameText } from "../../text/game.js";
import { type Language, printable, type Text } from "../../text/text.js";
import { Actions, Pad, type Wiring } from "./controls.js";
import { BoardPicture, Icon } from "./pictures.js";

const ICONS: Readonly<Record<string, Thing>> = { B: "snake", "+": "growth", "-": "poison", G: "gate" };

export function GamePage({ view, ...wiring }: Wiring & { view: GameView }): VNode {
  const { language, send } = wiring;
  const { board, banner, playback } = view;
  const { width, height } = board.terrain;
  const actions = <Actions actions={view.actions} {...wiring} />;
  const over = view.over && !playback;
  // A result that lies over the board keeps to the half that the head is not in.
  const half = (board.snakes[0]?.cells[0]?.[1] ?? 0) < height * 0.55 ? "low" : "high";
  return (
    <main
      class={`game ${playback ? "watched" : over ? "over" : "steered"} ${view.dueAt !== null ? "running" : !view.over ? "playing" : banner?.tone === "bad" ? "dead" : "cleared"}`}
      style={{ "--shape": width / height }}
    >
      <header>
        <h1>{printable(view.name[language])}</h1>
        <p>
          {view.facts.map((fact) => (
            <span key={fact.en}>{fact[language]} </span>
          ))}
        </p>
      </header>
      <div class="board">
        <BoardPicture view={view} label={printable(browserText.board(view.name)[language])} />
      </div>
      <p class="stage-hint">{printable(view.hint[language])}</p>
      <aside>
        <Panel name="score" heading={gameText.score} lines={view.score} language={language} />
        <Panel name="mission" heading={gameText.mission} lines={view.mission} language={language} />
      </aside>
      {banner && (
        <section key={banner.title.en} class={`banner ${banner.tone} ${half}`}>
          <h2>{banner.title[language]}</h2>
          {banner.lines.map((line) => (
            <p key={line.en} class={line === banner.highlight ? "record" : ""}>
              {line[language]}
            </p>
          ))}
          {typeof playback?.lastTick === "number" && (
            <input
              type="range"
              aria-label={actionText.seek[language]}
              max={playback.lastTick}
              value={board.tick}
              onInput={({ currentTarget }) => send({ type: "seek", tick: currentTarget.valueAsNumber })}
            />
          )}
          {over && actions}
        </section>
      )}
      {!over && actions}
      {!over && !playback && <Pad {...wiring} />}
    </main>
  );
}

interface PanelProps {
  readonly name: string;
  readonly heading: Text;
  readonly lines: readonly PanelLine[];
  readonly language: Language;
}

function Panel({ name, heading, lines, language }: PanelProps): VNode {
  return (
    <section class={`panel ${name}`}>
      <h2>{heading[language]}</h2>
      <ul>
        {lines.map(({ symbol, label, value, progress }) => (
          <li key={symbol} class={progress === 1 ? "met" : ""} style={{ "--progress": progress }}>
            {ICONS[symbol] ? <Icon thing={ICONS[symbol]} /> : <i class="icon clock" />}
            <span>{label[language]}</span> <b>{value[language]}</b>
            {progress !== undefined && (
              <i class="tick">{progress === 1 && <span class="spoken">{browserText.met[language]}</span>}</i>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
