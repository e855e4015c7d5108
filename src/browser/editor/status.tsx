import type { VNode } from "preact";
import type { EditorView, Message } from "../../app/editor-view.js";
import { adviceText, editorCommandText, editorText, mirrorText } from "../../text/editing/editor.js";
import { editorPageText, pointerAdviceText } from "../../text/editing/page.js";
import { joined, type Text } from "../../text/text.js";
import type { EditorScreen } from "./editor-screen.js";

/** Under the map: how the stage stands, and what the brush would do. */
export function Status({ screen, view }: { screen: EditorScreen; view: EditorView }): VNode {
  const { language } = screen;
  const { tone, text } = standing(screen, view);
  return (
    <div class="ed-status" data-advises={String(screen.advises !== null && tone !== "bad" && !view.message)}>
      <p data-tone={tone} role="status">
        {text[language]}
      </p>
      <p class="ed-advice">
        {(screen.advises === "mirror" ? mirroring(screen) : advice(screen, view))[language]}
      </p>
    </div>
  );
}

function standing({ autosave }: EditorScreen, { message, findings, verdict }: EditorView): Message {
  const error = findings?.find(({ kind }) => kind === "error");
  if (message) return message;
  if (autosave.state === "notKept") return { tone: "bad", text: editorPageText.cannotKeep };
  if (error) return { tone: "bad", text: error.text };
  if (!verdict) return { tone: "calm", text: editorText.checking };
  const { brief, likeness } = verdict;
  return likeness ? { ...brief, text: joined([brief.text, likeness], " · ") } : brief;
}

function mirroring({ editor }: EditorScreen): Text {
  return joined([editorCommandText.mirror, mirrorText[editor.sketch.mirror]], ": ");
}

function advice({ editor, panning, usesKeys, app }: EditorScreen, view: EditorView): Text {
  const { brush, toolInUse } = editor.sketch;
  if (usesKeys) return view.advice;
  if (panning) return pointerAdviceText.pan;
  if (brush === "snake") return pointerAdviceText.snake;
  if (view.advice === adviceText.item) return pointerAdviceText.item;
  // The advice for the other brushes names no key, so it suits a mouse or a finger as it is.
  if (brush !== "floor" && brush !== "wall" && brush !== "immune") return view.advice;
  if (toolInUse === "pen") return app.host.hasTouch ? pointerAdviceText.pinch : pointerAdviceText.pen;
  return toolInUse === "fill" ? pointerAdviceText.fill : pointerAdviceText.shape;
}
