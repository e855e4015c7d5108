import { clamp } from "../../../app/clamp.js";
import type { PointerAction } from "../../../editor/editor.js";
import type { Cell } from "../../../engine/grid.js";
import { distance } from "../../board/glide.js";
import type { Spot, Viewport } from "./viewport.js";

/** A finger that has moved fewer pixels than this is still a tap, or the first finger of a pinch. */
const SLOP_PIXELS = 7;
/** A second finger that lands within this time means that the first was not meant to paint. */
const PINCH_DELAY_MS = 300;
/**
 * The zoom for each pixel of wheel movement. A trackpad's pinch arrives as wheel events with Ctrl, in much smaller
 * steps.
 */
const WHEEL_ZOOM = 0.002;
const PINCH_ZOOM = 0.01;
const WHEEL_LINE_PIXELS = 33;
const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];

export interface GestureTarget {
  readonly viewport: Viewport;
  /** One finger moves the map, instead of painting it. */
  readonly panning: boolean;
  point(action: PointerAction, cell: Cell): void;
  /** Applies what is typed in a field, and says if that gave the map another size. */
  finishTyping(): "resized" | undefined;
  hover(cell: Cell | null): void;
  refresh(): void;
}

/** One finger or the mouse paints. Two fingers, the middle button and the wheel move and zoom the map. */
export function listenToGestures(canvas: HTMLCanvasElement, target: GestureTarget): void {
  const { viewport } = target;
  const pointers = new Map<number, Spot>();
  let mode: "undecided" | "painting" | "moving" = "moving";
  let start = { spot: [0, 0] as Spot, time: 0 };
  const spotOf = ({ clientX, clientY }: MouseEvent): Spot => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    // A stroke that runs off the canvas must not paint what is out of sight.
    return [clamp(clientX - left, 0, width), clamp(clientY - top, 0, height)];
  };
  const point = (action: PointerAction, spot: Spot): void => target.point(action, viewport.cellAt(spot));
  const paintFromStart = (action: PointerAction): void => {
    mode = "painting";
    point(action, start.spot);
  };

  canvas.onpointerdown = (event) => {
    const [first] = pointers.values();
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, spotOf(event));
    if (first) {
      if (mode === "painting")
        point(event.timeStamp - start.time < PINCH_DELAY_MS ? "cancel" : "release", first);
      mode = "moving";
      return;
    }
    start = { spot: spotOf(event), time: event.timeStamp };
    // Once the map is resized, the cell under the pointer is not the one that was aimed at.
    const isOnMap = target.finishTyping() !== "resized" && viewport.holds(start.spot);
    if (target.panning || event.button === MIDDLE_BUTTON || !isOnMap) mode = "moving";
    else if (event.pointerType === "touch") mode = "undecided";
    else paintFromStart(event.button === RIGHT_BUTTON ? "erase" : "paint");
  };
  canvas.onpointermove = (event) => {
    const spot = spotOf(event);
    if (!pointers.has(event.pointerId)) {
      if (event.pointerType !== "touch") target.hover(viewport.cellAt(spot));
      return;
    }
    const before = spreadOf(pointers);
    pointers.set(event.pointerId, spot);
    if (mode === "undecided" && distance(spot, start.spot) > SLOP_PIXELS) paintFromStart("paint");
    if (mode === "painting") point("move", spot);
    if (mode !== "moving") return;
    const { centre, width } = spreadOf(pointers);
    if (before.width > 0 && width > 0) viewport.zoom(width / before.width, before.centre);
    viewport.pan([centre[0] - before.centre[0], centre[1] - before.centre[1]]);
    target.refresh();
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    const spot = pointers.get(event.pointerId);
    pointers.delete(event.pointerId);
    if (!spot) return;
    if (mode === "painting") point("release", spot);
    else if (mode === "undecided" && event.type === "pointerup") {
      paintFromStart("paint");
      point("release", start.spot);
    }
    mode = "moving";
  };
  canvas.onpointerleave = () => target.hover(null);
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onwheel = (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS);
    viewport.zoom(Math.exp(-pixels * (event.ctrlKey ? PINCH_ZOOM : WHEEL_ZOOM)), spotOf(event));
    target.refresh();
  };
}

function spreadOf(pointers: ReadonlyMap<number, Spot>): { centre: Spot; width: number } {
  const [a = [0, 0], b = a] = pointers.values();
  return { centre: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], width: distance(a, b) };
}
