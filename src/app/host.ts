import type { Design } from "../engine/stage/design.js";
import type { Shareable } from "../formats/share/share-code.js";
import { Problem } from "../text/problem.js";
import type { Language, Text } from "../text/text.js";

/** Persistent storage for named texts. A method that fails throws a `Problem` that says why. */
export interface Storage {
  list(): string[];
  /** Null if there is none. */
  read(name: string): string | null;
  /** Writes atomically: the text is replaced whole, or not at all. */
  write(name: string, text: string): void;
  remove(name: string): void;
  /** Says where the player can find a file, such as by its path. */
  describe(name: string): string;
}

/** A write failed for want of room, so removing other files may help. */
export class StorageFull extends Problem {}

/** The services that a front end provides. The app offers an optional feature only if the host has it. */
export interface Host {
  readonly storage: Storage;
  /** The language of the system's locale. */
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
  /**
   * Shares a stage, campaign or replay, after `message` if there is one, and tells the player how it went.
   */
  share?(shared: Shareable, message?: Text): void;
  /** True if `share` makes links. Otherwise it makes codes, as in a terminal. */
  readonly sharesLinks?: boolean;
  /** True if the app can be reloaded, as a page can. What is on the screen is then stored so that it comes back. */
  readonly canReload?: boolean;
  /** Hands the player a file. */
  download?(name: string, text: string): void;
  /** Hands the player all their data, as one file that `openFile` takes back. */
  exportData?(): void;
  /** Opens the editor. */
  edit?(request: EditRequest): void;
}

/**
 * What to edit: a stage in My stages (by entry id and index), a copy of a design, or null for a new stage.
 */
export type EditRequest =
  { readonly id: string; readonly index?: number } | { readonly design: Design } | null;

/** Storage that is held only in memory, for play that must not be recorded. */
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
