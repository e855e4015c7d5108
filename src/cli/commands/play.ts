import { PlayScreen } from "../../app/screens/play-screen.js";
import { TitleScreen } from "../../app/screens/title-screen.js";
import type { Options } from "../options.js";
import type { Output } from "../output.js";
import { runApp } from "../terminal-app.js";

export function title(options: Options, output: Output): Promise<number> {
  return runApp(options, output, (app) => new TitleScreen(app));
}

export async function play(target: string, options: Options, output: Output): Promise<number> {
  const { level, warnings } = await (await import("../targets.js")).loadLevel(target, options, output);
  return runApp(options, output, (app) => {
    for (const warning of warnings) app.tell(warning);
    return new PlayScreen(app, level);
  });
}
