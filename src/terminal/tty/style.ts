/** Colours and weight, packed into a number so that cells compare quickly. */
export type Style = number;

export const PLAIN: Style = 0;
export const BOLD: Style = 1 << 18;
export const DIM: Style = 1 << 19;
export const REVERSE: Style = 1 << 20;

const WHITE = 7;
const GREY = 8;
const COLOUR_BITS = 0x1ff;
const WEIGHT = BOLD | DIM | REVERSE;

/** Text in one of the terminal's 256 colours. Styles combine with `|`. */
export function ink(colour: number): Style {
  return colour + 1;
}

export function paper(colour: number): Style {
  return (colour + 1) << 9;
}

/** The colour behind the text, if the style has one. */
export function paperOf(style: Style): number | undefined {
  const colour = ((style >> 9) & COLOUR_BITS) - 1;
  return colour < 0 ? undefined : colour;
}

/** The same text on another background. */
export function onPaper(style: Style, colour: number): Style {
  return (style & ~(COLOUR_BITS << 9)) | paper(colour);
}

/**
 * The Linux console shows a bright background as the plain one, which makes grey black; and it takes a bright ink
 * for bold, which outlasts the colour.
 */
export function forConsole(style: Style): Style {
  const [text, background] = [(style & COLOUR_BITS) - 1, ((style >> 9) & COLOUR_BITS) - 1];
  const plainBackground = background === GREY ? WHITE : background < 0 ? background : background % 8;
  const plainText = text < 0 ? text : text % 8;
  const unseen = plainText === plainBackground && plainBackground > 0;
  const weight = (style & WEIGHT) | (text >= 8 ? BOLD : PLAIN);
  return weight | ink(unseen && text < 8 ? 0 : plainText) | paper(plainBackground);
}

/**
 * Returns a style for drawing a space that differs as little as possible from `pen`, the current style. Only the
 * background of a space shows.
 */
export function penForBlank(pen: Style, wanted: Style): Style {
  const background = wanted & (COLOUR_BITS << 9);
  if ((pen | wanted) & REVERSE) return wanted;
  return background === (pen & (COLOUR_BITS << 9)) || background !== 0
    ? (pen & ~(COLOUR_BITS << 9)) | background
    : PLAIN;
}

/** The shortest escape that changes one style into another. */
export function restyle(from: Style, to: Style): string {
  if (from === to) return "";
  if (to === PLAIN) return "\x1b[m";
  const resets = (from & WEIGHT & ~to) !== 0;
  const changed = resets ? to : from ^ to;
  const codes = resets ? ["0"] : [];
  if (changed & BOLD) codes.push("1");
  if (changed & DIM) codes.push("2");
  if (changed & REVERSE) codes.push("7");
  if (changed & COLOUR_BITS) codes.push(colourCode((to & COLOUR_BITS) - 1, 30));
  if ((changed >> 9) & COLOUR_BITS) codes.push(colourCode(((to >> 9) & COLOUR_BITS) - 1, 40));
  return `\x1b[${codes.join(";")}m`;
}

function colourCode(colour: number, base: 30 | 40): string {
  if (colour < 0) return String(base + 9);
  if (colour < 16) return String(colour < 8 ? base + colour : base + 52 + colour);
  return `${base + 8};5;${colour}`;
}
