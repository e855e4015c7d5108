import { STRING_OR_COMMENT } from "../formats/stage/toml-places.js";

/** A line of TOML, or several where a string or an inline table runs on. */
export interface Statement {
  /** The keys down to it, from the file's top; empty for a blank line or a comment. */
  readonly path: readonly string[];
  readonly isHeader: boolean;
  /** Up to its value; then the value; then blanks and a comment. */
  readonly lead: string;
  readonly value: string;
  readonly trail: string;
  /** Those within an inline table, and the words around a map's grid. */
  readonly innerComments: readonly string[];
}

const PIECE = new RegExp(`${STRING_OR_COMMENT.source}|[ \\t]+|[\\s\\S]`, "g");

/** Cuts a stage file up so that joining the parts gives it back. The TOML parser keeps no comments. */
export function statementsOf(toml: string): Statement[] {
  const statements: Statement[] = [];
  let table: readonly string[] = [];
  let pieces: string[] = [];
  let depth = 0;
  for (const [piece] of `${toml.replace(/\n$/, "")}\n`.matchAll(PIECE)) {
    if (piece === "{" || piece === "}") depth += piece === "{" ? 1 : -1;
    if (piece !== "\n" || depth > 0) {
      pieces.push(piece);
      continue;
    }
    const statement = statementOf(pieces, table);
    if (statement.isHeader) table = statement.path;
    statements.push(statement);
    pieces = [];
  }
  return statements;
}

export function formatStatements(statements: readonly Statement[]): string {
  return statements.map(({ lead, value, trail }) => `${lead}${value}${trail}\n`).join("");
}

export function commentsOf({ innerComments, trail }: Statement): string[] {
  return [...innerComments, trail.trim()].filter((comment) => comment !== "");
}

function statementOf(pieces: readonly string[], table: readonly string[]): Statement {
  const isFiller = (piece: string | undefined): boolean => /^[ \t#]/.test(piece ?? "");
  let end = pieces.length;
  while (isFiller(pieces[end - 1])) end--;
  const equals = pieces.indexOf("=");
  const start = equals < 0 ? end : equals + (isFiller(pieces[equals + 1]) ? 2 : 1);
  const lead = pieces.slice(0, start).join("");
  const keys = lead.match(/[\w-]+/g) ?? [];
  const isHeader = lead.trimStart().startsWith("[");
  const value = pieces.slice(start, end);
  return {
    path: isHeader || keys.length === 0 ? keys : [...table, ...keys],
    isHeader,
    lead,
    value: value.join(""),
    trail: pieces.slice(end).join(""),
    innerComments:
      keys[0] === "map" ? wordsAround(value.join("")) : value.filter((piece) => piece.startsWith("#")),
  };
}

/** The lines of a map's string that hold a letter which draws nothing. */
function wordsAround(map: string): string[] {
  const lines = map.slice(3, -3).split("\n");
  const wordy = lines.filter((line) => /(?![xvog])\p{L}/iu.test(line.replace(/\\\w/g, "")));
  return wordy.map((line) => `# ${line.trim()}`);
}
