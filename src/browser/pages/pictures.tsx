import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameView, Thing } from "../../app/view.js";
import { IMMUNE, WALL } from "../../engine/stage/board.js";
import { watchAppearance } from "../appearance.js";
import { drawSnake } from "../board/actors.js";
import { BoardPainter } from "../board/board-painter.js";
import { Pen, type Point, readColours } from "../board/pen.js";
import { drawWalls } from "../board/scenery.js";
import { angleOf, drawGate, drawHead, drawItem } from "../board/sprites.js";

export function BoardPicture({ view, label }: { view: GameView; label: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<BoardPainter>(null);
  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const board = new BoardPainter(element, view);
    painter.current = board;
    board.refit();
    const stopWatching = watchAppearance(element.parentElement as Element, () => board.refit());
    return () => {
      stopWatching();
      board.stop();
    };
  }, []);
  useLayoutEffect(() => painter.current?.show(view), [view]);
  return <canvas ref={canvas} role="img" aria-label={label} />;
}

interface StillProps {
  readonly name: string;
  /** The cells across the picture. */
  readonly cells: number;
  /** The cell in its middle. */
  readonly centre: Point;
  draw(pen: Pen): void;
}

/** A picture that never changes, at the size that the style sheet gives it. */
function Still({ name, cells, centre, draw }: StillProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    return watchAppearance(element, () => {
      element.width = element.clientWidth * devicePixelRatio;
      element.height = element.clientHeight * devicePixelRatio;
      const pixels = element.width / cells;
      const corner: Point = [
        (centre[0] + 0.5) * pixels - element.width / 2,
        (centre[1] + 0.5) * pixels - element.height / 2,
      ];
      draw(new Pen(element, readColours(), pixels, corner));
    });
  }, []);
  return <canvas ref={canvas} class={name} />;
}

export function Icon({ thing }: { thing: Thing }): VNode {
  const draw = (pen: Pen): void => {
    if (thing === "wall" || thing === "immune") {
      const map = ["...", `.${thing === "wall" ? WALL : IMMUNE}.`, "..."];
      drawWalls(pen, { width: 3, height: 3, map }, { left: 1, top: 1, right: 1, bottom: 1 });
    } else if (thing === "snake") pen.at([1, 1], () => drawHead(pen, false), 1.1, angleOf("right"));
    else pen.at([1, 1], () => (thing === "gate" ? drawGate(pen) : drawItem(pen, thing)));
  };
  return <Still name="icon" cells={1.3} centre={[1, 1]} draw={draw} />;
}

/** From head to tail. */
const MASCOT: readonly Point[] = [
  [7, 1],
  [6, 1],
  [5, 1],
  [5, 0],
  [4, 0],
  [3, 0],
  [3, 1],
  [2, 1],
  [1, 1],
  [0, 1],
];

/** The snake comes out of a gate, after something to eat. */
export function Mascot(): VNode {
  const draw = (pen: Pen): void => {
    const body = MASCOT.slice(1).map((to, index) => ({
      from: MASCOT[index] as Point,
      to,
      fromTail: MASCOT.length,
    }));
    drawSnake(pen, body, "right", false);
    pen.at([0, 1], () => drawGate(pen));
    pen.at([8.6, 1], () => drawItem(pen, "growth"));
  };
  return <Still name="mascot" cells={10} centre={[4.2, 0.6]} draw={draw} />;
}
