import type { Design } from "../../engine/stage/design.js";
import { buildStage, type Stage } from "../../engine/stage/stage.js";
import { digest } from "../../formats/digest.js";
import { fitsDocument } from "../../formats/document.js";
import { MAX_MAPS } from "../../formats/stage/stage-error.js";
import { formatKeptStages, type KeptStages, parseKeptStages } from "../../formats/wire/my-stage-1.js";
import { formatStage } from "../../formats/wire/stage-text.js";
import { storedText } from "../../text/data/stored.js";
import { type Language, type Text, verbatim } from "../../text/text.js";
import type { Campaign } from "../campaigns/campaign.js";
import type { DocumentStore } from "./document-store.js";
import type { Redo } from "./retrying-storage.js";

const PREFIX = "stage-";
export const MAX_MY_STAGES = 200;
/** How many deleted entries can still be brought back. */
export const MAX_REMOVED = 20;

type Contents = Pick<KeptStages, "campaignName" | "designs">;

export interface MyStage extends KeptStages {
  readonly id: string;
  /** The campaign's, or the one stage's. */
  readonly name: Text;
}

/**
 * What a player has drawn or opened. Each entry is a file, read afresh for each change and holding its own place in the
 * order, so two windows share no list that either could overwrite.
 */
export class MyStages {
  private readonly store: DocumentStore;
  private readonly timestamp: () => string;

  constructor(store: DocumentStore, timestamp: () => string) {
    this.store = store;
    this.timestamp = timestamp;
  }

  list(): MyStage[] {
    return this.entries().filter(({ removed }) => removed === null);
  }

  /** Those that `restore` can bring back, the latest first. */
  removed(): MyStage[] {
    return this.entries()
      .filter(({ removed }) => removed !== null)
      .sort((a, b) => ((a.removed ?? "") < (b.removed ?? "") ? 1 : -1));
  }

  get(id: string): MyStage | null {
    const found = this.store.read(`${PREFIX}${id}.json`, readEntry);
    return found?.value ?? null;
  }

  /** Keeps a new drawing at the top of the list, and gives its id. Undefined, with a notice, if there is no room. */
  add(design: Design): string | undefined {
    return this.create({ campaignName: null, designs: [design], origin: "drawn" });
  }

  /**
   * Adds a stage, or a campaign if a name is given, unless the list already has it under any name. Returns
   * its id.
   */
  keepOpened(designs: readonly Design[], campaignName: Text | null = null): string | undefined {
    const name = campaignName ?? (designs.length > 1 ? (designs[0] as Design).name : null);
    const kept = { campaignName: name, designs, origin: "opened" } as const;
    const same = this.entries().find((entry) => holdSame(entry, kept));
    if (same?.removed) this.restore(same.id);
    return same?.id ?? this.create(kept, this.topOrder(), this.idByContents(kept));
  }

  /**
   * Replaces one of an entry's stages, and returns whether that is saved. An entry that another window
   * deleted is restored.
   */
  put(id: string, design: Design, index = 0): boolean {
    const old = this.get(id) ?? { campaignName: null, designs: [design], order: this.topOrder() };
    const designs = old.designs.with(Math.min(index, old.designs.length - 1), design);
    return this.store.isSaved(this.write(id, { ...old, designs, origin: "drawn", removed: null }));
  }

  /** A name that differs by language changes only in the one given. */
  rename(id: string, name: string, language: Language = "en"): void {
    this.change(id, (old) =>
      named(old, old.name.en === old.name.ko ? verbatim(name) : { ...old.name, [language]: name }),
    );
  }

  /** Puts a copy just below, and gives its id. */
  copy(id: string): string | undefined {
    const old = this.get(id);
    if (!old) return undefined;
    const next = this.list().find(({ order }) => order > old.order);
    return this.create(
      named(old, storedText.copyOf(old.name)),
      next ? (old.order + next.order) / 2 : old.order + 1,
    );
  }

  /** Moves an entry down the list by some places, or up by a negative number. */
  move(id: string, by: number): void {
    const list = this.list();
    const from = list.findIndex((entry) => entry.id === id);
    if (from < 0) return;
    // The entries move, and each position keeps its `order` number. Equal numbers, which two windows can
    // write, are made distinct.
    const moved = list.toSpliced(from, 1).toSpliced(Math.max(0, from + by), 0, list[from] as MyStage);
    let order = Number.NEGATIVE_INFINITY;
    moved.forEach((entry, at) => {
      const place = (list[at] as MyStage).order;
      order = place > order ? place : order + 1;
      if (entry.order !== order) this.write(entry.id, { ...entry, order });
    });
  }

  remove(id: string): void {
    this.change(id, (old) => ({ ...old, removed: this.timestamp() }));
    for (const old of this.removed()
      .filter((entry) => entry.id !== id)
      .slice(MAX_REMOVED - 1)) {
      this.erase(old.id);
      this.store.tell(storedText.removedForGood(MAX_REMOVED, old.name));
    }
  }

