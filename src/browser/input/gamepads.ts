import { isForTwo, type ScreenView } from "../../app/view.js";
import { isDirection } from "../../engine/grid.js";
import { FIRST_REPEAT_MS, REPEAT_MS, type Send, steering } from "./commands.js";
import { type Control, heldOn, keyOfButton } from "./gamepad-keys.js";
import { rowToward } from "./grid-focus.js";

interface Seat {
  /** The player's number stays the same while this gamepad is connected, even if others come and go. */
  readonly person: number;
  /** For each control that is down: when it next repeats. */
  held: ReadonlyMap<Control, number>;
}

interface Reports {
  used(): void;
  /** A device was connected whose buttons and axes may mean anything, as those of a wheel and pedals do. */
  unknown(): void;
}

/** A gamepad sends no events for its buttons, so it is read in every frame, but only while one is connected. */
export function listenToGamepads(send: Send, shown: () => ScreenView | undefined, reports: Reports): void {
  /**
   * The map is keyed by the gamepad's index. That is not the player's number, since ignored devices take indexes
   * too.
   */
  const seats = new Map<number, Seat>();
  let frame = 0;

  const poll = (now: number): void => {
    if (seats.size > 0) frame = requestAnimationFrame(poll);
    const gamepads = navigator.getGamepads();
    for (const [index, seat] of seats) {
      const gamepad = gamepads[index];
      const [before, after] = [seat.held, new Map<Control, number>()];
      seat.held = after;
      for (const control of gamepad ? heldOn(gamepad, [...before.keys()]) : []) {
        const repeatsAt = before.get(control);
        const repeat = repeatsAt !== undefined;
        const waits = repeat && now < repeatsAt;
        after.set(control, waits ? repeatsAt : now + (repeat ? REPEAT_MS : FIRST_REPEAT_MS));
        const screen = shown();
        // Unlike keys, a gamepad is reported to a window that does not have the focus.
        if (waits || !screen || !document.hasFocus()) continue;
        act(control, repeat, seat.person, screen, send);
        reports.used();
      }
    }
  };

  addEventListener("gamepadconnected", ({ gamepad }) => {
    if (gamepad.mapping !== "standard") return reports.unknown();
    if (seats.has(gamepad.index)) return;
    let person = 0;
    while ([...seats.values()].some((seat) => seat.person === person)) person++;
    seats.set(gamepad.index, { person, held: new Map() });
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(poll);
  });
  addEventListener("gamepaddisconnected", ({ gamepad }) => {
    if (seats.delete(gamepad.index)) send({ type: "interrupt" });
  });
}

function act(control: Control, repeat: boolean, person: number, screen: ScreenView, send: Send): void {
  const dialog = document.querySelector<HTMLDialogElement>("dialog[open]");
  document.body.classList.add("keyed");
  if (dialog) {
    if (!repeat) workDialog(dialog, control);
  } else if (!isDirection(control)) {
    const key = keyOfButton(control, screen);
    if (key) send({ type: "key", key, repeat });
  } else if (!repeat || !isForTwo(screen)) {
    const row = rowToward(control, screen);
    send(row === undefined ? steering(screen, person, control, repeat) : { type: "focus", row });
  }
}

/** Lets a gamepad operate a dialog: the arrows move among its buttons, A presses one, and B cancels. */
function workDialog(dialog: HTMLDialogElement, control: Control): void {
  const buttons = [...dialog.querySelectorAll("button")];
  const at = buttons.indexOf(document.activeElement as HTMLButtonElement);
  if (control === "b") dialog.close();
  else if (control === "a") (buttons[at] ?? buttons[0])?.click();
  else if (isDirection(control))
    buttons.at((at + (control === "up" || control === "left" ? -1 : 1)) % buttons.length)?.focus();
}
