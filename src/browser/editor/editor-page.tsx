import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { EditorView } from "../../app/editor-view.js";
import { COMMAND_KEYS } from "../../editor/commands.js";
import { editorCommandText } from "../../text/editing/editor.js";
import { autosaveText, editorPageText, panelText } from "../../text/editing/page.js";
import { printable, type Text } from "../../text/text.js";
import { Tool } from "./buttons.js";
import { captureInput } from "./capture-input.js";
import { type EditorScreen, PANELS, type Panel } from "./editor-screen.js";
import { LeaveDialog } from "./leave-dialog.js";
import { MapCanvas } from "./map/pictures.js";
import { Palette } from "./palette.js";
import { CheckPanel } from "./panels/check-panel.js";
import { SettingsPanel } from "./panels/settings-panel.js";
import { SharePanel } from "./panels/share-panel.js";
import { StartPanel } from "./panels/start-panel.js";
import { Status } from "./status.js";

export function EditorPage({ screen, view }: { screen: EditorScreen; view: EditorView }): VNode {
  const { language, panel, viewport } = screen;
  const say = (text: Text): string => text[language];
  const command = (name: "undo" | "redo" | "play", enabled: boolean): VNode => (
    <Tool
      icon={name}
      label={say(editorCommandText[name])}
      shortcut={COMMAND_KEYS[name][0]}
      disabled={!enabled}
      press={() => screen.key(COMMAND_KEYS[name][0])}
    />
  );
  const faults = view.map.findings;
  const tab = (name: Panel): VNode => (
    <Tool
      key={name}
      icon={name}
      label={say(panelText[name])}
      chosen={panel === name}
      press={() => screen.togglePanel(name)}
    >
      {name === "check" && faults[0] && (
        <b class="ed-count" data-kind={faults[0].kind}>
          {faults.length}
        </b>
      )}
    </Tool>
  );
  const keeping = screen.autosave.state && say(autosaveText[screen.autosave.state]);
  useLayoutEffect(() => captureInput(screen), [screen]);

  return (
    <main class={panel ? "editor with-panel" : "editor"}>
      <header class="ed-head">
        <Tool icon="back" label={say(editorPageText.back)} leavesFocus press={() => screen.leave()} />
        <h1>
          <button
            type="button"
            onClick={() => screen.showField(say(view.heading) === view.heading.en ? "name" : "koreanName")}
          >
            <span>{printable(say(view.heading))}</span>
            <small data-tone={screen.autosave.state === "notKept" ? "bad" : "calm"}>
              {view.map.width} × {view.map.height}
              {keeping && ` · ${keeping}`}
            </small>
          </button>
        </h1>
        {command("undo", view.canUndo)}
        {command("redo", view.canRedo)}
        {command("play", true)}
      </header>
      <Palette screen={screen} view={view} />
      <MapCanvas screen={screen} map={view.map} />
      <Status screen={screen} view={view} />
      <div class="ed-zoom">
        <Tool
          icon="zoomOut"
          label={say(editorPageText.zoomOut)}
          disabled={!viewport.canZoomOut}
          press={() => screen.key("-")}
        />
        <Tool icon="zoomIn" label={say(editorPageText.zoomIn)} press={() => screen.key("+")} />
      </div>
      <nav class="ed-tabs">{PANELS.map(tab)}</nav>
      {panel && (
        <section key={panel} class="ed-panel" aria-label={say(panelText[panel])}>
          <div class="ed-close">
            <Tool icon="close" label={say(editorPageText.close)} press={() => screen.togglePanel(panel)} />
          </div>
          {panel === "settings" && <SettingsPanel screen={screen} view={view} />}
          {panel === "check" && <CheckPanel screen={screen} view={view} />}
          {panel === "share" && <SharePanel screen={screen} />}
          {panel === "start" && <StartPanel screen={screen} />}
        </section>
      )}
      {screen.leaving && <LeaveDialog screen={screen} />}
    </main>
  );
}
