import type { GameView, PanelLine, StarGoal } from "../../app/view.js";
import { terminalText } from "../../text/commands/terminal.js";
import { actionText, gameText } from "../../text/game.js";
import { pickupOf } from "../board/board-tiles.js";
import type { DrawContext } from "../draw-context.js";
import { drawBar, drawHeading, drawRightAligned, drawStars } from "../lettering.js";
import type { Box } from "../tty/canvas.js";
import { DIM, PLAIN, type Style } from "../tty/style.js";
import { textWidth } from "../tty/width.js";
import type { Panel } from "./panel.js";

const LABEL_COLUMN = 15;
const LABELS_FROM_WIDTH = 28;
const BAR_LENGTH = 8;
const BARS_FROM_WIDTH = 31;

/** Returns the score and mission panels. A line that changed in this tick is highlighted. */
export function soloPanels(context: DrawContext, box: Box, view: GameView): Panel[] {
  const { theme, language } = context;
  const { x, width } = box;
  const { score, mission, starGoal, hurrying } = view;
  const events = view.dueAt === null ? [] : (view.board.events ?? []);
  const scoreRow =
    (line: PanelLine) =>
    (y: number): void => {
      const kind = events.map(pickupOf).find((each) => (each === "gate" ? "gates" : each) === line.measure);
      drawPanelLine(context, box, y, line, kind && theme.things[kind].style);
    };
  const missionRow =
    (line: PanelLine) =>
    (y: number): void => {
      const justMet = events.some((event) => event.type === "goal-met" && event.goal === line.measure);
      drawPanelLine(context, box, y, line, justMet ? theme.bars.notice : undefined);
    };
  const scoreHeading = (y: number): void => {
    drawHeading(context, x, y, width, gameText.score);
    const sign = ` ${theme.glyphs.right.repeat(2)} ${actionText.hurry[language]} `;
    if (hurrying && !view.over) drawRightAligned(context, x + width, y, sign, theme.bars.notice);
  };
  return [
    [scoreHeading, ...score.map(scoreRow)],
    [
      (y): void => drawHeading(context, x, y, width, gameText.mission),
      ...mission.map(missionRow),
      ...(starGoal ? [(y: number): void => drawStarGoal(context, box, y, starGoal)] : []),
    ],
  ];
}

export function drawPanelLine(
  context: DrawContext,
  { x, width }: Box,
  y: number,
  { symbol, value, label, progress, urgent }: PanelLine,
  lit?: Style,
): void {
  const { canvas, theme, language } = context;
  const met = progress === 1;
  const mark = progress === undefined ? "" : met ? " (V)" : " ( )";
  const style = lit ?? (urgent ? theme.bars.bad : met ? theme.accent : PLAIN);
  const end = canvas.write(x, y, `${symbol}: ${value[language]}${mark}`, style, width);
  const labelAt = Math.max(x + LABEL_COLUMN, end + 1);
  const room = x + width - labelAt - textWidth(label[language]);
  if (room >= 0 && width >= LABELS_FROM_WIDTH) canvas.write(labelAt, y, label[language], DIM);
  if (progress === undefined || room <= BAR_LENGTH || width < BARS_FROM_WIDTH) return;
  drawBar(context, { x: x + width - BAR_LENGTH, y, width: BAR_LENGTH }, progress);
}

/** Draws the stars that can be earned and the time to beat. The line fades once that time has passed. */
function drawStarGoal(context: DrawContext, { x, width }: Box, y: number, goal: StarGoal): void {
  const { canvas, language } = context;
  const { earned, most, next, time, missed } = goal;
  const after = drawStars(context, x, y, { earned: next, most }, missed ? DIM : undefined);
  const end = canvas.write(after + 1, y, time[language], missed ? DIM : PLAIN, x + width - after - 1);
  const label = missed
    ? terminalText.timePassed
    : earned === most
      ? terminalText.yourBest
      : terminalText.starTime;
  const labelAt = Math.max(x + LABEL_COLUMN, end + 1);
  if (labelAt + textWidth(label[language]) <= x + width) canvas.write(labelAt, y, label[language], DIM);
}
