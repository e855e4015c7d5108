const DOUBLE_CLICK_MS = 400;
const SAME_SPOT_PIXELS = 24;

interface Click {
  readonly event: MouseEvent;
  readonly time: number;
  readonly button: Element | null;
  readonly scene: readonly unknown[];
}

/**
 * Ignores the second half of a double click or tap if the first changed the `scene` and removed its button. The
 * second was not aimed at what is there now.
 */
export function dropSecondClicks(scene: () => readonly unknown[]): void {
  let first: Click | undefined;
  let isDropped = false;
  const clickOf = (event: MouseEvent): Click => ({
    event,
    time: event.timeStamp,
    button: (event.target as Element).closest("button"),
    scene: scene(),
  });

  const onDown = (event: PointerEvent): void => {
    isDropped = first !== undefined && isStray(clickOf(event), first);
    first = undefined;
    if (!isDropped) return;
    // In a game it may be the start of a swipe, which counts.
    if (document.querySelector(".steered")) event.preventDefault();
    else event.stopImmediatePropagation();
  };
  const onClick = (event: MouseEvent): void => {
    // A click whose `detail` is 0 comes from a key or a screen reader.
    if (event.detail === 0) return;
    if (isDropped) event.stopImmediatePropagation();
    else first = clickOf(event);
  };
  addEventListener("pointerdown", onDown, true);
  addEventListener("click", onClick, true);
}

function isStray({ event, time, button, scene }: Click, first: Click): boolean {
  return (
    time - first.time < DOUBLE_CLICK_MS &&
    Math.hypot(event.clientX - first.event.clientX, event.clientY - first.event.clientY) < SAME_SPOT_PIXELS &&
    (button === null || button !== first.button) &&
    first.scene.some((part, index) => part !== scene[index])
  );
}
