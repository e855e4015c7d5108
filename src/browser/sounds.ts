import type { GameView, View } from "../app/view.js";
import { type Tune, tunesBetween } from "./board/tunes.js";

const VOLUME = 0.1;
/** Audio is suspended after this much silence, which is longer than any tune. */
const QUIET_MS = 2500;

let audio: AudioContext | undefined;
let quietTimer: number | undefined;
let heard: GameView | null = null;

/** Browsers allow sound only from a key or a touch, and starting it takes long enough to drop a frame in play. */
export function wakeSound(): void {
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
  suspendWhenQuiet();
}

/** A running context wakes the processor hundreds of times a second, even in silence. */
function suspendWhenQuiet(): void {
  clearTimeout(quietTimer);
  quietTimer = setTimeout(() => void audio?.suspend(), QUIET_MS);
}

/** Plays the sounds for what has changed since the last view, so it must be called with every view. */
export function playSounds({ screen, muted }: View): void {
  if (screen.kind !== "game") return;
  const tunes = tunesBetween(heard, screen);
  heard = screen;
  // Audio is kept awake while a game runs, so that no sound is late.
  if (muted || !audio || (tunes.length === 0 && screen.dueAt === null)) return;
  wakeSound();
  for (const tune of tunes) play(audio, tune);
}

function play(audio: AudioContext, { wave, noteSeconds, hertz, after = 0 }: Tune): void {
  for (const [index, frequency] of hertz.entries()) {
    const start = audio.currentTime + after + index * noteSeconds;
    const end = start + noteSeconds * 2;
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME, start + 0.005)
      .exponentialRampToValueAtTime(0.001, end);
    const note = new OscillatorNode(audio, { type: wave, frequency });
    note.connect(loudness).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}
