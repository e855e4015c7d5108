import type { VNode } from "preact";
import { type GameView, isForTwo, isQuestion, type View } from "../../app/view.js";
import { browserText } from "../../text/browser.js";
import { actionText } from "../../text/game.js";
import { lessonText } from "../../text/lessons.js";
import { printable } from "../../text/text.js";
import { hasTouch } from "../input/touches.js";
import { KeyButton, type PartProps } from "../parts/controls.js";
import { BoardPicture, LessonIcon } from "../parts/pictures.js";
import { ActionButtons, ResultCard, Status } from "./banners.js";
import { Halves, Players } from "./match-panels.js";
import { Pad, PadSwitch } from "./pad.js";
import { Panels } from "./panels.js";
import { Transport } from "./transport.js";
import { TurnTools } from "./turn-tools.js";

interface Props extends PartProps, Pick<View, "muted" | "hidesPad"> {
  readonly view: GameView;
  readonly notices: VNode;
}

export function GamePage({ view, notices, muted, hidesPad, ...common }: Props): VNode {
  const { language } = common;
  const { board, banner, playback, match, turns, actions } = view;
  const { width, height } = board.terrain;
  const forTwo = isForTwo(view);
  const card = !playback && (view.over || (banner?.tone === "bad" && !turns) || isQuestion(banner)) && banner;
  const steered = !playback && !card;
  const offersPad = steered && hasTouch && !forTwo;
  const isFatal = view.over && board.snakes.some(({ fatalCell }) => fatalCell);
  const classes = [
    playback ? "watched" : card ? "carded" : "steered",
    card && view.over && !isFatal && "cleared",
    card && isFatal && "fatal",
    forTwo && "for-two",
    match && "match",
    turns && "by-turns",
  ];
  const leave = actions.find(({ keys }) => keys[0] === "q")?.label ?? actionText.leave;
  // A thumb that is steering must not restart the game.
  const restart = hasTouch && (view.dueAt !== null || board.tick === 0) ? [] : ["r"];
  const tools = steered && !turns ? ["t", ...(hasTouch ? [] : ["f"]), ...restart] : [];
  return (
    <main class={`game ${classes.filter(Boolean).join(" ")}`} style={{ "--shape": width / height }}>
      <header>
        <KeyButton
          name="q"
          cap={forTwo ? "escape" : "q"}
          label={leave}
          glyph="left"
          kind="back"
          {...common}
        />
        <div class="name">
          <h1>{printable(view.name[language])}</h1>
          <p>{view.facts.map((fact) => printable(fact[language])).join(" · ")}</p>
        </div>
        <ActionButtons view={view} keys={tools} {...common} />
        <KeyButton
          name="m"
          label={muted ? actionText.unmute : actionText.mute}
          glyph={muted ? "muted" : "sound"}
          {...common}
        />
        {steered && <ActionButtons view={view} keys={["space", "p"]} main="space" {...common} />}
      </header>
      <div class="board">
        <BoardPicture view={view} label={printable(browserText.board(view.name)[language])} />
      </div>
      {notices}
      <aside>
        {match && <Players match={match} language={language} />}
        <Panels view={view} language={language} />
      </aside>
      <div class="stage-hint">
        <p>{printable(view.hint[language])}</p>
        {view.lessons?.map((lesson) => (
          <p key={lesson} class="lesson">
            <LessonIcon lesson={lesson} />
            {lessonText[lesson][language]}
          </p>
        ))}
      </div>
      {card ? (
        <ResultCard view={view} banner={card} {...common} />
      ) : (
        <div class="status">
          <Status banner={banner} language={language} />
          {offersPad && <PadSwitch hidesPad={hidesPad} {...common} />}
        </div>
      )}
      {steered && hasTouch && <ActionButtons view={view} keys={["f"]} {...common} />}
      {steered && turns && <TurnTools tools={turns.tools} {...common} />}
      {playback && <Transport view={view} {...common} />}
      {steered && hasTouch && match && forTwo && <Halves match={match} language={language} />}
      {offersPad && !hidesPad && <Pad view={view} {...common} />}
    </main>
  );
}
