import { readFileSync, statSync } from "node:fs";
import { kindOf } from "../formats/document.js";
import { reading, writeFileSafely } from "../node/files.js";
import { quietly } from "../node/system-errors.js";
import { transferCommandText } from "../text/data/transfer.js";
import { Problem } from "../text/problem.js";
import { printable } from "../text/text.js";

/** Writes a file, unless that would replace one of another kind, whose name was given by mistake. */
export function writeOverSameKind(path: string, text: string): void {
  const isFile = quietly(() => statSync(path).isFile());
  const old = isFile ? reading(path, () => readFileSync(path, "utf8")) : "";
  const isSameKind =
    old === "" || old === text || (kindOf(old) !== undefined && kindOf(old) === kindOf(text));
  if (!isSameKind) throw new Problem(transferCommandText.otherFile(printable(path)));
  writeFileSafely(path, text);
}
