import type { Text } from "../text/text.js";

/** Marks a notice as news of something that went well, which a front end may take away by itself. */
export function briefly(notice: Text): Text {
  return Object.assign({ isBrief: true }, notice);
}

export function isBrief(notice: Text): boolean {
  return "isBrief" in notice;
}
