import type { VNode } from "preact";
import type { GameView } from "../../app/view.js";
import { browserText } from "../../text/browser.js";
import { actionText } from "../../text/game.js";
import { Hints, KeyButton, type Wiring } from "../parts/controls.js";
import { ActionButtons } from "./banners.js";
import { Slider } from "./slider.js";

/** The controls of a replay. They keep their places, whatever it shows. */
export function Transport({ view, ...wiring }: Wiring & { view: GameView }): VNode {
  const { language } = wiring;
  const lastTick = view.playback?.lastTick;
  return (
    <div class="transport">
      {typeof lastTick === "number" && <Slider view={view} lastTick={lastTick} {...wiring} />}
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
      {view.actions.some(({ keys }) => keys[0] === "u") && (
        <div>
          <ActionButtons view={view} keys={["u"]} {...wiring} />
        </div>
      )}
      <Hints actions={view.actions.filter(({ hintOnly }) => hintOnly)} language={language} />
    </div>
  );
}
