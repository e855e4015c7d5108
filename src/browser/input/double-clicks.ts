const DOUBLE_CLICK_MS = 400;
const SAME_SPOT_PIXELS = 24;

/** The second half of a double click or tap does nothing if the first changed the `scene`: it was not aimed at what is there now. */
export function dropSecondClicks(scene: () => readonly unknown[]): void {
  let first:
    | { readonly at: number; readonly event: MouseEvent; readonly scene: readonly unknown[] }
    | undefined;
  let isDropped = false;

  const onDown = (event: PointerEvent): void => {
    const now = scene();
    isDropped =
      first !== undefined &&
      event.timeStamp - first.at < DOUBLE_CLICK_MS &&
      Math.hypot(event.clientX - first.event.clientX, event.clientY - first.event.clientY) <
        SAME_SPOT_PIXELS &&
      first.scene.some((part, index) => part !== now[index]);
    first = undefined;
    if (isDropped) event.stopImmediatePropagation();
  };
  const onClick = (event: MouseEvent): void => {
    // A click with no count comes from a key or a screen reader.
    if (event.detail === 0) return;
    if (isDropped) event.stopImmediatePropagation();
    else first = { at: event.timeStamp, event, scene: scene() };
  };
  addEventListener("pointerdown", onDown, true);
  addEventListener("click", onClick, true);
}
