import { MAX_SIDE, MIN_SIDE } from "../../../engine/stage/design.js";
import { plainMapText } from "../../../text/data/plain-map.js";
import { stageFileText } from "../../../text/data/stage-file.js";
import type { Span } from "../../span.js";
import { MAX_NESTING, MAX_ROWS, StageError } from "../../stage/stage-error.js";
import { type Legend, meaningOf } from "../symbols/legend.js";
import { bareName, type Constants, declare, define, evaluate } from "./c-constants.js";
import { contentsOf, type Token, tokensOf } from "./c-tokens.js";

/** The contents of a pair of braces, whether data or code. Its `text` is the name that it is declared under. */
export interface List extends Span {
  /** The declared sizes from this level inwards; NaN where one is left out or unknown. */
  readonly sizes: readonly number[];
  readonly cells: Span[];
  readonly strings: Span[];
  readonly lists: List[];
}

interface Scope {
  readonly list: List;
  readonly isEnum: boolean;
  /** Whether a number here is a character's code. */
  readonly isChars: boolean;
  isConstant: boolean;
  isCode: boolean;
  lastValue: string | undefined;
}

const CHAR_TYPE = /^(w?char(_t)?|chtype)$/;

/** The braces of a C or C++ file as a tree. This is no parser of the language: it needs only the literals. */
export function listsOf(code: string, legend: Legend, constants: Constants): List {
  const file = scopeOf({ text: "", line: 1, column: 1, sizes: [], cells: [], strings: [], lists: [] }, []);
  const outer: Scope[] = [];
  let scope = file;
  let run: Token[] = [];
  let rows = 0;
  for (const token of tokensOf(code)) {
    if ((token.text === "{" || token.kind === "string") && ++rows > MAX_ROWS)
      throw new StageError(plainMapText.tooMuch(MAX_ROWS, MAX_SIDE), token);
    if (token.kind === "directive") define(token, constants);
    else if (token.kind !== "mark" || !"{},;".includes(token.text)) run.push(token);
    else {
      if (token.text === "{") {
        if (outer.push(scope) > MAX_NESTING) throw new StageError(stageFileText.tooDeep(MAX_NESTING), token);
        const list = openList(run, token, scope.list, constants);
        scope.list.lists.push(list);
        scope = scopeOf(list, run, scope);
      } else {
        if (token.text === ";") scope.isCode = true;
        if (run.length > 0) takeRun(run, scope, legend, constants);
        if (token.text === ";") scope.isConstant = false;
        if (token.text === "}") scope = outer.pop() ?? file;
      }
      run = [];
    }
  }
  if (scope !== file) throw new StageError(plainMapText.unclosed("{", "}"), scope.list);
  return file.list;
}

function scopeOf(list: List, head: readonly Token[], around?: Scope): Scope {
  const isEnum = head.some(({ text }) => text === "enum");
  const isChars = head.length > 0 ? head.some(({ text }) => CHAR_TYPE.test(text)) : !!around?.isChars;
  return { list, isEnum, isChars, isConstant: false, isCode: false, lastValue: "-1" };
}

/** A list under the name and sizes that the tokens before it declare, or else as a part of the one around it. */
function openList(run: readonly Token[], { line, column }: Span, around: List, constants: Constants): List {
  const equals = run.findIndex(({ text }) => text === "=");
  const head = run.slice(0, equals < 0 ? undefined : equals);
  const bracket = head.findIndex(({ text }) => text === "[");
  const nameAt = head
    .slice(0, bracket < 0 ? undefined : bracket)
    .findLastIndex(({ kind }) => kind === "word");
  // `map[2] = {` assigns to one element. Brackets declare sizes only when a type comes before the name.
  const sizes = nameAt > 0 ? declaredSizes(head.slice(nameAt + 1), constants) : around.sizes.slice(1);
  const isNamed = nameAt >= 0 && head.at(-1)?.text !== ">";
  return {
    text: isNamed ? (head[nameAt] as Token).text : around.text,
    line,
    column,
    sizes,
    cells: [],
    strings: [],
    lists: [],
  };
}

function declaredSizes(tokens: readonly Token[], constants: Constants): number[] {
  const brackets: Token[][] = [];
  for (const token of tokens) {
    if (token.text === "[") brackets.push([]);
    else if (token.text !== "]") brackets.at(-1)?.push(token);
  }
  const sizeOf = (size: readonly Token[]): number => Number(evaluate(size, constants));
  return brackets.slice(0, MAX_NESTING).flatMap((size) => {
    // A flat array, `[HEIGHT * WIDTH]`, gives both sides.
    const sides =
      size.length === 3 && size[1]?.text === "*" ? [size.slice(0, 1), size.slice(2)].map(sizeOf) : [0];
    return sides.every((side) => side >= MIN_SIDE) ? sides : [sizeOf(size)];
  });
}

/** Handles the tokens between two separators: a constant, strings, a cell, or code that is ignored. */
function takeRun(run: readonly Token[], scope: Scope, legend: Legend, constants: Constants): void {
  const first = run[0] as Token;
  const strings = run.filter(({ kind }) => kind === "string").flatMap(contentsOf);
  const assigns = run.some(({ text }) => text === "=");
  scope.isConstant ||= run.some(({ text }) => text === "const" || text === "constexpr");
  if (assigns && strings.length >= MIN_SIDE) {
    // One long string is a whole map.
    scope.list.lists.push({ ...openList(run, strings[0] as Span, scope.list, constants), strings });
  } else if (scope.isEnum) scope.lastValue = declare(run, constants, scope.lastValue);
  else if (assigns && scope.isConstant) declare(run, constants);
  else if (scope.isCode || assigns) return;
  else if (strings.length >= MIN_SIDE && strings[0]?.line !== strings.at(-1)?.line) {
    scope.list.lists.push({ ...openList([], strings[0] as Span, scope.list, constants), strings });
  } else if (strings.length > 1 || (strings[0]?.text.length ?? 0) > 2) {
    for (const string of strings) scope.list.strings.push(string);
  } else {
    const name = run.length === 1 && first.kind === "word" ? bareName(first) : "";
    const named = legend.has(name) || meaningOf(name) ? name : undefined;
    const text = named ?? evaluate(run, constants) ?? run.map((token) => token.text).join(" ");
    const isCode = scope.isChars && /^(3[2-9]|[4-9]\d|1[01]\d|12[0-6])$/.test(text) && !legend.has(text);
    scope.list.cells.push({
      text: isCode ? String.fromCharCode(Number(text)) : text,
      line: first.line,
      column: first.column,
    });
  }
}
