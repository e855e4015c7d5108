import type { Banner } from "../app/view.js";
import type { Design } from "../engine/stage/design.js";
import { answerText, saveText } from "../text/editor.js";
import { actionText } from "../text/game.js";
import { Problem } from "../text/problem.js";
import type { Text } from "../text/text.js";
import { type History, sameDesign } from "./history.js";
import { review } from "./review.js";

/** Where a stage is kept. What fails throws a `Problem` that says why. */
export interface StageStore {
  /** What the author calls the place. It changes when a save goes to a new one. */
  readonly name: string;
  /** Whether the place holds something other than what was last read or written there. */
  changedElsewhere(): boolean;
  write(design: Design): void;
  /** Moves to a new place, where nothing is overwritten. */
  writeCopy(design: Design): void;
}

/** Work that an editor had not saved when it was ended. */
export interface Recovery {
  readonly name: string;
  readonly design: Design;
  remove(): void;
}

export interface Message {
  readonly tone: Banner["tone"];
  readonly text: Text;
}

interface Answer {
  readonly key: string;
  readonly label: Text;
  act?(): void;
}

interface Question {
  readonly text: Text;
  readonly answers: readonly Answer[];
}

const CANCEL: Answer = { key: "escape", label: actionText.cancel };

/** Saving, quitting and recovering, with the questions that keep them from losing anything. */
export class SaveFlow {
  readonly store: StageStore;
  message: Message | null = null;
  question: Question | null = null;
  done = false;
  lastSave: Message | null = null;
  private readonly history: History;
  private saved: Design;
  private restored: Recovery | null = null;

  constructor(history: History, store: StageStore) {
    this.history = history;
    this.store = store;
    this.saved = history.design;
  }

  get unsaved(): boolean {
    return !sameDesign(this.saved, this.history.design);
  }

  answer(key: string): void {
    const answer = this.question?.answers.find((candidate) => candidate.key === key);
    if (!answer) return;
    this.question = null;
    answer.act?.();
  }

  offer(recovery: Recovery): void {
    const restore = (): void => {
      this.history.change(recovery.design);
      this.restored = recovery;
    };
    this.ask(
      saveText.recoveryFound(recovery.name),
      { key: "r", label: answerText.restore, act: restore },
      { key: "d", label: answerText.remove, act: () => recovery.remove() },
      { key: "escape", label: answerText.later },
    );
  }

  save(thenQuit = false): void {
    if (!this.store.changedElsewhere()) this.write("write", thenQuit);
    else {
      const overwrite = { key: "o", label: answerText.overwrite, act: () => this.write("write", thenQuit) };
      this.ask(saveText.changedElsewhere(this.store.name), this.copyAnswer(thenQuit), overwrite, CANCEL);
    }
  }

  quit(): void {
    const leave = (): void => {
      this.done = true;
    };
    if (!this.unsaved) leave();
    else {
      const save = { key: "y", label: answerText.saveAndQuit, act: () => this.save(true) };
      this.ask(saveText.saveFirst, save, { key: "n", label: answerText.discard, act: leave }, CANCEL);
    }
  }

  /** The copy that was restored may go once its work is safe somewhere else. */
  dropRestored(): void {
    this.restored?.remove();
    this.restored = null;
  }

  private ask(text: Text, ...answers: Answer[]): void {
    this.question = { text, answers };
  }

  private copyAnswer(thenQuit: boolean): Answer {
    return { key: "c", label: answerText.copy, act: () => this.write("writeCopy", thenQuit) };
  }

  private write(how: "write" | "writeCopy", thenQuit: boolean): void {
    const { design } = this.history;
    try {
      this.store[how](design);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.ask(error.text, this.copyAnswer(thenQuit), CANCEL);
      return;
    }
    this.saved = design;
    this.dropRestored();
    this.done = thenQuit;
    this.lastSave = review(design).stage
      ? { tone: "good", text: saveText.saved(this.store.name) }
      : { tone: "calm", text: saveText.savedUnfinished(this.store.name) };
    this.message = this.lastSave;
  }
}
