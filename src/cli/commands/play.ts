import { received } from "../../app/opening.js";
import { playLevel } from "../../app/play/open-game.js";
import { TitleScreen } from "../../app/screens/title-screen.js";
import { builtInLevelsNamed, dailyPuzzleNamed } from "../built-in-names.js";
import { keepLevel } from "../launch/v8-flags.js";
import type { Options } from "../options.js";
import type { Output } from "../output.js";
import { runApp } from "../terminal-app.js";

export function title(options: Options, output: Output): Promise<number> {
  return runApp(options, output, (app) => new TitleScreen(app));
}

export async function play(target: string, options: Options, output: Output): Promise<number> {
  // A built-in stage needs none of the readers, which take a tenth of the launch to load.
  const [builtIn] = options.legend === undefined ? (builtInLevelsNamed(target) ?? []) : [];
  if (builtIn) return runApp(options, output, (app) => playLevel(app, builtIn));
  // Reading a file makes enough garbage to double the room for it, for good.
  keepLevel();
  const { isShareCode, loadLevel } = await import("../targets.js");
  const { level, warnings, name, replay } = await loadLevel(target, options, output);
  return runApp(options, output, (app) => {
    for (const warning of warnings) app.tell(warning);
    // Stage files stay where they are, but what a friend sent would be gone.
    const wasSent = name !== undefined || isShareCode(target) || dailyPuzzleNamed(target) !== undefined;
    const first =
      wasSent || replay ? received(app, level.campaign, name, options.seed ?? replay?.seed) : level;
    return playLevel(app, first, { ghost: replay });
  });
}
