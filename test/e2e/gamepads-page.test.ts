import { describe, expect, test } from "vitest";
import { BROWSER } from "../support/browser.js";
import { sees, servedPage } from "../support/page.js";

const [A, UP, DOWN, LEFT, RIGHT] = [0, 12, 13, 14, 15];
/** A pedal at rest is at the end of its axis. */
const PEDALS = { mapping: "", axes: [0, 1] };

/** As in the Gamepad API, a gamepad keeps its index, and leaves a null there. `reads` counts the page's looks at them. */
const FAKE_GAMEPADS = () => {
  Object.assign(window, { gamepads: [null, null, null, null], reads: 0 });
  navigator.getGamepads = () => {
    window.reads++;
    return window.gamepads;
  };
  window.plug = (device) => {
    const index = window.gamepads.indexOf(null);
    const gamepad = { index, mapping: "standard", buttons: [], axes: [], ...device };
    window.gamepads[index] = gamepad;
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
  };
  window.unplug = (index) => {
    const [gamepad] = window.gamepads.splice(index, 1, null);
    dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad }));
  };
};

describe.skipIf(!BROWSER)("gamepads in the page", () => {
  const { visit } = servedPage();

  async function versusWith(...devices) {
    const page = await visit("#versus", { before: FAKE_GAMEPADS });
    for (const device of devices) await page.evaluate((each) => window.plug(each), device);
    const push = async (index, ...buttons) => {
      for (const button of buttons)
        for (const pressed of [true, false]) {
          await page.evaluate(`gamepads[${index}].buttons[${button}] = { pressed: ${pressed} }`);
          await page.clock.runFor(20);
        }
    };
    const readsIn = async (ms) => {
      await page.evaluate("reads = 0");
      await page.clock.runFor(ms);
      return page.evaluate("reads");
    };
    return { page, push, readsIn, focused: () => page.getAttribute(".focused", "data-id") };
  }

  // Left alone, neither snake crashes so soon. Player 1 has a wall just above, and Player 2 one to the right.
  test("two work the menus and play a match beside pedals, and nothing is read once they are gone", async () => {
    const { page, push, readsIn } = await versusWith(PEDALS, {}, {});
    await push(1, DOWN, LEFT, A);
    await page.clock.runFor(1950);
    await push(1, UP);
    await push(2, RIGHT);
    await page.clock.runFor(2000);
    await sees(page, /A tie[\s\S]*Player 1, Player 2 hit a wall/);
    await page.evaluate("unplug(1), unplug(2)");
    await readsIn(50);
    expect(await readsIn(200)).toBe(0);
  });

  test("unplugging the first pauses, the second keeps its snake, and a new one takes the free snake", async () => {
    const { page, push } = await versusWith({}, {});
    await push(0, DOWN, LEFT, A);
    await page.evaluate("unplug(0)");
    await sees(page, "Paused");
    await push(1, A, RIGHT);
    await page.evaluate("plug({})");
    await push(0, UP);
    await page.clock.runFor(4000);
    await sees(page, /A tie[\s\S]*Player 1, Player 2 hit a wall/);
  });

  test("a device of unknown layout is not read, and the player is told", async () => {
    const { page, readsIn, focused } = await versusWith();
    const before = await focused();
    await page.evaluate((pedals) => window.plug(pedals), PEDALS);
    const reads = await readsIn(300);
    expect([await focused(), reads]).toEqual([before, 0]);
    await sees(page, "layout", ".notices");
  });

  test("a window without the focus obeys no gamepad, nor a button that was pressed meanwhile", async () => {
    const { page, push, focused } = await versusWith({});
    const before = await focused();
    await page.evaluate("document.hasFocus = () => false; gamepads[0].buttons[0] = { pressed: true }");
    await push(0, DOWN);
    await page.evaluate("delete document.hasFocus");
    await page.clock.runFor(600);
    await sees(page, "Versus", "h1");
    expect(await focused()).toBe(before);
    await push(0, DOWN);
    expect(await focused()).not.toBe(before);
  });
});
