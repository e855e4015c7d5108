import { builtInLevels, levelId, stageOf } from "../../app/campaigns/campaign.js";
import { tabulate } from "../../terminal/tty/width.js";
import type { Options } from "../options.js";
import type { Output } from "../output.js";

export function list(options: Options, output: Output): number {
  const stages = builtInLevels().map((level) => {
    const { design, width, height } = stageOf(level);
    return { id: levelId(level) ?? "", name: design.name[output.language], width, height };
  });
  if (options.json) output.json(stages);
  else
    output.say(
      tabulate(stages.map(({ id, name, width, height }) => [id, `${width} x ${height}`, name])).join("\n"),
    );
  return 0;
}
