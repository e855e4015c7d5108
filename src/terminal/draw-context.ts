import type { Language } from "../text/text.js";
import type { Theme } from "./theme.js";
import type { Canvas } from "./tty/canvas.js";

/** What every drawing function needs. */
export interface DrawContext {
  readonly canvas: Canvas;
  readonly theme: Theme;
  readonly language: Language;
  /** True if something could not be saved. The line of keys then ends in a warning sign. */
  readonly unsaved?: boolean;
}
