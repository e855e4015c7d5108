import { builtInLevels, levelId } from "../../app/campaigns/campaign.js";
import { playStyleOf } from "../../app/game/play-style.js";
import { paceText, resultText } from "../../app/labels.js";
import type { Replay } from "../../formats/replay/replay.js";
import { scoreJson } from "../../formats/wire/listings.js";
import { tabulate } from "../../terminal/tty/width.js";
import { cliText } from "../../text/commands/cli.js";
import { printable } from "../../text/text.js";
import type { Options } from "../options.js";
import type { Output } from "../output.js";
import { createApp } from "../terminal-app.js";

export function scores(options: Options, output: Output): number {
  const { language } = output;
  const app = createApp({}, output);
  const records = app.records.all().sort((a, b) => compare(a.value, b.value));
  for (const notice of app.notices) output.warn(notice);

  if (options.json) {
    output.json(
      records.map(({ file, value }) => scoreJson(value, app.host.storage.describe(file), language)),
    );
  } else if (records.length === 0) {
    if (!app.store.hasUnread) output.say(cliText.noRecords);
  } else {
    const rows = records.map(({ value }) =>
      [
        value.record?.id ?? "-",
        value.stage.design.name[language],
        paceText(playStyleOf(value))[language],
        resultText(value)[language],
        value.record?.date.slice(0, 10) ?? "",
      ].map(printable),
    );
    output.say(tabulate([cliText.recordColumns[language].split("|"), ...rows]).join("\n"));
  }
  return 0;
}

const ORDER = builtInLevels().map(levelId);

/** Sorts built-in stages in their order, then the others by name, and slow speeds before fast ones. */
function compare(a: Replay, b: Replay): number {
  const rank = ({ record }: Replay): number => ORDER.indexOf(record?.id ?? null) + 1 || ORDER.length + 1;
  return rank(a) - rank(b) || a.stage.name.localeCompare(b.stage.name) || b.tickMs - a.tickMs;
}
