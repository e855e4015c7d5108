import type { Text } from "../text/text.js";

/** Marks a notice as good news, which a front end may dismiss automatically. */
export function asBriefNotice(notice: Text): Text {
  return Object.assign({ isBrief: true }, notice);
}

export function isBrief(notice: Text): boolean {
  return "isBrief" in notice;
}
