import { expect, test } from "vitest";
import { KeyRepeats } from "./key-repeats.js";

/** Types `key@ms` words, and says when each came out. A star marks a repeat. Arrows never wait. */
function heard(typed) {
  const repeats = new KeyRepeats((key) => key !== "left");
  const words = [];
  const note = (events, now) =>
    words.push(...events.map(({ key, repeat }) => `${key}${repeat ? "*" : ""}@${now}`));
  const waitUntil = (now) => {
    const { dueAt } = repeats;
    if (dueAt !== null && dueAt < now) note(repeats.flush(), dueAt);
  };
  for (const [key, at] of typed.split(" ").map((word) => word.split("@"))) {
    waitUntil(Number(at));
    note(repeats.feed({ type: "key", key, text: "" }, Number(at)), at);
  }
  waitUntil(Number.POSITIVE_INFINITY);
  return words.join(" ");
}

test.each([
  ["held, at Windows' rate", "p@0 p@500 p@533 p@566", "p@0 p*@533 p*@533 p*@566"],
  ["held, at macOS's rate", "p@0 p@500 p@583 p@667", "p@0 p*@583 p*@583 p*@667"],
  ["held, over an uneven link", "p@0 p@660 p@700 p@820 p@820", "p@0 p*@700 p*@700 p*@820 p*@820"],
  ["held through a stall", "p@0 p@500 p@530 p@900 p@900", "p@0 p*@530 p*@530 p*@900 p*@900"],
  ["held, let go and pressed", "p@0 p@250 p@280 p@600", "p@0 p*@280 p*@280 p@690"],
  ["tapped three times", "p@0 p@130 p@260", "p@0 p@220 p@350"],
  ["pressed again later", "p@0 p@1200", "p@0 p@1200"],
  ["followed by another key", "p@0 p@300 q@320", "p@0 p@320 q@320"],
  ["read together", "p@0 p@0 p@0 p@0", "p@0 p@0 p@0 p@0"],
  ["steering", "left@0 left@500 left@533 left@566", "left@0 left@500 left*@533 left*@566"],
])("%s", (_, typed, wanted) => {
  expect(heard(typed)).toBe(wanted);
});
