import { PUZZLES } from "../../app/campaigns/campaign.js";
import { receiveStages } from "../../app/opening.js";
import { playLevel } from "../../app/play/open-game.js";
import { TitleScreen } from "../../app/screens/title-screen.js";
import { builtInLevelsNamed, dailyPuzzleNamed } from "../built-in-names.js";
import { stopYoungHeapGrowth } from "../gc-flags.js";
import type { Options } from "../options.js";
import type { Output } from "../output.js";
import { runApp } from "../terminal-app.js";

export function title(options: Options, output: Output): Promise<number> {
  return runApp(options, output, (app) => new TitleScreen(app));
}

export async function play(target: string, options: Options, output: Output): Promise<number> {
  // A built-in stage needs none of the file readers, so they are loaded only further down.
  const [builtIn] = options.legend === undefined ? (builtInLevelsNamed(target) ?? []) : [];
  if (builtIn)
    return runApp(options, output, (app) =>
      playLevel(app, target === PUZZLES.id ? app.records.nextIn(PUZZLES) : builtIn),
    );
  // Reading a file makes enough garbage for V8 to enlarge its heap, and it would stay that large for the whole game.
  stopYoungHeapGrowth();
  const { isShareCode, loadLevel } = await import("../targets.js");
  const { level, warnings, name, replay } = await loadLevel(target, options, output);
  return runApp(options, output, (app) => {
    for (const warning of warnings) app.tell(warning);
    // A stage that was sent is added to My stages, since it would otherwise be gone. A stage file is not,
    // since it stays on disk.
    const wasSent = name !== undefined || isShareCode(target) || dailyPuzzleNamed(target) !== undefined;
    const first =
      wasSent || replay ? receiveStages(app, level.campaign, name, options.seed ?? replay?.seed) : level;
    return playLevel(app, first, { ghost: replay });
  });
}
