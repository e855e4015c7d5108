import { expect, test } from "vitest";
import { App } from "./app.js";
import { memoryStorage } from "./host.js";

/** An app whose screens note what reaches them. Enter opens another. */
function listening() {
  const app = new App({ storage: memoryStorage(), language: "en", randomSeed: () => 1, timestamp: () => "" });
  const heard = [];
  const screen = () => ({
    handle({ type, key = type }) {
      heard.push(key);
      if (key === "enter") app.open(screen());
    },
  });
  app.show(screen(), 0);
  const type = (words) => {
    for (const word of words.split(" "))
      app.command({ type: "key", key: word.replace("*", ""), repeat: word.endsWith("*") }, 0);
  };
  return { app, heard, type };
}

test.each([
  ["p p* p* p", "p p"],
  ["enter enter* enter*", "enter"],
  ["down down* w w* ] ]*", "down down w w ] ]"],
  ["down enter down* down down*", "down enter down down"],
])("of %s, with a star for a repeat, screens get %s", (typed, wanted) => {
  const { heard, type } = listening();
  type(typed);
  expect(heard.join(" ")).toBe(wanted);
});

test("Hangul interrupts, and a held key does not wipe the advice", () => {
  const { app, heard, type } = listening();
  type("left");
  app.command({ type: "hangul" }, 0);
  type("left*");
  expect([heard[1], app.notices[0].en]).toEqual(["interrupt", expect.stringContaining("Switch to English")]);
});
