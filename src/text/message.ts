import { joined, printable, type Text } from "./text.js";

/** A place in a file, counted from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/**
 * A problem or a note, in its parts. Its own text is the whole line that a command prints, and the page puts the parts
 * together in its own way.
 */
export interface Message extends Text {
  readonly what: Text;
  /** Advice that helps only at a command line or in a text editor, such as a flag to add. */
  readonly advice?: Text;
  readonly place?: Place & { readonly file: string };
}

/** The advice follows `what` directly, so it begins with its own punctuation. */
export function withAdvice(what: Text, advice: Text): Message {
  return { ...joined([what, advice], ""), what, advice };
}

/** `FILE:LINE:COLUMN: label: what`, the form that editors can jump to. */
export function located(
  file: string,
  { line, column }: Place,
  text: Text,
  labelled = (said: Text): Text => said,
): Message {
  const { what, advice } = partsOf(text);
  const where = `${printable(file)}:${line}:${column}`;
  const whole = joined([{ en: where, ko: where }, labelled(text)], ": ");
  return { ...whole, what, advice, place: { file, line, column } };
}

/** A message for someone who has no command line: it has no advice, and its place is put into words. */
export function forScreen(text: Text): Text {
  const { what, place } = partsOf(text);
  if (!place) return what;
  const file = printable(place.file);
  return {
    en: `${file}, line ${place.line}, column ${place.column}: ${what.en}`,
    ko: `${file} ${place.line}행 ${place.column}열: ${what.ko}`,
  };
}

function partsOf(text: Text | Message): Pick<Message, "what" | "advice" | "place"> {
  return "what" in text ? text : { what: text };
}
