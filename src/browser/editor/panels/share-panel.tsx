import type { VNode } from "preact";
import { panelText, sendText } from "../../../text/editing/page.js";
import { Offer } from "../buttons.js";
import type { EditorScreen } from "../editor-screen.js";

export function SharePanel({ screen }: { screen: EditorScreen }): VNode {
  const { editor, language } = screen;
  const { stage } = editor.catchUp();
  const won = stage !== null && editor.testPlays.hasRecord(stage);
  const aboutBestGame = stage?.pace === "turns" ? sendText.aboutPuzzleChallenge : sendText.aboutChallenge;
  const aboutChallenge = !stage ? sendText.fixFirst : won ? aboutBestGame : sendText.clearFirst;
  return (
    <>
      <h2>{panelText.share[language]}</h2>
      <Offer
        icon="link"
        label={sendText.link[language]}
        about={(stage ? sendText.aboutLink : sendText.fixFirst)[language]}
        disabled={!stage}
        press={() => screen.send("stage")}
      />
      <Offer
        icon="challenge"
        label={sendText.challenge[language]}
        about={aboutChallenge[language]}
        disabled={!won}
        press={() => screen.send("challenge")}
      />
      <Offer
        icon="download"
        label={sendText.download[language]}
        about={sendText.aboutDownload[language]}
        press={() => screen.download()}
      />
    </>
  );
}
