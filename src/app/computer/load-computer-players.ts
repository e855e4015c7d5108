// The autopilot and the rivals are a good part of the page, and no first screen needs them.
import type { Driver } from "../../engine/play.js";
import { gameText } from "../../text/game.js";
import { Problem } from "../../text/problem.js";

type ComputerPlayers = typeof import("./computer-players.js");

let loaded: ComputerPlayers | undefined;

export async function loadComputerPlayers(): Promise<ComputerPlayers> {
  loaded ??= await import("./computer-players.js").catch(() =>
    Promise.reject(new Problem(gameText.notLoaded)),
  );
  return loaded as ComputerPlayers;
}

export function computerPlayers(): ComputerPlayers | undefined {
  return loaded;
}

/** One of them, which a game waits for as it would for a bot. */
export function computerDriver(choose: (players: ComputerPlayers) => Driver): Driver {
  if (loaded) return choose(loaded);
  const driver: Driver = {
    move: () => null,
    think: async () => void Object.assign(driver, { think: undefined }, choose(await loadComputerPlayers())),
  };
  return driver;
}
