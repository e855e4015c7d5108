import fc from "fast-check";

const PIECES = [...'0129-{}[],:"\\\n AB#.<oUe', "", "null", "true", "1e9", "-1", "[]", "{}", '"__proto__"'];

/** A text with a few cuts and slips in it. */
export function damaged(text) {
  const slip = fc.tuple(fc.nat(text.length), fc.constantFrom(0, 1, 1, 1, 9, 200), fc.constantFrom(...PIECES));
  return fc
    .array(fc.noBias(slip), { minLength: 1, maxLength: 3 })
    .map((slips) =>
      slips.reduce((spoilt, [at, cut, put]) => spoilt.slice(0, at) + put + spoilt.slice(at + cut), text),
    );
}
