import type { Design } from "../engine/stage/design.js";
import { plainText } from "../formats/span.js";
import { formatStage, KEY_LINE, parseDesign } from "../formats/stage/stage-file.js";
import { Problem } from "../text/problem.js";
import { commentsOf, formatStatements, type Statement, statementsOf } from "./statements.js";

const PARTS = ["name", "hint", "map", "mission", "items", "gates"];

/** A stage file with another design in it. What did not change stays as its author wrote it, comments and all. */
export function rewriteStage(source: string, design: Design): string {
  const old = statementsOf(withTitleAsComment(plainText(source)));
  const wanted = formatStage(design);
  const before = statementsOf(meaningOf(source));
  const after = statementsOf(wanted);
  let statements = old;
  for (const part of PARTS) {
    const [was, is] = [before, after].map((all) => all.filter(({ path }) => path[0] === part)) as [
      Statement[],
      Statement[],
    ];
    if (formatStatements(was) !== formatStatements(is)) statements = withPart(statements, part, was, is);
  }
  const patched = formatStatements(statements);
  // A spelling that defeats the patching, such as an escape in a key, costs the comments their places only.
  const text = meaningOf(patched) === wanted ? patched : [...old.flatMap(commentsOf), wanted].join("\n");
  return source.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
}

/** The reader passes over a title above the first key, but it is no TOML. */
function withTitleAsComment(text: string): string {
  const start = Math.max(0, text.search(KEY_LINE));
  return text.slice(0, start).replace(/^(?=[ \t]*[^#\s])/gm, "# ") + text.slice(start);
}

/** The design in a file, in the one way that `formatStage` writes it; empty if it has none. */
function meaningOf(toml: string): string {
  try {
    return formatStage(parseDesign(toml, "").design);
  } catch (error) {
    if (error instanceof Problem) return "";
    throw error;
  }
}

function withPart(file: Statement[], part: string, was: Statement[], is: Statement[]): Statement[] {
  const isMine = ({ path }: Statement): boolean => path[0] === part;
  const first = file.find(isMine);
  const sameForm = first && is[0] && first.isHeader === is[0].isHeader && samePath(first, is[0]);
  if (sameForm) return withValues(file, was, is, isMine);

  const rest = file.flatMap((old) => (isMine(old) ? asLines(commentsOf(old)) : [old]));
  if (is[0]?.isHeader) return [...rest, ...asLines([""]), ...is];
  // Plain keys must come before any table, and the comments above the map are the map's.
  let at = rest.findIndex(({ path }) => path[0] === "map");
  while (rest[at - 1]?.path.length === 0 && rest[at - 1]?.trail.trim()) at--;
  if (at === 0 && rest[0]?.path.length === 0) at = rest.findIndex(({ path }) => path[0] === "map");
  return [...rest.slice(0, at), ...is, ...rest.slice(at)];
}

function withValues(
  file: Statement[],
  was: Statement[],
  is: Statement[],
  isMine: (old: Statement) => boolean,
): Statement[] {
  const changed = is.filter((next) => !was.some((old) => samePath(old, next) && old.value === next.value));
  const missing = changed.filter((next) => !file.some((old) => samePath(old, next)));
  const last = file.filter(isMine).at(-1);
  return file.flatMap((old) => {
    const value = changed.find((next) => samePath(old, next))?.value;
    const kept = value === undefined ? [old] : [...asLines(old.innerComments), { ...old, value }];
    return old === last ? [...kept, ...missing] : kept;
  });
}

function samePath(a: Statement, b: Statement): boolean {
  return a.path.join(".") === b.path.join(".");
}

function asLines(comments: readonly string[]): Statement[] {
  return comments.flatMap(statementsOf);
}
