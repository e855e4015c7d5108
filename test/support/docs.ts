import { readFileSync } from "node:fs";

/** The first block of code in this language on a page. */
export function codeIn(page, language) {
  return new RegExp(`\`\`\`${language}\\n([\\s\\S]*?)\`\`\``).exec(readFileSync(page, "utf8"))[1];
}
