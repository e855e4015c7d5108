import type { Message } from "../../app/editor-view.js";
import type { Design } from "../../engine/stage/design.js";
import { editorCommandText } from "../../text/editing/editor.js";
import { answerText, saveText } from "../../text/editing/saving.js";
import { actionText } from "../../text/game.js";
import { Problem } from "../../text/problem.js";
import { printable, type Text } from "../../text/text.js";
import type { Editor } from "../editor.js";
import { sameDesign } from "../history.js";
import { review } from "../review.js";

/** Where a stage is kept. What fails throws a `Problem` that says why. */
export interface StageStore {
  /** What the author calls the place. It changes when a save goes to a new one. */
  readonly name: string;
  /**
   * True if `name` is that of a list that holds the stage, such as My stages, and not that of the stage's own
   * file.
   */
  readonly isList?: boolean;
  /** Whether the place holds something other than what was last read or written there. */
  changedElsewhere(): boolean;
  write(design: Design): void;
  /** Moves to a new place, where nothing is overwritten. */
  writeCopy(design: Design): void;
}

/** The places that Save as can write to. */
export interface Places {
  /**
   * A file that already exists counts as changed elsewhere, so the author is asked before it is overwritten.
   */
  file(name: string, from: StageStore): StageStore;
  myStages(): StageStore;
}

/** Work that an editor had not saved when it was ended. */
export interface Recovery {
  readonly name: string;
  readonly design: Design;
  remove(): void;
}

interface Answer {
  readonly key: string;
  readonly label: Text;
  /** The keys that give this answer, where `key` is a range such as 1-5. */
  readonly standsFor?: readonly string[];
  act?(key: string): void;
}

interface Question {
  readonly text: Text;
  readonly answers: readonly Answer[];
  /** The text typed so far, if the question asks for a name. */
  typed?: string;
}

const MAX_PATH = 250;
const CANCEL: Answer = { key: "escape", label: actionText.cancel };

/** Saving, quitting and recovering, with the questions that keep them from losing anything. */
export class SaveFlow {
  store: StageStore;
  question: Question | null = null;
  done = false;
  lastSave: Message | null = null;
  private readonly editor: Editor;
  private readonly places: Places;
  private saved: Design;
  private restored: Recovery | null = null;

  constructor(editor: Editor, store: StageStore, places: Places) {
    this.places = places;
    this.editor = editor;
    this.store = store;
    this.saved = editor.history.design;
  }

  get unsaved(): boolean {
    return !sameDesign(this.saved, this.editor.history.design);
  }

  answer(key: string, text = ""): void {
    const { question } = this;
    const answer = question?.answers.find((candidate) =>
      (candidate.standsFor ?? [candidate.key]).includes(key),
    );
    if (question?.typed !== undefined && !answer) question.typed = retyped(question.typed, key, text);
    if (!answer || (key === "enter" && !question?.typed?.trim())) return;
    this.question = null;
    answer.act?.(key);
  }

  offer(recovery: Recovery): void {
    const restore = (): void => {
      this.editor.adopt(recovery.design);
      this.editor.restorePar();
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

  /** From here on, the work is saved in the new place. */
  saveAs(): void {
    const { places } = this;
    const toFile = (): void => {
      const file = places.file(question.typed.trim(), this.store);
      const write = (): void => this.write("write", false, file);
      if (!file.changedElsewhere()) write();
      else
        this.ask(saveText.exists(file.name), { key: "o", label: answerText.overwrite, act: write }, CANCEL);
    };
    const answers = [
      { key: "enter", label: answerText.toFile, act: toFile },
      { key: "tab", label: answerText.toMyStages, act: () => this.write("write", false, places.myStages()) },
      CANCEL,
    ];
    const question = { text: saveText.saveAs, answers, typed: "" };
    this.question = question;
  }

  quit(): void {
    const leave = (): void => {
      this.done = true;
    };
    const save = { key: "y", label: answerText.saveAndQuit, act: () => this.save(true) };
    const discard = { key: "n", label: answerText.discard, act: leave };
    const leaveOrAsk = (): void =>
      this.unsaved ? this.ask(saveText.saveFirst, save, discard, CANCEL) : leave();
    // A saved puzzle may still lack its par, so quitting waits for the solver and then offers to save.
    if (this.unsaved) leaveOrAsk();
    else this.editor.withPar(leaveOrAsk);
  }

  /** Removes the recovery copy that was restored. Call it once that work is safe somewhere else. */
  dropRestored(): void {
    this.restored?.remove();
    this.restored = null;
  }

  ask(text: Text, ...answers: Answer[]): void {
    this.question = { text, answers };
  }

  private copyAnswer(thenQuit: boolean): Answer {
    return { key: "c", label: answerText.copy, act: () => this.write("writeCopy", thenQuit) };
  }

  private write(how: "write" | "writeCopy", thenQuit: boolean, store = this.store): void {
    const hasPar = this.editor.hurryPar();
    const { design } = this.editor.history;
    try {
      store[how](design);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const elsewhere = { key: "w", label: editorCommandText.saveAs, act: () => this.saveAs() };
      this.ask(error.text, ...(store === this.store ? [this.copyAnswer(thenQuit)] : []), elsewhere, CANCEL);
      return;
    }
    this.store = store;
    this.saved = design;
    this.dropRestored();
    this.done = thenQuit && hasPar;
    const saved = (store.isList ? saveText.savedIn : saveText.saved)(store.name);
    this.lastSave = review(design).stage
      ? { tone: "good", text: saved }
      : { tone: "calm", text: saveText.unfinished(saved) };
    this.editor.message = this.lastSave;
    // The drawing is safe already, and a hard puzzle is saved again once it has its par.
    if (!hasPar) this.editor.withPar(() => this.save(thenQuit));
  }
}

function retyped(typed: string, key: string, text: string): string {
  if (key === "backspace") return [...typed].slice(0, -1).join("");
  return key === "ctrl+u" ? "" : (typed + printable(text)).slice(0, MAX_PATH);
}
