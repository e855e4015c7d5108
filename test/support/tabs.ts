import { screenAt } from "../../src/app/addresses.js";
import { player } from "./player.js";

let tabs = 0;

/** A player in a page, where screens have addresses. No two tabs draw the same seeds. */
export function tab({ host, ...options } = {}) {
  let seed = 1000 * ++tabs;
  return player({
    ...options,
    host: { sharesLinks: true, canReload: true, randomSeed: () => ++seed, ...host },
  });
}

/** The tab after a reload: a new app on the same storage, with each screen opened again from its address. */
export function reloaded(me) {
  me.send({ type: "interrupt" });
  const next = tab({ storage: me.storage });
  for (const { address } of me.app.trail.slice(1))
    next.app.push(screenAt(next.app, address, next.app.trail.at(-1)), 0);
  return next;
}
