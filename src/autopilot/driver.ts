import { gameOf } from "../engine/game.js";
import type { Driver } from "../engine/play.js";
import { autopilot } from "./autopilot.js";

export const AUTOPILOT: Driver = { move: (world, seat) => autopilot(gameOf(world, seat)) };
