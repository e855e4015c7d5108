import type { VNode } from "preact";
import type { ScreenView, View } from "../../app/view.js";
import { storedText } from "../../text/data/stored.js";
import { starText } from "../../text/stars.js";
import { joined, type Text, verbatim } from "../../text/text.js";
import { EditorPage } from "../editor/editor-page.js";
import { EditorScreen } from "../editor/editor-screen.js";
import { GamePage } from "../game/game-page.js";
import type { Send } from "../input/commands.js";
import { MenuPage } from "../menus/menu-page.js";
import { TitlePage } from "../menus/title-page.js";
import { Notices } from "./notices.js";

interface Props {
  readonly view: View;
  /** The app's current screen. When it changes, the page starts with fresh elements. */
  readonly screen: object;
  readonly send: Send;
  withdraw(notice: Text): void;
}

export function Page({ view, screen: key, send, withdraw }: Props): VNode {
  const { screen, language, muted, hidesPad, notices } = view;
  const common = { language, send };
  const isSteering = screen.kind === "game" && screen.dueAt !== null && !screen.playback;
  // Notices cover no button: they lie on a game's board, and take room of their own under any other screen.
  const told = <Notices notices={isSteering ? [] : notices} withdraw={withdraw} {...common} />;
  return (
    <>
      {screen.kind === "game" ? (
        <GamePage key={key} view={screen} notices={told} {...{ muted, hidesPad }} {...common} />
      ) : screen.kind === "editor" ? (
        key instanceof EditorScreen && <EditorPage key={key} screen={key} view={screen} />
      ) : screen.kind === "title" ? (
        <TitlePage view={screen} {...common} />
      ) : (
        <MenuPage key={key} screen={key} view={screen} {...common} />
      )}
      <p class="unsaved" aria-live="polite">
        {view.unsaved && storedText.unsaved[language]}
      </p>
      {screen.kind !== "game" && told}
      <p class="spoken" role="status">
        {joined(spoken(screen), " ")[language]}
      </p>
    </>
  );
}

/** A running replay's banner counts ticks, which nobody wants read out. */
function spoken(screen: ScreenView): Text[] {
  if (screen.kind !== "game" || screen.dueAt !== null) return [];
  const { banner, match, turns } = screen;
  const narration = turns?.narration ?? [];
  if (!banner) return match?.countdown ? [verbatim(String(match.countdown))] : [...narration];
  const { title, lines, stars } = banner;
  return [title, ...lines, ...(stars ? [starText.count(stars.earned, stars.most)] : []), ...narration];
}
