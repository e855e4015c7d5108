import type { Replay } from "../../formats/replay/replay.js";
import { gameText } from "../../text/game.js";
import type { Text } from "../../text/text.js";
import { resultText, ticksText } from "../labels.js";
import type { Standing } from "../storage/records.js";
import { AutopilotPar } from "./autopilot-par.js";

/** A key meant for the game must not dismiss its result. */
const DEAF_MS = 500;

/** What follows a death or a clear: a moment of deafness, the autopilot's try, and the record. */
export class Result {
  private readonly replay: Replay;
  private readonly standing: Standing;
  private readonly autopilot: AutopilotPar | null;
  private deafUntil: number | null;
  private lastAdvance: number;

  constructor(replay: Replay, standing: Standing, now: number) {
    this.replay = replay;
    this.standing = standing;
    this.autopilot = replay.final.status === "cleared" ? new AutopilotPar(replay.stage, replay.seed) : null;
    this.deafUntil = now + DEAF_MS;
    this.lastAdvance = now;
  }

  get takesKeys(): boolean {
    return this.deafUntil === null;
  }

  wakeAt(): number | null {
    return this.autopilot && !this.autopilot.finished ? this.lastAdvance : this.deafUntil;
  }

  advance(now: number): void {
    this.lastAdvance = now;
    if (this.deafUntil !== null && now >= this.deafUntil) this.deafUntil = null;
    this.autopilot?.playSlice();
  }

  lines(): Text[] {
    const { replay, autopilot, standing } = this;
    const lines: Text[] = [];
    if (autopilot || replay.stage.mission === "endless") lines.push(gameText.you(resultText(replay)));
    if (autopilot) lines.push(gameText.autopilotTook(this.autopilotText(autopilot)));
    if (standing.isNew) lines.push(gameText.newRecord);
    else if (standing.best) lines.push(gameText.best(resultText(standing.best)));
    return lines;
  }

  private autopilotText({ finished, game }: AutopilotPar): Text {
    if (!finished) return gameText.stillPlaying;
    return game.status === "cleared" ? ticksText(game.tick, this.replay.tickMs) : gameText.notCleared;
  }
}
