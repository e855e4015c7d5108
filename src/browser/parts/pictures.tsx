import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameView, Lesson, Picture, Thing } from "../../app/view.js";
import { IMMUNE, WALL } from "../../engine/stage/board.js";
import { watchAppearance } from "../appearance.js";
import { BoardPainter, reducedMotion } from "../board/board-painter.js";
import { drawThumbnail } from "../board/design-picture.js";
import { drawMascot, MASCOT_CELLS } from "../board/mascot.js";
import { CENTRE, Pen, readColours } from "../board/pen.js";
import { drawWalls } from "../board/scenery.js";
import { bodyThrough, drawGhost, drawHead, drawSnake } from "../board/snake.js";
import { angleOf, drawDoor, drawGate, drawItem, drawPlate } from "../board/sprites.js";

export function BoardPicture({ view, label }: { view: GameView; label: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<BoardPainter>(null);
  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const board = new BoardPainter(element, view);
    painter.current = board;
    const stopWatching = watchAppearance(element.parentElement as Element, () => board.refit());
    return () => {
      stopWatching();
      board.stop();
    };
  }, []);
  useLayoutEffect(() => painter.current?.show(view), [view]);
  return <canvas ref={canvas} role="img" aria-label={label} />;
}

interface DrawingProps {
  readonly name: string;
  /** The canvas is redrawn when this value changes. */
  readonly of?: unknown;
  /** Draws the picture. An animated picture returns a function that draws its frames. */
  draw(canvas: HTMLCanvasElement): unknown;
}

/** A canvas at the size that the style sheet gives it. Nothing is drawn while it is out of sight. */
function Drawing({ name, of, draw }: DrawingProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    let inSight = false;
    let frame = 0;
    const paint = (): void => {
      cancelAnimationFrame(frame);
      if (!inSight) return;
      element.width = element.clientWidth * devicePixelRatio;
      element.height = element.clientHeight * devicePixelRatio;
      const drawFrame = draw(element);
      if (typeof drawFrame !== "function") return;
      const start = performance.now();
      const next = (): void => {
        drawFrame(reducedMotion.matches ? 0 : performance.now() - start);
        if (!reducedMotion.matches) frame = requestAnimationFrame(next);
      };
      next();
    };
    const observer = new IntersectionObserver(
      (entries) => {
        inSight = Boolean(entries.at(-1)?.isIntersecting);
        paint();
      },
      { rootMargin: "100px" },
    );
    observer.observe(element);
    const stopWatching = watchAppearance(element, paint);
    return () => {
      stopWatching();
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [of]);
  return <canvas ref={canvas} class={name} />;
}

/** Returns a pen for which the canvas is `cells` cells wide, with [0, 0] in its middle. */
function centredPen(canvas: HTMLCanvasElement, cells: number): Pen {
  const { width, height } = canvas;
  const pixels = width / cells;
  return new Pen(canvas, readColours(), pixels, [(pixels - width) / 2, (pixels - height) / 2]);
}

export function Icon({ thing, look = 0 }: { thing: Thing; look?: number }): VNode {
  const draw = (canvas: HTMLCanvasElement): void => {
    const pen = centredPen(canvas, 1.3);
    if (thing === "wall" || thing === "immune") {
      const map = ["...", `.${thing === "wall" ? WALL : IMMUNE}.`, "..."];
      pen.at([-1, -1], () =>
        drawWalls(pen, { width: 3, height: 3, map }, { left: 1, top: 1, right: 1, bottom: 1 }),
      );
    } else if (thing === "snake") pen.at(CENTRE, () => drawHead(pen, look), 1.1, angleOf("right"));
    else if (thing === "gate") drawGate(pen);
    else drawItem(pen, thing);
  };
  return <Drawing name="icon" of={`${thing} ${look}`} draw={draw} />;
}

const LESSON_DRAWINGS: Readonly<Record<Lesson, (pen: Pen) => void>> = {
  ghost: (pen) =>
    drawGhost(
      pen,
      bodyThrough([
        [0.1, 0],
        [-2, 0],
      ]),
      angleOf("right"),
    ),
  plates: (pen) => drawPlate(pen, 0),
  doors: (pen) => drawDoor(pen, 1),
  expiry(pen): void {
    pen.at(CENTRE, () => drawItem(pen, "growth"), 0.8);
    pen.ring(CENTRE, 0.58, 0.11, pen.colours.growth, 0.7);
  },
  wrap: (pen) => pen.at(CENTRE, () => drawHead(pen, 0), 1.1, angleOf("right")),
  gates: (pen) => drawGate(pen),
  poison: (pen) => drawItem(pen, "poison"),
};

export function LessonIcon({ lesson }: { lesson: Lesson }): VNode {
  return (
    <Drawing name="icon" of={lesson} draw={(canvas) => LESSON_DRAWINGS[lesson](centredPen(canvas, 1.3))} />
  );
}

/** The head and some of the body, so that the pattern shows too. */
export function SnakeBadge({ look }: { look: number }): VNode {
  // The rest of the body lies beyond the canvas.
  const body = bodyThrough([
    [0.42, 0],
    [-1.5, 0],
    [-6, 0],
  ]);
  const draw = (canvas: HTMLCanvasElement): void =>
    drawSnake(centredPen(canvas, 2.1), body, angleOf("right"), look);
  return <Drawing name="badge" of={look} draw={draw} />;
}

export function Thumbnail({ picture }: { picture: Picture }): VNode {
  return <Drawing name="thumbnail" of={picture.rows} draw={(canvas) => drawThumbnail(canvas, picture)} />;
}

export function Mascot(): VNode {
  const draw = (canvas: HTMLCanvasElement): unknown => {
    const pen = centredPen(canvas, MASCOT_CELLS);
    return (ms: number) => drawMascot(pen, ms);
  };
  return <Drawing name="mascot" draw={draw} />;
}
