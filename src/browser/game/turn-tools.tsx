import type { VNode } from "preact";
import type { TurnTool } from "../../app/view.js";
import { KeyButton, type PartProps } from "../parts/controls.js";

/** Undo, redo, hint and restart: on either side of the pad, or in a row where there is none. */
export function TurnTools({ tools, ...common }: PartProps & { tools: readonly TurnTool[] }): VNode {
  return (
    <div class="turn-tools">
      {tools.map(({ name, key, label, enabled, repeats }) => (
        <KeyButton
          key={name}
          name={key}
          label={label}
          glyph={name}
          repeats={repeats}
          kind={enabled ? name : `${name} idle`}
          {...common}
        />
      ))}
    </div>
  );
}
