import type { Span } from "../../span.js";
import { contentsOf, type Token, tokensOf } from "./c-tokens.js";

/** The code's named numbers and characters: each value as a cell's text, at the place of its name. */
export type Constants = Map<string, Span>;

/** No size or cell needs a longer expression, and each is worked out only once. */
const MOST_TOKENS = 12;

/** Takes in `#define NAME value`. */
export function define(directive: Token, constants: Constants): void {
  const [, name, body] = /^#\s*define\s+(\w+)\s(.{1,80})$/.exec(directive.text.trimEnd()) ?? [];
  const value =
    body &&
    evaluate(
      [...tokensOf(body.replaceAll("#", (mark, at) => (body[at - 1] === "'" ? mark : "?")))],
      constants,
    );
  if (name && value) constants.set(name, { text: value, line: directive.line, column: directive.column });
}

/** Takes in `NAME = value`, or a bare name that counts on from `previous` as in an enum. Gives the value. */
export function declare(
  tokens: readonly Token[],
  constants: Constants,
  previous?: string,
): string | undefined {
  const equals = tokens.findIndex(({ text }) => text === "=");
  const name = tokens.at(equals < 0 ? -1 : equals - 1);
  const counted = /^-?\d+$/.test(previous ?? "") ? String(Number(previous) + 1) : undefined;
  const value = equals < 0 ? counted : evaluate(tokens.slice(equals + 1), constants);
  if (name && value) constants.set(name.text, { text: value, line: name.line, column: name.column });
  return value;
}

/** A character, a constant, or sums and products of numbers and constants, as text. */
export function evaluate(tokens: readonly Token[], constants: Constants): string | undefined {
  if (tokens.length > MOST_TOKENS) return undefined;
  const isBracketed = tokens[0]?.text === "(" && tokens.at(-1)?.text === ")";
  const parts = (isBracketed ? tokens.slice(1, -1) : tokens).map((token) => partOf(token, constants));
  if (parts.length === 1) return parts[0];
  const formula = parts.join(" ");
  if (!/^(- )?\d+( [-+*] \d+)*$/.test(formula)) return undefined;
  const terms = formula.replaceAll(" ", "").match(/-?[\d*]+/g) ?? [];
  const product = (term: string): number => term.split("*").reduce((all, factor) => all * Number(factor), 1);
  return String(terms.reduce((sum, term) => sum + product(term), 0));
}

/** A name without its namespace or enum. */
export function bareName({ text }: Token): string {
  return text.slice(text.lastIndexOf(":") + 1);
}

function partOf(token: Token, constants: Constants): string | undefined {
  if (token.kind === "mark" || /^\d$/.test(token.text)) return token.text;
  if (token.kind !== "word") return contentsOf(token)[0]?.text;
  const number = /^(0x[\da-f]{1,8}|0[0-7]{1,9}|[1-9]\d{0,9}|0)[ul]{0,3}$/i.exec(token.text)?.[1];
  if (number) return String(Number(number.replace(/^0(?=\d)/, "0o")));
  if (token.text === "true" || token.text === "false") return token.text === "true" ? "1" : "0";
  return constants.get(bareName(token))?.text;
}
