import type { VNode } from "preact";
import type { GameView } from "../../app/view.js";
import { browserText } from "../../text/browser.js";
import { actionText } from "../../text/game.js";
import { press } from "../input/commands.js";
import { Hints, KeyButton, type Wiring } from "../parts/controls.js";
import { ActionButtons } from "./banners.js";

/** The controls of a replay. They keep their places, whatever it shows. */
export function Transport({ view, ...wiring }: Wiring & { view: GameView }): VNode {
  const { language, send } = wiring;
  const lastTick = view.playback?.lastTick;
  // Play would pull the slider from under the finger.
  const hold = (): void => {
    if (view.dueAt === null) return;
    send({ type: "interrupt" });
    const goOn = ({ target }: Event): void => {
      if (target instanceof HTMLInputElement && target.valueAsNumber !== lastTick) send(press("space"));
    };
    addEventListener("pointerup", goOn, { once: true });
  };
  return (
    <div class="transport">
      {typeof lastTick === "number" && (
        <input
          type="range"
          aria-label={actionText.seek[language]}
          max={lastTick}
          value={view.board.tick}
          onPointerDown={hold}
          onInput={({ currentTarget }) => send({ type: "seek", tick: currentTarget.valueAsNumber })}
        />
      )}
      <div class="steps">
        <KeyButton name="left" glyph="left" label={browserText.previous(actionText.step)} {...wiring} />
        <ActionButtons view={view} keys={["space", "enter"]} main="enter" {...wiring} />
        <KeyButton name="right" glyph="right" label={browserText.next(actionText.step)} {...wiring} />
      </div>
      <div>
        {view.actions.some(({ keys }) => keys[0] === "down") && (
          <>
            <KeyButton name="down" label={browserText.slower} {...wiring} />
            <KeyButton name="up" label={browserText.faster} {...wiring} />
          </>
        )}
        <ActionButtons view={view} keys={["b", "c"]} main="b" {...wiring} />
      </div>
      <Hints actions={view.actions.filter(({ hintOnly }) => hintOnly)} language={language} />
    </div>
  );
}
