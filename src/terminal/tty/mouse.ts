export interface MouseEvent {
  readonly type: "mouse";
  readonly action: "press" | "drag" | "release" | "wheel-up" | "wheel-down";
  readonly button: "left" | "middle" | "right";
  /** The position is counted from 0. */
  readonly x: number;
  readonly y: number;
}

/** Decodes the numbers of an SGR mouse report. */
export function mouseEvents(code: number, x: number, y: number, released: boolean): MouseEvent[] {
  const button = (["left", "middle", "right"] as const)[code & 3];
  // From 128 on are the extra buttons, such as Back.
  if (!button || code >= 128 || !Number.isInteger(x + y)) return [];
  if (code & 64)
    return code & 2 ? [] : [{ type: "mouse", action: code & 1 ? "wheel-down" : "wheel-up", button, x, y }];
  return [{ type: "mouse", action: released ? "release" : code & 32 ? "drag" : "press", button, x, y }];
}

/**
 * Decodes the three bytes of the old X10 mouse report, which cannot say which button was released. A report beyond
 * column 95 is dropped.
 */
export function oldMouseEvents(bytes: string): MouseEvent[] {
  if (!/^[ -\x7f]{3}$/.test(bytes)) return [];
  const [code = 0, column = 0, row = 0] = [...bytes].map((byte) => byte.charCodeAt(0) - 32);
  const released = (code & 0x63) === 3;
  return mouseEvents(released ? 0 : code, column - 1, row - 1, released);
}
