/** Markup that `html` inserts as it is. Plain strings are escaped. */
export class Html {
  readonly markup: string;

  constructor(markup: string) {
    this.markup = markup;
  }
}

type Part = Html | string | number | false | readonly Part[];

/**
 * A template tag that escapes every string, for use in an element or a quoted attribute. `false` inserts
 * nothing.
 */
export function html(pieces: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(String.raw({ raw: pieces }, ...parts.map(markupOf)));
}

function markupOf(part: Part): string {
  if (part instanceof Html) return part.markup;
  if (Array.isArray(part)) return part.map(markupOf).join("");
  return part === false ? "" : String(part).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}
