import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isBrief } from "../../app/notices.js";
import { damagedFileOf, isAboutUnsaved } from "../../app/storage/document-store.js";
import { browserText } from "../../text/browser.js";
import { menuText } from "../../text/menus.js";
import { forScreen } from "../../text/message.js";
import type { Text } from "../../text/text.js";
import { keepFocus, type PartProps } from "./controls.js";
import { Glyph } from "./glyphs.js";

const GLANCE_MS = 2000;
const MS_A_LETTER = 50;

interface Props extends PartProps {
  readonly notices: readonly Text[];
  withdraw(notice: Text): void;
}

/** Good news goes away when it has been read. Trouble stays until it is dismissed, one at a time. */
export function Notices({ notices, withdraw, language, send }: Props): VNode {
  const troubles = notices.filter((notice) => !isBrief(notice));
  const [trouble] = troubles;
  const news = notices.find(isBrief);
  useLayoutEffect(() => {
    const timer = news && setTimeout(() => withdraw(news), GLANCE_MS + news.en.length * MS_A_LETTER);
    return () => clearTimeout(timer);
  }, [news]);
  const file = damagedFileOf(trouble);
  return (
    <div class="notices" role="alert">
      {trouble && (
        <div>
          <p>{forScreen(trouble)[language]}</p>
          {file && (
            <button type="button" onMouseDown={keepFocus} onClick={() => send({ type: "set-aside", file })}>
              {browserText.setAside[language]}
            </button>
          )}
          {isAboutUnsaved(trouble) && (
            <button type="button" onMouseDown={keepFocus} onClick={() => send({ type: "export" })}>
              {menuText.exportData[language]}
            </button>
          )}
          <button type="button" onMouseDown={keepFocus} onClick={() => withdraw(trouble)}>
            {browserText.dismiss[language]}
            {troubles.length > 1 && ` (${troubles.length})`}
          </button>
        </div>
      )}
      {news && (
        <div class="news">
          <Glyph name="met" />
          <p>{forScreen(news)[language]}</p>
        </div>
      )}
    </div>
  );
}
