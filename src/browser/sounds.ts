import type { ItemKind } from "../engine/stage/design.js";
import type { TickEvent } from "../engine/tick-event.js";

interface Tune {
  readonly wave: OscillatorType;
  readonly noteSeconds: number;
  readonly hertz: readonly number[];
}

const TUNES: Partial<Record<TickEvent["type"] | ItemKind, Tune>> = {
  growth: { wave: "triangle", noteSeconds: 0.06, hertz: [659, 988] },
  poison: { wave: "triangle", noteSeconds: 0.08, hertz: [311, 233] },
  passed: { wave: "sine", noteSeconds: 0.035, hertz: [392, 523, 784, 1047] },
  cleared: { wave: "triangle", noteSeconds: 0.1, hertz: [523, 659, 784, 1047, 1319] },
  died: { wave: "sawtooth", noteSeconds: 0.11, hertz: [196, 147, 98] },
};
const VOLUME = 0.1;

let audio: AudioContext | undefined;

/** Browsers allow sound only from a key or a touch, and starting it takes long enough to drop a frame in play. */
export function wakeSound(): void {
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
}

/** Of a tick's events, the last with a tune matters most. */
export function playSound(events: readonly TickEvent[]): void {
  const tune = events
    .map((event) => TUNES[event.type === "ate" ? event.item.kind : event.type])
    .findLast(Boolean);
  if (!tune || audio?.state !== "running") return;
  const { wave, noteSeconds, hertz } = tune;
  for (const [index, frequency] of hertz.entries()) {
    const start = audio.currentTime + index * noteSeconds;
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