  /** Removes a deleted entry for good, which frees its room. One that another window has brought back stays. */
  erase(id: string): void {
    if (this.get(id)?.removed) this.store.discard(`${PREFIX}${id}.json`);
  }

  restore(id: string): void {
    if (this.hasRoom()) this.change(id, (old) => ({ ...old, removed: null }));
  }

  /** Adds an imported entry at the end of the list. Throws if it is damaged or cannot be saved. */
  merge(text: string): "added" | "known" | "full" {
    const incoming = parseKeptStages(text);
    const list = this.list();
    if (
      incoming.removed ||
      list.some((entry) => entry.name.en === nameOf(incoming).en && holdSame(entry, incoming))
    )
      return "known";
    if (list.length >= MAX_MY_STAGES) return "full";
    const order = (list.at(-1)?.order ?? 0) + 1;
    this.store.putNow(
      PREFIX + this.idByContents(incoming),
      formatKeptStages({ ...incoming, order }),
      readEntry,
    );
    return "added";
  }

  private entries(): MyStage[] {
    return this.store
      .all(PREFIX, readEntry)
      .map(({ value }) => value)
      .sort((a, b) => a.order - b.order);
  }

  private topOrder(): number {
    return (this.entries()[0]?.order ?? 1) - 1;
  }

  private hasRoom(): boolean {
    const hasRoom = this.list().length < MAX_MY_STAGES;
    if (!hasRoom) this.store.tell(storedText.myStagesFull(MAX_MY_STAGES));
    return hasRoom;
  }

  /**
   * The id is a digest of the contents, so two windows that add the same entry at once write one file. If the
   * entry with that id has been edited since, the id is hashed again.
   */
  private idByContents(kept: Contents): string {
    const contents = contentsOf(kept);
    for (let id = digest(contents); ; id = digest(id + contents)) {
      const there = this.get(id);
      if (!there || contentsOf(there) === contents) return id;
    }
  }

  private create(
    kept: Omit<KeptStages, "order" | "removed">,
    order = this.topOrder(),
    given?: string,
  ): string | undefined {
    if (!this.hasRoom()) return undefined;
    const entry = { ...kept, order, removed: null };
    const id = given ?? digest(this.timestamp() + formatKeptStages(entry));
    return this.write(id, entry)?.slice(PREFIX.length, -".json".length);
  }

  private change(id: string, changed: (old: MyStage) => KeptStages): string | undefined {
    const old = this.get(id);
    return old ? this.write(id, changed(old)) : undefined;
  }

  private write(id: string, entry: KeptStages): string | undefined {
    const text = formatKeptStages(entry);
    if (entry.designs.length <= MAX_MAPS && fitsDocument(text))
      return this.store.put(PREFIX + id, text, readEntry, this.redo);
    this.store.tell(storedText.tooLargeToKeep(MAX_MAPS));
    return undefined;
  }

  /**
   * If another window saved an entry while our write of it was queued, its version is kept and ours becomes a
   * copy.
   */
  private readonly redo: Redo = (waiting, before) => {
    const ours = parseKeptStages(waiting);
    const isChanged = before === null || contentsOf(parseKeptStages(before)) !== contentsOf(ours);
    if (isChanged && !ours.removed && !this.list().some((entry) => contentsOf(entry) === contentsOf(ours)))
      this.create(ours);
  };
}

/**
 * Makes a campaign of all an entry's stages. Its `stage` throws a `DesignProblem` for an unfinished design.
 */
export function campaignOf({ name, designs }: MyStage): Campaign {
  const stages: Stage[] = [];
  const stage = (index: number): Stage => (stages[index] ??= buildStage(designs[index] as Design));
  return { id: null, name, size: designs.length, stage, design: (index) => designs[index] as Design };
}

function readEntry(text: string, file: string): MyStage {
  const kept = parseKeptStages(text);
  return { ...kept, name: nameOf(kept), id: file.slice(PREFIX.length, -".json".length) };
}

export function nameOf({ campaignName, designs }: KeptStages): Text {
  return campaignName ?? (designs[0] as Design).name;
}

function named(entry: MyStage, name: Text): KeptStages {
  if (entry.designs.length > 1) return { ...entry, campaignName: name };
  return { ...entry, campaignName: null, designs: entry.designs.map((design) => ({ ...design, name })) };
}

function contentsOf({ campaignName, designs }: Contents): string {
  return formatKeptStages({ campaignName, designs, origin: "opened", order: 0, removed: null });
}

function holdSame(a: Pick<KeptStages, "designs">, b: Pick<KeptStages, "designs">): boolean {
  const unnamed = (design: Design): string => formatStage({ ...design, name: verbatim("") });
  return (
    a.designs.length === b.designs.length &&
    a.designs.every((design, index) => unnamed(design) === unnamed(b.designs[index] as Design))
  );
}
