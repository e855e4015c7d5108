// The Latin keys that type each part of a syllable on the standard Korean (two-set) layout.
const INITIALS = "r r s e e f a q q t t d w w c z x v g".split(" ");
const VOWELS = "k o i o j p u p h hk ho hl y n nj np nl b m ml l".split(" ");
const FINALS = " r r rt s sw sg e f fr fa fq ft fx fv fg a q qt t t d w c z x v g".split(" ");
/** The keys for the standalone letters from U+3131 on: first the consonants, and then the vowels. */
const LETTERS = [
  ..."r r rt s sw sg e e f fr fa fq ft fx fv fg a q q qt t t d w w c z x v g".split(" "),
  ...VOWELS,
];

const FIRST_LETTER = 0x3131;
const FIRST_SYLLABLE = 0xac00;

/** The keys that typed this character under a Korean input method, or the character itself. */
export function latinKeysOf(char: string): string[] {
  const code = char.codePointAt(0) ?? 0;
  const syllable = code - FIRST_SYLLABLE;
  const initial = INITIALS[Math.floor(syllable / FINALS.length / VOWELS.length)];
  if (initial === undefined) return [...(LETTERS[code - FIRST_LETTER] ?? char)];
  return [
    ...(initial +
      VOWELS[Math.floor(syllable / FINALS.length) % VOWELS.length] +
      FINALS[syllable % FINALS.length]),
  ];
}
