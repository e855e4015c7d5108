import { located, type Message, type Place } from "./message.js";
import type { Text } from "./text.js";

export const FILE_START: Place = { line: 1, column: 1 };

/** A failure that the user can understand and fix. Anything else that is thrown is a bug. */
export class Problem extends Error {
  /** A `Message` if it has advice or a place. */
  readonly text: Text | Message;

  constructor(text: Text) {
    super(text.en);
    this.text = text;
  }
}

/** A problem at a place in a file. */
export class FileProblem extends Problem implements Place {
  readonly line: number;
  readonly column: number;

  constructor(text: Text, place: Place = FILE_START) {
    super(text);
    this.line = place.line;
    this.column = place.column;
  }
}

/** Runs `read`, and adds the file's name to any problem that it throws. */
export function inFile<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw named(file, error);
  }
}

export function inFileLater<T>(file: string, reading: Promise<T>): Promise<T> {
  return reading.catch((error: unknown) => Promise.reject(named(file, error)));
}

function named(file: string, error: unknown): unknown {
  return error instanceof FileProblem ? new Problem(located(file, error, error.text)) : error;
}
