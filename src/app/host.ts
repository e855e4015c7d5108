import type { Design } from "../engine/stage/design.js";
import type { Shareable } from "../formats/share/share-code.js";
import { Problem } from "../text/problem.js";
import type { Language, Text } from "../text/text.js";

/** Named texts that outlast the process. What fails throws a `Problem` that says why. */
export interface Storage {
  list(): string[];
  /** Null if there is none. */
  read(name: string): string | null;
  /** Replaces it whole, or not at all. */
  write(name: string, text: string): void;
  remove(name: string): void;
  /** Where the player would find it. */
  describe(name: string): string;
}

/** A write failed for want of room, so removing other files may help. */
export class StorageFull extends Problem {}

/** What a front end lends the app. The app offers an optional ability only where the host has it. */
export interface Host {
  readonly storage: Storage;
  /** The locale's. */
  readonly language: Language;
  randomSeed(): number;
  /** The date and time in UTC, in ISO 8601. */
  timestamp(): string;
  readonly canQuit?: boolean;
  readonly hasSound?: boolean;
  readonly hasThemes?: boolean;
  readonly hasTouch?: boolean;
  /** The texts of the stage files that this copy of the page was served or written with. */
  readonly siteStages?: readonly string[];
  openFile?(): void;
  /** Asks for a link or a code, and opens it. */
  openCode?(): void;
  /** Hands something on, after a few lines if there are any, and tells the player how it went. */
  share?(shared: Shareable, message?: Text): void;
  /** It shares links, where a terminal shares codes. */
  readonly hasLinks?: boolean;
  /** Hands the player a file. */
  download?(name: string, text: string): void;
  /** Hands the player all their data, as one file that `openFile` takes back. */
  exportData?(): void;
  /** Opens the editor. */
  edit?(request: EditRequest): void;
}

/** A stage in My stages, by its entry and its place there; a design to start from; or nothing. */
export type EditRequest =
  { readonly id: string; readonly index?: number } | { readonly design: Design } | null;

/** Storage that forgets, for play that must not count. */
export function memoryStorage(): Storage {
  const texts = new Map<string, string>();
  return {
    list: () => [...texts.keys()],
    read: (name) => texts.get(name) ?? null,
    write: (name, text) => void texts.set(name, text),
    remove: (name) => void texts.delete(name),
    describe: (name) => name,
  };
}
