import { encode, renderANSI, renderUnicodeCompact } from "uqr";
import { colourCount, drawsUnicode } from "../../terminal/tty/abilities.js";
import { ink, PLAIN, paper, restyle } from "../../terminal/tty/style.js";

const OPTIONS = { border: 2 };

/** A QR code that a camera can read off this terminal. */
export function formatQrCode(text: string): string {
  if (!drawsUnicode()) return renderANSI(text, OPTIONS);
  if (colourCount() === 0) return renderUnicodeCompact(text, OPTIONS);
  // One character in two colours keeps its shape on a light terminal, and on one that draws half blocks wide.
  const [black, white] = colourCount() === 256 ? [16, 231] : [0, 15];
  const { data, size } = encode(text, OPTIONS);
  const colourAt = (x: number, y: number): number => (data[y]?.[x] ? black : white);
  const line = (y: number): string => {
    const styles = Array.from({ length: size }, (_, x) => ink(colourAt(x, y)) | paper(colourAt(x, y + 1)));
    return `${styles.map((style, x) => `${restyle(styles[x - 1] ?? PLAIN, style)}▀`).join("")}\x1b[m`;
  };
  return Array.from({ length: Math.ceil(size / 2) }, (_, row) => line(row * 2)).join("\n");
}
