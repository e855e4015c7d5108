import type { VNode } from "preact";
import { damagedFileOf } from "../../app/storage/document-store.js";
import type { View } from "../../app/view.js";
import { browserText } from "../../text/browser.js";
import { joined } from "../../text/text.js";
import { keepFocus, type Send } from "./controls.js";
import { GamePage } from "./game-page.js";
import { MenuPage } from "./menu-page.js";

export function Page({ view, send }: { view: View; send: Send }): VNode {
  const { screen, language, notices } = view;
  const [notice] = notices;
  // A running replay's banner counts ticks, which nobody wants read out.
  const banner = screen.kind === "game" && screen.dueAt === null ? screen.banner : null;
  return (
    <>
      {screen.kind === "game" ? (
        <GamePage view={screen} language={language} send={send} />
      ) : screen.page ? (
        (screen.page as VNode)
      ) : (
        <MenuPage key={screen.kind} view={screen} language={language} send={send} />
      )}
      <div class="notices" role="alert">
        {notice && (
          <div>
            <p>{notice[language]}</p>
            {damagedFileOf(notice) && (
              <button type="button" onMouseDown={keepFocus} onClick={() => send({ type: "set-aside" })}>
                {browserText.setAside[language]}
              </button>
            )}
            <button type="button" onMouseDown={keepFocus} onClick={() => send({ type: "dismiss" })}>
              {browserText.dismiss[language]}
              {notices.length > 1 && ` (${notices.length})`}
            </button>
          </div>
        )}
      </div>
      <p class="spoken" role="status">
        {banner && joined([banner.title, ...banner.lines], " ")[language]}
      </p>
    </>
  );
}
