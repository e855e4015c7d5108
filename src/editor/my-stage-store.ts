import type { EditRequest } from "../app/host.js";
import type { MyStages } from "../app/storage/my-stages.js";
import type { Design } from "../engine/stage/design.js";
import { myStageText } from "../text/editing/editor.js";
import { Problem } from "../text/problem.js";
import type { Language } from "../text/text.js";
import type { StageStore } from "./dialogs/save-flow.js";
import { newDesign } from "./drawing/resize.js";
import { sameDesign } from "./history.js";

/** A stage's place in My stages. A new stage gets one when it is first written. */
export class MyStageStore implements StageStore {
  readonly name: string;
  readonly isList = true;
  /** What the editor opens with. */
  readonly opening: Design;
  id: string | undefined;
  /** The stage's index in an entry of several stages. */
  index = 0;
  private readonly myStages: MyStages;
  private known: Design | undefined;

  constructor(myStages: MyStages, request: EditRequest, language: Language) {
    this.myStages = myStages;
    this.name = myStageText.myStages[language];
    if (request && "id" in request) [this.id, this.index] = [request.id, request.index ?? 0];
    const stored = this.read();
    if (!stored) this.leaveEntry();
    this.opening =
      stored ??
      (request && "design" in request ? request.design : newDesign(untitled(myStages, "stage", language)));
  }

  /** Reads the stored design, and remembers it so that `changedElsewhere` can notice later changes. */
  read(): Design | undefined {
    this.known = this.stored;
    return this.known;
  }

  /** The author has drawn it or changed it, and not only opened it. */
  get isDrawn(): boolean {
    return this.id !== undefined && this.myStages.get(this.id)?.origin === "drawn";
  }

  changedElsewhere(): boolean {
    const { stored, known } = this;
    return stored !== undefined && known !== undefined && !sameDesign(stored, known);
  }

  write(design: Design): void {
    this.id ??= this.myStages.add(design);
    const isSaved = this.id !== undefined && this.myStages.put(this.id, design, this.index);
    this.read();
    if (!isSaved) throw new Problem(myStageText.notInMyStages);
  }

  writeCopy(design: Design): void {
    this.leaveEntry();
    this.write(design);
  }

  private leaveEntry(): void {
    this.id = undefined;
    this.index = 0;
  }

  private get stored(): Design | undefined {
    return this.id === undefined ? undefined : this.myStages.get(this.id)?.designs[this.index];
  }
}

/** The first unused name of the form "My stage 3". */
export function untitled(myStages: MyStages, kind: "stage" | "puzzle", language: Language): string {
  const taken = new Set(myStages.list().map(({ name }) => name[language]));
  let number = 1;
  while (taken.has(myStageText[kind](number)[language])) number++;
  return myStageText[kind](number)[language];
}
