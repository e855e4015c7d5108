import type { VNode } from "preact";
import type { GameView } from "../../app/view.js";
import { browserText } from "../../text/browser.js";
import { actionText } from "../../text/game.js";
import { Hints, KeyButton, type PartProps } from "../parts/controls.js";
import { ActionButtons } from "./banners.js";
import { Slider } from "./slider.js";

/** The controls of a replay. They keep their places, whatever it shows. */
export function Transport({ view, ...common }: PartProps & { view: GameView }): VNode {
  const { language } = common;
  const lastTick = view.playback?.lastTick;
  return (
    <div class="transport">
      {typeof lastTick === "number" && <Slider view={view} lastTick={lastTick} {...common} />}
      <div class="steps">
        <KeyButton name="left" glyph="left" label={browserText.previous(actionText.step)} {...common} />
        <ActionButtons view={view} keys={["space", "enter"]} main="enter" {...common} />
        <KeyButton name="right" glyph="right" label={browserText.next(actionText.step)} {...common} />
      </div>
      <div>
        {view.actions.some(({ keys }) => keys[0] === "down") && (
          <>
            <KeyButton name="down" label={browserText.slower} {...common} />
            <KeyButton name="up" label={browserText.faster} {...common} />
          </>
        )}
        <ActionButtons view={view} keys={["b", "c"]} main="b" {...common} />
      </div>
      {view.actions.some(({ keys }) => keys[0] === "u") && (
        <div>
          <ActionButtons view={view} keys={["u"]} {...common} />
        </div>
      )}
      <Hints actions={view.actions.filter(({ hintOnly }) => hintOnly)} language={language} />
    </div>
  );
}
