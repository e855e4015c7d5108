import { parse, parseDocument, patch } from "@decimalturn/toml-patch";
import type { Design } from "../engine/stage/design.js";
import { plainText } from "../formats/span.js";
import { formatStage, parseDesign } from "../formats/stage/stage-file.js";
import { asToml } from "../formats/stage/typed-toml.js";
import { Problem } from "../text/problem.js";

/** The time that patching takes grows with the square of a file's lines. */
const MOST_LINES = 2000;

/**
 * Rewrites a stage file's text to hold another design. What did not change stays as its author wrote it,
 * comments included.
 */
export function rewriteStage(source: string, design: Design): string {
  const plain = asToml(plainText(source));
  const start = Math.max(0, plain.search(/^[ \t]*[^#\s]/m));
  const head = plain.slice(0, start);
  const toml = plain.slice(start);
  const wanted = formatStage(design);
  const [old, was, is] = [toml, meaningOf(source), wanted].map((text) => parse(text));
  const patched = toml.split("\n").length > MOST_LINES ? "" : patch(toml, withChanges(old, was, is));
  // If patching gives the wrong design, the file is written afresh with its comments at the top.
  let text = meaningOf(patched) === wanted ? patched : [...commentsOf(toml), wanted].join("\n");
  // The TOML library drops the comments of a key that is removed or becomes a table, so those are added at
  // the end.
  const kept = new Set(commentsOf(text));
  const lost = commentsOf(toml).filter((comment) => !kept.has(comment));
  if (parse(text).map !== old.map) lost.push(...wordsAround(old.map));
  if (lost.length > 0) text = `${text.trimEnd()}\n\n${lost.join("\n")}\n`;
  return (head + text).replaceAll("\n", source.includes("\r\n") ? "\r\n" : "\n");
}

/** The design in a file, normalised by `formatStage`. It is empty if the file holds no valid design. */
function meaningOf(toml: string): string {
  try {
    return formatStage(parseDesign(toml, "").design);
  } catch (error) {
    if (error instanceof Problem) return "";
    throw error;
  }
}

/**
 * Applies to a file's values only the differences between the old design and the new, so that defaults stay
 * unwritten.
 */
function withChanges(written: unknown, was: unknown, is: unknown): unknown {
  if (JSON.stringify(was) === JSON.stringify(is)) return written;
  if (!isTable(written) || !isTable(was) || !isTable(is)) return is;
  const keys = Object.keys({ ...written, ...is });
  const entries = keys.map((key) => [key, withChanges(written[key], was[key], is[key])]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function commentsOf(toml: string): string[] {
  const within = (node: unknown): string[] =>
    !isTable(node) ? [] : node.type === "Comment" ? [String(node.raw)] : Object.values(node).flatMap(within);
  return within(parseDocument(toml).cst);
}

/** Turns into comments the lines of a map's string that hold a letter which is not a map symbol. */
function wordsAround(map: string): string[] {
  const wordy = map.split("\n").filter((line) => /(?![xvogab])\p{L}/iu.test(line));
  return wordy.map((line) => `# ${line.trim()}`);
}
