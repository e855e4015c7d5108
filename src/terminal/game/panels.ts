import type { GameView } from "../../app/view.js";
import type { Text } from "../../text/text.js";
import type { DrawContext } from "../draw-context.js";
import { drawBar, wrapTexts } from "../lettering.js";
import type { Box } from "../tty/canvas.js";
import { DIM } from "../tty/style.js";
import { bannerPanel } from "./banner.js";
import { lessonPanel } from "./lesson-panel.js";
import { matchPanels } from "./match-panels.js";
import { soloPanels } from "./solo-panels.js";

const GAP = (): void => {};

/**
 * Draws the panels, and any lessons, banner and advice, in a column. They never cover the board or each other: if
 * there are too few rows, the gaps are dropped, and then the last rows of the first panel. Returns whether the
 * advice was shown.
 */
export function drawPanels(
  context: DrawContext,
  box: Box,
  view: GameView,
  isHalved: boolean,
  advice?: Text,
): boolean {
  const { match, banner } = view;
  const [first = [], ...others] = match
    ? matchPanels(context, box, view, match)
    : soloPanels(context, box, view);
  const free = box.height - first.length - others.flat().length;
  const adviceRows = wrapTexts(context, [advice], box.width).map(
    (line) => (y: number) => context.canvas.write(box.x, y, line, DIM),
  );
  const bannerRows = banner ? bannerPanel(context, { ...box, height: free }, banner) : [];
  const lastTick = view.playback?.lastTick;
  const timeline = lastTick
    ? [(y: number) => drawBar(context, { ...box, y }, view.board.tick / lastTick)]
    : [];
  const lessons = (view.over ? [] : (view.lessons ?? [])).flatMap((lesson) =>
    lessonPanel(context, box, lesson, isHalved),
  );
  const rest = [...others, lessons, [...bannerRows, ...timeline], adviceRows].filter(
    (panel) => panel.length > 0,
  );
  const spare = box.height - first.length - rest.flat().length;
  const kept = first.length + Math.min(0, spare);
  const rows = [
    // A heading is no use alone.
    ...first.slice(0, kept > 1 || spare >= 0 ? kept : 0),
    ...rest.flatMap((panel, index) => (rest.length - index <= spare ? [GAP, ...panel] : panel)),
  ];
  for (const [index, row] of rows.slice(0, box.height).entries()) row(box.y + index);
  return advice !== undefined && rows.length <= box.height;
}
