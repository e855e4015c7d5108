import { App } from "../../src/app/app.js";
import { memoryStorage } from "../../src/app/host.js";
import { Problem } from "../../src/text/problem.js";
import { verbatim } from "../../src/text/text.js";

/** An app with no screen, for its data. Its clock moves a second at each look. */
export function openData(storage = memoryStorage()) {
  let seconds = 0;
  const timestamp = () => new Date(Date.UTC(2027, 0, 31, 0, 0, seconds++)).toISOString();
  return new App({ storage, language: "en", randomSeed: () => 1, timestamp });
}

export const noticesOf = (app) => app.notices.map(({ en }) => en);

/** Storage whose writes fail while `isFull` is set. */
export function fillable(storage = memoryStorage()) {
  const self = {
    ...storage,
    isFull: false,
    write(name, text) {
      if (self.isFull) throw new Problem(verbatim("full"));
      storage.write(name, text);
    },
  };
  return self;
}
