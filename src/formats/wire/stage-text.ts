import type { Design } from "../../engine/stage/design.js";
import { formatJson, type Text } from "../../text/text.js";
import { formatNeeded, optionsJson, rulesJson } from "./stage-fields.js";

/** A stage file that reads back as this design. */
export function formatStage(design: Design): string {
  const { name, hint, rows } = design;
  const options = optionsJson(design);
  const lines = [`format = ${formatNeeded(design)}`, `name = ${formatText(name)}`];
  if (hint.en || hint.ko) lines.push(`hint = ${formatText(hint)}`);
  const parts = Object.entries({ ...rulesJson(design), ...options });
  for (const [key, part] of parts)
    if (typeof part !== "object") lines.push(`${key} = ${JSON.stringify(part)}`);
  lines.push("map = '''", ...rows, "'''");
  for (const [key, part] of parts) {
    if (part === null || typeof part !== "object") continue;
    lines.push(
      "",
      `[${key}]`,
      ...Object.entries(part).map(([field, value]) => `${field} = ${JSON.stringify(value)}`),
    );
  }
  return `${lines.join("\n")}\n`;
}

function formatText({ en, ko }: Text): string {
  return en === ko ? formatString(en) : `{ en = ${formatString(en)}, ko = ${formatString(ko)} }`;
}

/** JSON's escapes are TOML's too, except that TOML refuses half of a surrogate pair. */
function formatString(text: string): string {
  return formatJson(text.replace(/\p{Cs}/gu, "\ufffd"));
}

/** A stage file as JSON documents hold it. */
export function stageLines(design: Design): string[] {
  return formatStage(design).trimEnd().split("\n");
}
