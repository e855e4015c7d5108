import type { Language } from "../text/text.js";
import type { Canvas } from "./canvas.js";
import type { Theme } from "./theme.js";

/** What every drawing function needs. */
export interface Easel {
  readonly canvas: Canvas;
  readonly theme: Theme;
  readonly language: Language;
}
